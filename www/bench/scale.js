// How the engine grows from 100,000 cards to 1,000,000, the best of three turns. A card costs 9 bytes more for each
// further prize that is open at once, and an imported one more again, since its numbers are in the journal too.
import { growthRow } from './shared.js';

/** @typedef {import('./run.js').Row} Row */

const MOST_BYTES = 128;

/**
 * Runs in the page, on a fresh instance. A call's time includes the desk's view of it.
 * @param {{ cards: number, pattern: string }} hall
 */
async function play({ cards, pattern }) {
  const memory = await bench.load();
  const engine = bench.engine();
  engine.run(`pattern ${pattern}`);
  const empty = memory.buffer.byteLength;
  const deal = bench.time(() => engine.run(`deal ${cards}`));
  const bytes = (memory.buffer.byteLength - empty) / cards;
  const mark = bench.time(() => {
    // The same 30 balls each time, spread over the columns.
    for (let call = 1; call <= 30; call++) {
      engine.run(`mark ${((call * 31) % 75) + 1}`);
      engine.ask('desk');
    }
  });
  const journal = engine.ask('journal');
  engine.free();
  return { deal, mark, bytes, reopen: bench.time(() => bench.engine(journal).free()) };
}

/**
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  const rows = [];
  for (const pattern of ['line', 'triple-line']) {
    /** @type {Awaited<ReturnType<typeof play>>[][]} */
    const [small, large] = [[], []];
    for (let turn = 0; turn < 3; turn++) {
      small.push(await page.evaluate(play, { cards: 100_000, pattern }));
      large.push(await page.evaluate(play, { cards: 1_000_000, pattern }));
    }
    for (const step of /** @type {const} */ (['deal', 'mark', 'reopen'])) {
      const [from, to] = [small, large].map((turns) => Math.min(...turns.map((turn) => turn[step])));
      rows.push(growthRow(`${pattern}: ${step === 'mark' ? 'mark 30 calls' : step}`, from, to));
    }
    const [{ bytes }] = large;
    rows.push({
      name: `${pattern}: bytes a card`,
      value: bytes.toFixed(0),
      target: `at most ${MOST_BYTES}`,
      ok: bytes <= MOST_BYTES,
    });
  }
  return rows;
}
