// A press of Draw in the real page, until its ball is painted. The same seeded games are played in three first
// visits, and a press's time is its median there. So the worst is one that is slow itself, and not one that the
// machine interrupted.
import { DECKS, deckTitle, makeDeck } from './own-decks.js';
import { median, type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

const CALLS = 60;
const TURNS = 3;
/** In milliseconds. */
const BUDGET = 100;
/** Each deck, and what wins. */
const GAMES = [
  ['75', 'line'],
  ['75', 'triple-line'],
  ['90', 'line'],
  ['80', 'line'],
  ['30', 'coverall'],
  ...Object.keys(DECKS).map((name) => [name, 'line']),
];

/** Runs in the page: a game by the Draw button, up to its first win. It gives the time of each press. */
async function play() {
  const log = /** @type {HTMLElement} */ (document.querySelector('[role=log]'));
  /** @param {number} time */
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const times = [];
  while (!document.querySelector('.standing.won')) {
    await wait(150);
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector('.draw')).click();
    await new Promise((resolve) => new MutationObserver(resolve).observe(log, { childList: true }));
    // The log changes in the ball's frame, and the next task comes after that is painted.
    await wait(0);
    times.push(performance.now() - start);
  }
  return times;
}

/** @typedef {(seed: number) => Promise<Page>} Visit */

/** Each call of the seed's games, from a visit's first. @param {Page} page @param {string[]} game */
async function evening(page, [deck, pattern]) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  if (deck in DECKS) await makeDeck(page, deck);
  await type(page, `use deck ${deck}`, 'deal 100000', `pattern ${pattern}`);
  const calls = [];
  while (calls.length < CALLS) {
    calls.push(...(await page.evaluate(play)));
    await type(page, 'new game');
  }
  await page.context().close();
  return calls;
}

/**
 * The same games are played in several visits. A call's time is its median there, so that the worst call is one
 * that is slow itself, and not one that the machine interrupted.
 * @param {Page} _
 * @param {Visit} visit
 * @returns {AsyncIterable<Row>}
 */
export async function* measure(_, visit) {
  for (const [seed, game] of GAMES.entries()) {
    /** @type {number[][]} */
    const turns = [];
    while (turns.length < TURNS) turns.push(await evening(await visit(seed), game));
    if (turns.some((calls) => calls.length !== turns[0].length)) throw new Error('The games differed.');
    const times = turns[0].map((_, call) => median(turns.map((calls) => calls[call])));
    const worst = Math.max(...times);
    yield {
      name: `100,000 cards, ${game[0] in DECKS ? deckTitle(game[0]) : game.join('-ball ')}`,
      value: `median ${median(times).toFixed(1)} ms, worst ${worst.toFixed(1)} ms, of ${times.length}`,
      target: `at most ${BUDGET}`,
      ok: worst <= BUDGET,
    };
  }
}
