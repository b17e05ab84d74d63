// The cost of a call in the real page.
import { engineThread } from './instruments.js';
import { DECKS, deckTitle, makeDeck } from './own-decks.js';
import { median, sum, type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

const CALLS = 60;
const TURNS = 5;
const FRAME = 1000 / 60;
/** Each deck, and what wins. */
const GAMES = [
  ['75', 'line'],
  ['75', 'triple-line'],
  ['90', 'line'],
  ['80', 'line'],
  ['30', 'coverall'],
  ...Object.keys(DECKS).map((name) => [name, 'line']),
];

/**
 * Runs in the page: a game by the Draw button, until five calls after the first win. For each call it
 * gives its start and end, and the frames from the one that shows the ball until the page is still.
 * The confetti falls a moment after a win, and is timed apart.
 */
async function play() {
  const log = /** @type {HTMLElement} */ (document.querySelector('[role=log]'));
  const rest = () => new Promise((resolve) => setTimeout(resolve, 150));
  const now = () => performance.timeOrigin + performance.now();
  const calls = [];
  for (let after = 0; after < 5; after += document.querySelectorAll('.standing.won').length) {
    const draw = /** @type {HTMLElement} */ (document.querySelector('.draw'));
    // Once the game is won, the button asks whether to play on.
    if (after === 1) draw.click();
    await rest();
    const playOn = [...document.querySelectorAll('button')].find(
      ({ textContent }) => textContent === 'Draw another ball',
    );
    /** @type {number[]} */
    const frames = [];
    const start = now();
    bench.watched.frames = frames;
    (playOn ?? draw).click();
    await new Promise((resolve) => new MutationObserver(resolve).observe(log, { childList: true }));
    frames.splice(0, frames.length - 1);
    await rest();
    /** @type {number[]} */
    const cheer = [];
    calls.push({ start, end: now(), frames, cheer });
    bench.watched.frames = cheer;
    while (after === 0 && document.querySelector('.standing.won') && !document.querySelector('.confetti'))
      await rest();
    bench.watched.frames = undefined;
  }
  return calls;
}

/**
 * The times of each call of a game: in the engine's thread, and that with the frames that show it.
 * @param {Page} page
 */
export async function timeCalls(page) {
  const calls = await page.evaluate(play);
  /** @type {[number, number][]} */
  const requests = await engineThread(page).evaluate(() => Reflect.get(self, 'times').splice(0));
  return calls.map(({ start, end, frames, cheer }) => {
    const engine = sum(requests.map(([at, time]) => (at > start - 1 && at < end ? time : 0)));
    return { engine, whole: engine + sum(frames), cheer: sum(cheer) };
  });
}

/** @typedef {(seed: number) => Promise<Page>} Visit */

/** Each call of the seed's games, from a visit's first. @param {Page} page @param {string[]} game */
async function evening(page, [deck, pattern]) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  if (deck in DECKS) await makeDeck(page, deck);
  await type(page, `use deck ${deck}`, 'deal 100000', `pattern ${pattern}`);
  const calls = [];
  while (calls.length < CALLS) {
    calls.push(...(await timeCalls(page)));
    await type(page, 'new game');
  }
  await page.context().close();
  return calls;
}

/** @type {(times: number[]) => string} */
const spread = (times) =>
  `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms, of ${times.length}`;

/**
 * The same games are played in several visits. A call's time is its median there, so that the worst call is one
 * that is slow itself, and not one that the machine interrupted.
 * @param {Page} _
 * @param {Visit} visit
 * @returns {AsyncIterable<Row>}
 */
export async function* measure(_, visit) {
  for (const [seed, game] of GAMES.entries()) {
    /** @type {Awaited<ReturnType<typeof timeCalls>>[]} */
    const turns = [];
    while (turns.length < TURNS) turns.push(await evening(await visit(seed), game));
    if (turns.some((calls) => calls.length !== turns[0].length)) throw new Error('The games differed.');
    /** @param {'engine' | 'whole' | 'cheer'} part */
    const each = (part) => turns[0].map((_, call) => median(turns.map((calls) => calls[call][part])));
    const name = `100,000 cards, ${game[0] in DECKS ? deckTitle(game[0]) : game.join('-ball ')}`;
    const single = turns.flat().map(({ whole }) => whole);
    yield { name: `${name}: the engine`, value: spread(each('engine')) };
    yield {
      name: `${name}: all of a call`,
      value: spread(each('whole')),
      target: 'the worst within a frame',
      ok: Math.max(...each('whole')) <= FRAME,
    };
    yield { name: `${name}: the confetti, after a win`, value: spread(each('cheer').filter(Boolean)) };
    const over = single.filter((time) => time > FRAME).length;
    yield { name: `${name}: single timings`, value: `${spread(single)}; ${over} over a frame` };
  }
}
