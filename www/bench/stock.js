// How a loto grows from 900 cards in stock to 9,000: 15 games, the median of five turns.
import { stockRows } from '../tests/loto.js';
import { tenfold } from './shared.js';

/**
 * Runs in the page, on fresh instances of the reader and the engine.
 * @param {{ file: string, cards: number }} stock
 */
async function playLoto({ file, cards }) {
  const glue = await import(`/files.js?${Math.random()}`);
  await Promise.all([bench.load(), glue.default({ module_or_path: 'files_bg.wasm' })]);
  const engine = bench.engine();
  /** @param {string} line */
  function run(line) {
    const { need, replies } = engine.run(line);
    const read =
      need?.need === 'reading' && new glue.FileJob(need.job).read(new TextEncoder().encode(file), 'fr');
    const [reply] = read ? engine.ask('resume', read).replies : replies;
    if (!reply.ok) throw new Error(reply.text);
    engine.ask('desk');
  }
  for (const line of ['new hall 90', 'set price card 3', 'set price card 15 for 6']) run(line);
  for (let game = 1; game <= 15; game++)
    run(`plan G${game} pattern quine then double-quine then carton-plein`);
  return {
    import: bench.time(() => run('import cartons.csv stock')),
    'sell 50 sheets, one by one': bench.time(() => {
      for (let sheet = 1; sheet <= 50; sheet++) {
        run(`sell cards sheet ${sheet} to "Buyer ${sheet}"`);
        engine.ask('door', { search: '', page: 0 });
      }
    }),
    'sell all but the leftovers': bench.time(() => run(`sell cards all except ${cards}`)),
    play: bench.time(() => {
      for (const game of [1, 2, 3]) {
        run(`play G${game}`);
        for (let call = 1; call <= 30; call++) run(`mark ${((call * 31) % 90) + 1}`);
        run('check 1');
      }
      for (const line of ['raffle cards', 'takings', 'new evening']) run(line);
    }),
    reopen: bench.time(() => bench.engine(engine.ask('journal')).free()),
  };
}

/** @param {import('@playwright/test').Page} page */
export const measure = (page) =>
  tenfold((cards) => page.evaluate(playLoto, { file: stockRows(cards), cards }), { size: 900, turns: 5 });
