// starter.wasm: the engine without import, print and odds. A first visit can call with it while the
// whole engine loads, and a player's phone needs nothing more.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * @param {string} site
 * @returns {string | undefined} The file of its glue.
 */
export function writeStarter(site) {
  // Trunk may have fetched a wasm-bindgen that only it can find.
  if (spawnSync('wasm-bindgen', ['--version']).error) {
    console.warn('wasm-bindgen is not on PATH, so a first visit will load the whole engine.');
    return undefined;
  }
  // Its own folder keeps the two builds from undoing each other.
  const folder = resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'starter');
  /** @type {(program: string, options: string, ...paths: string[]) => void} */
  const run = (program, options, ...paths) =>
    void execFileSync(program, [...options.split(' '), ...paths], { stdio: 'inherit' });
  const target = 'wasm32-unknown-unknown';
  run(
    'cargo',
    `rustc --lib --crate-type cdylib --profile web --target ${target} --target-dir`,
    folder,
    '--',
    '--cfg=starter',
    '-Copt-level=z',
  );
  // wasm-opt is left out: its inlining makes this file larger once it is compressed.
  const built = join(folder, target, 'web/bingo_hall.wasm');
  run('wasm-bindgen', '--target web --no-typescript --remove-name-section --out-dir', folder, built);
  cpSync(join(folder, 'bingo_hall_bg.wasm'), join(site, 'starter.wasm'));
  return join(folder, 'bingo_hall.js');
}
