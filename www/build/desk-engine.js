// desk.wasm: the engine without what only workers and the library use, so that a first visit is small.
// It is cut from the whole engine, and not compiled again, so the two always agree and share one glue.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NOT_FOR_THE_DESK = /^(work_|simulation_|odds_|simulate_bingo|check_bingo|update_bingo_card|generate_random_card)/;
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];

/**
 * @param {string} site
 * @param {boolean} release
 */
export function writeDeskEngine(site, release) {
  const [whole, desk, graph] = ['bingo-hall_bg.wasm', 'desk.wasm', 'graph.json'].map((name) => join(site, name));
  cpSync(whole, desk);
  if (!release) return;

  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(whole)));
  const kept = exported.filter(({ name }) => !NOT_FOR_THE_DESK.test(name));
  writeFileSync(graph, JSON.stringify(kept.map(({ name }) => ({ name, export: name, root: true }))));
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const { error, status, stderr } = spawnSync('wasm-metadce', [whole, '-f', graph, '-o', desk, ...features], { stdio: ['ignore', 'ignore', 'pipe'] });
  rmSync(graph);
  if (error) console.warn('Without wasm-metadce, from Binaryen, the first visit loads the whole engine.');
  else if (status !== 0) throw new Error(`wasm-metadce failed: ${stderr}`);
}
