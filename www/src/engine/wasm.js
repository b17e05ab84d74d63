// The page's only door to the wasm glue. Workers have their own.
import starterGlue from 'glue:starter';
import wholeGlue from 'glue:whole';
import { isOneFile, wasmModule } from '../assets.js';

/** A new instance, with its own memory. After a trap, the old one must not be used again. */
export async function wholeEngine() {
  const glue = wholeGlue();
  await glue.default({ module_or_path: await wasmModule('bingo-hall_bg.wasm') });
  return glue;
}

/** The smaller engine, where this build has one. It lacks import, print and odds. */
export async function starterEngine() {
  const glue = isOneFile() ? undefined : starterGlue?.();
  await glue?.default({ module_or_path: await wasmModule('starter.wasm') });
  return glue;
}
