// How an evening grows from 300 books to 3,000: six games in two decks, the median of three turns.
import { tenfold } from './shared.js';

/**
 * Runs in the page, on fresh instances of the engine and the printer, whose memory is added up.
 * @param {number} books
 */
async function playEvening(books) {
  /** @type {typeof import('#printer')} */
  const glue = await import(`/printer.js?${Math.random()}`);
  const memories = [await bench.load(), (await glue.default({ module_or_path: 'printer_bg.wasm' })).memory];
  const size = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  const engine = bench.engine();
  /** @param {string} line */
  function run(line) {
    const { replies, effects } = engine.run(line);
    if (replies.some(({ ok }) => !ok)) throw new Error(replies[0].text);
    engine.ask('desk');
    return effects;
  }
  const games = [1, 2, 3, 4, 5, 6];
  for (const game of games) run(`plan G${game} deck ${game % 2 ? 75 : 90} pattern full-house prize 10%`);
  run('set price book 5');
  const empty = size();
  const print = bench.time(() => {
    const { job } = run(`print books ${books} to books.pdf`).find((one) => one.effect === 'job') ?? {};
    new glue.Printer(`${job?.json}`, undefined, []).pdf();
  });
  const sell = bench.time(() => {
    for (let book = 1; book <= books; book++) run(`sell books ${book} to "Buyer ${book}"`);
  });
  const play = bench.time(() => {
    for (const game of games) {
      run(`play G${game}`);
      for (let call = 1; call <= 30; call++) run(`mark ${((call * 31) % 75) + 1}`);
      run(`check book ${books}`);
    }
    run('raffle books');
    run('takings');
  });
  const reopen = bench.time(() => bench.engine(engine.ask('journal')).free());
  return { print, sell, play, reopen, memory: (size() - empty) / 1e6 };
}

/** @param {import('@playwright/test').Page} page */
export const measure = (page) =>
  tenfold((books) => page.evaluate(playEvening, books), { size: 300, turns: 3 });
