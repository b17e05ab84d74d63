// A call in a host's own deck, against one in 75-ball with as many cards.

import { DECKS, deckTitle, makeDeck } from './own-decks.js';
import { timeCalls } from './page.js';
import { sum, type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

const MOST = 1.5;
/** Leaves room for the noise between two means. */
const MOST_FOR_PICTURES = 1.15;
const CALLS = 60;

/**
 * The mean call of each deck: a median leaps between calls that change the cards shown and calls that do not.
 * They take turns, a game each, so that a slow minute falls on all.
 * @type {(page: Page, cards: number) => Promise<Record<string, number>>}
 */
async function callCosts(page, cards) {
  /** @type {[string, number[]][]} */
  const times = ['75', ...Object.keys(DECKS)].map((name) => [name, []]);
  for (const [name] of times) await type(page, 'new game', `use deck ${name}`, `add card 1-${cards}`);
  while (times.some(([, calls]) => calls.length < CALLS)) {
    for (const [name, calls] of times.filter(([, calls]) => calls.length < CALLS)) {
      await type(page, 'new game', `use deck ${name}`);
      calls.push(...(await timeCalls(page)).map(({ whole }) => whole));
    }
  }
  for (const [name] of times) await type(page, 'new game', `use deck ${name}`, `remove card 1-${cards}`);
  return Object.fromEntries(times.map(([name, calls]) => [name, sum(calls) / calls.length]));
}

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const name of Object.keys(DECKS)) await makeDeck(page, name);
  const rows = [];
  for (const cards of [28, 100_000]) {
    const costs = await callCosts(page, cards);
    /** @type {(what: string, name: string, base: string, most: number) => Row} */
    const row = (what, name, base, most) => ({
      name: `${cards.toLocaleString('en')} cards: ${what}`,
      value: `${costs[name].toFixed(1)} ms against ${costs[base].toFixed(1)}: ${(costs[name] / costs[base]).toFixed(2)} times`,
      target: `at most ${most}`,
      ok: costs[name] / costs[base] <= most,
    });
    for (const name of Object.keys(DECKS))
      rows.push(row(`${deckTitle(name)}, against 75-ball`, name, '75', MOST));
    rows.push(row('100 pictures, against 100 words', 'Pictures', 'Words', MOST_FOR_PICTURES));
  }
  return rows;
}
