// Whether a deck costs no more than its length: reading each kind of list, and defining it. Each time is the
// median of five turns.
import { itemFor } from './own-decks.js';
import { growthRow, median } from './shared.js';

/** @typedef {import('./run.js').Row} Row */

/** @type {Record<string, (words: string[]) => string>} */
const FILES = {
  'list.txt': (words) => words.join('\n'),
  'line.txt': (words) => words.join(', '),
  'list.md': (words) => `# Words\n${words.map((word) => `- **${word}**`).join('\n')}`,
  'cards.json': (words) => JSON.stringify(words.map((term) => ({ term, definition: `Not ${term}` }))),
  'playlist.csv': (words) =>
    `Track URI,Track Name,Artist Name\n${words.map((word, place) => `spotify:track:${place},${word},Band ${place % 9}`).join('\n')}`,
};

/**
 * Runs in the page.
 * @param {{ name: string, text: string, turns: number }} job
 */
async function define({ name, text, turns }) {
  /** @type {typeof import('#files')} */
  const glue = await import(new URL('files.js?decks', location.href).href);
  await glue.default();
  const bytes = new TextEncoder().encode(text);
  let all = 0;
  for (let turn = 0; turn < turns; turn++) {
    const engine = bench.engine();
    all += bench.time(() => {
      const { need } = engine.run(`define deck D from ${name}`);
      const read = need?.need === 'reading' ? new glue.FileJob(need.job).read(bytes, 'en') : undefined;
      const said = engine.ask('resume', read).replies.at(-1);
      if (!said?.ok) throw new Error(said?.text);
    });
    engine.free();
  }
  return all / turns;
}

/**
 * @param {import('@playwright/test').Page} page
 * @returns {AsyncIterable<Row>}
 */
export async function* measure(page) {
  for (const [name, written] of Object.entries(FILES)) {
    /** @type {number[][]} */
    const times = [[], []];
    for (let turn = 0; turn < 5; turn++) {
      for (const [place, items] of [100, 1000].entries()) {
        const words = Array.from({ length: items }, (_, item) => itemFor(item));
        times[place].push(await page.evaluate(define, { name, text: written(words), turns: 1000 / items }));
      }
    }
    const [small, large] = times.map(median);
    yield growthRow(`${name}, of 100 and of 1,000 items`, small, large);
  }
}
