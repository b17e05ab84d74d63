// Memory over hundreds of games in one tab, and the time to reopen after them. The audience window is open, and
// every ten games the host checks a claim and visits every screen. Memory is read after a garbage collection, and the
// tab's is its private footprint, as in Chromium's task manager.
import { memoryOf } from './memory.js';
import { median, type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

/**
 * Runs in the page: whole games by the Draw button, each ball stored by itself. Presses that are
 * still waiting when a card wins are dropped.
 * @param {number} games
 */
async function playGames(games) {
  for (let game = 0; game < games; game++) {
    for (let call = 0; call < 40; call++)
      /** @type {HTMLElement} */ (document.querySelector('.draw')).click();
    await bench.type('new game', 'Started game');
  }
}

/**
 * From the start of a reload to the drawn desk.
 * @param {Page} page
 */
async function reopenTime(page) {
  const times = [];
  for (let turn = 0; turn < 5; turn++) {
    await page.reload();
    times.push(
      await (
        await page.waitForFunction(() => document.querySelector('#command') && performance.now(), null, {
          polling: 5,
        })
      ).jsonValue(),
    );
  }
  return median(/** @type {number[]} */ (times));
}

/**
 * What else a host does between games: checks a claim, and looks at every screen.
 * @param {Page} page
 */
async function lookAround(page) {
  await page.locator('.draw').click();
  await page.locator('#claim').fill('7');
  await page.keyboard.press('Enter');
  await page.locator('.verdict').waitFor();
  await page.keyboard.press('Escape');
  const links = await page.getByRole('navigation').getByRole('link').all();
  for (const link of links.reverse()) {
    await link.click();
    await page.waitForTimeout(200);
  }
  await page.locator('nav a[href="#desk"]').click();
  await page.locator('#claim').waitFor();
}

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
async function memoryRows(page) {
  await type(page, 'audience');
  const readings = [];
  for (let games = 0; games < 200; games += 10) {
    await lookAround(page);
    await page.evaluate(playGames, 10);
    if (games % 50 === 40) readings.push(await memoryOf(page));
  }
  const [half, last] = [readings[1], readings[3]];
  const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  const history = (last.script + last.wasm - half.script - half.wasm) / 100;
  return [
    ...readings.map(({ tab, script, wasm, nodes, listeners }, place) => ({
      name: `After ${50 * (place + 1)} games`,
      value: `tab ${megabytes(tab)}, script ${megabytes(script)}, wasm ${megabytes(wasm)}, ${nodes} nodes, ${listeners} listeners`,
    })),
    .../** @type {const} */ (['tab', 'nodes', 'listeners']).map((part) => ({
      name: `After 200 games against 100: ${part}`,
      value: `${(last[part] / half[part]).toFixed(2)} times`,
      target: 'at most 1.05',
      ok: last[part] / half[part] <= 1.05,
    })),
    {
      name: 'Script and wasm growth, which is the history',
      value: `${(history / 1e3).toFixed(1)} KB a game`,
      target: 'at most 15',
      ok: history <= 15e3,
    },
  ];
}

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  await type(page, 'new hall', 'add card 1-400');
  await page.evaluate(playGames, 5);
  const few = await reopenTime(page);
  const rows = await memoryRows(page);
  await page.evaluate(playGames, 295);
  const many = await reopenTime(page);
  const value = `${few.toFixed(0)} ms, then ${many.toFixed(0)} ms: ${(many / few).toFixed(1)} times`;
  return [
    ...rows,
    {
      name: 'Reopening 400 cards after 5 games, and after 500',
      value,
      target: 'at most 3',
      ok: many / few <= 3,
    },
  ];
}
