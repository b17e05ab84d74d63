// Memory over hundreds of games in one tab, and the time to reopen after them.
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
        await page.waitForFunction(() => document.querySelector('.desk') && performance.now(), null, {
          polling: 5,
        })
      ).jsonValue(),
    );
  }
  return median(/** @type {number[]} */ (times));
}

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  const tools = await page.context().newCDPSession(page);
  const memory = async () => {
    await tools.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [
      await tools.send('Runtime.getHeapUsage'),
      await tools.send('Memory.getDOMCounters'),
    ];
    const wasm = await page.evaluate(() => bench.memories.at(-1)?.buffer.byteLength ?? 0);
    return `script ${(usedSize / 1e6).toFixed(1)} MB, wasm ${(wasm / 1e6).toFixed(1)} MB, ${nodes} nodes`;
  };
  await type(page, 'new hall', 'deal 400');
  await page.evaluate(playGames, 5);
  const few = await reopenTime(page);
  const rows = [];
  for (const games of [50, 100, 150, 200]) {
    await page.evaluate(playGames, 50);
    rows.push({ name: `Memory after ${games} games in one tab`, value: await memory() });
  }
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
