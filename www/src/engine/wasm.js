// The page's only door to the wasm glue. Workers have their own.
import freshGlue from 'bingo-hall-wasm';
import { wasmModule } from '../assets.js';

/** A new instance, with its own memory. After a trap, the old one must not be used again. */
export async function instantiate() {
  const glue = freshGlue();
  await glue.default({ module_or_path: await wasmModule('desk.wasm') });
  return glue;
}
