// Splits the engine in two: what a first visit needs to open a hall and draw, and the rest.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FEATURES = [
  'simd',
  'bulk-memory',
  'nontrapping-float-to-int',
  'sign-ext',
  'reference-types',
  'multivalue',
  'mutable-globals',
].map((feature) => `--enable-${feature}`);
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const PAGE = 65_536;
/** The oldest that is used, as in scripts/tools. */
const BINARYEN = 121;

/** @param {string[]} details */
function wasmSplit(...details) {
  const { status, stderr } = spawnSync('wasm-split', [...FEATURES, ...details], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`wasm-split failed: ${stderr}`);
}

/** Debian 12's is version 108, which lacks `--no-placeholders`. */
function hasWasmSplit() {
  const { stdout } = spawnSync('wasm-split', ['--version'], { encoding: 'utf8' });
  return Number(stdout?.match(/\d+/)?.[0]) >= BINARYEN;
}

/**
 * Does what the page does up to its first balls. Whatever this misses still works, but waits for the rest.
 * @param {typeof import('#engine')} glue
 */
function firstVisit(glue) {
  /** @type {import('#engine').Surroundings} */
  const surroundings = {
    hasFile: () => false,
    kept: () => [],
    importMemory: () => '',
    isFollowing: () => false,
    address: () => 'https://example.org/',
    sharedAddress: () => undefined,
    now: () => '2026-01-01T00:00:00Z',
    localTime: (stamp) => stamp,
    entropy: () => new Uint8Array(32),
    progress() {},
  };
  const engine = new glue.Engine(surroundings, '');
  engine.restoreLoose('');
  engine.damage();
  engine.journal();
  for (let call = 0; call < 30; call++) {
    engine.desk();
    engine.spotlight();
    engine.batches(1);
    engine.starts();
    engine.run('draw');
  }
  engine.free();
}

/**
 * Leaves `engine_bg.wasm` and `engine-rest_bg.wasm`. Without wasm-split, the first is all of the engine.
 * @param {string} site
 * @param {string} glues The folder of wasm-bindgen's JavaScript.
 * @param {boolean} isWanted
 * @returns {Promise<string>} The name by which the rest imports the first part, and no other engine's.
 */
export async function splitEngine(site, glues, isWanted) {
  const [first, rest] = ['engine_bg.wasm', 'engine-rest_bg.wasm'].map((name) => join(site, name));
  const [whole, watched, profile] = ['_bg.wasm', '-watched.wasm', '.profile'].map((end) =>
    join(glues, `engine${end}`),
  );
  writeFileSync(whole, readFileSync(first));
  const name = createHash('sha256').update(readFileSync(whole)).digest('hex').slice(0, 8);
  if (!isWanted || !hasWasmSplit()) {
    if (isWanted)
      console.warn(
        `Without wasm-split from Binaryen ${BINARYEN} or later, a first visit waits for the whole engine.`,
      );
    writeFileSync(rest, EMPTY_MODULE);
    return name;
  }
  wasmSplit('--instrument', whole, '-o', watched);
  const glue = await import(pathToFileURL(join(glues, 'engine.js')).href);
  const { memory, __write_profile: writeProfile } = glue.initSync({ module: readFileSync(watched) });
  firstVisit(glue);
  const start = memory.grow(4) * PAGE;
  writeFileSync(profile, new Uint8Array(memory.buffer, start, writeProfile(start, 4 * PAGE)));
  const naming = ['--no-placeholders', '--export-prefix', '%', '--import-namespace', name];
  wasmSplit(whole, `--profile=${profile}`, ...naming, '-o1', first, '-o2', rest);
  for (const file of [watched, profile]) rmSync(file);
  return name;
}
