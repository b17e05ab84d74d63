// The real page: a first visit, the cost of a call, reopening, and memory over a long evening.
import { serve } from '../tests/server.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

const MOST_BYTES = 350_000;
const FRAME = 1000 / 60;

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @type {(page: Page, ...lines: string[]) => Promise<void>} */
const type = (page, ...lines) =>
  page.evaluate(async (lines) => {
    for (const line of lines) await bench.type(line);
  }, lines);

/**
 * The whole engine is held back, to show that a ball can be called without it.
 * @param {Page} other
 * @returns {Promise<Row>}
 */
async function firstVisit(other) {
  const site = await serve(undefined, { gzip: true });
  const page = await /** @type {import('@playwright/test').Browser} */ (other.context().browser()).newPage();
  await page.route(/bingo-hall_bg\.wasm/, () => {});
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Draw' }).click();
  await page.getByText('Call 1:').waitFor();
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  await page.close();
  site.close();
  return {
    name: 'Gzipped bytes before the first ball',
    value: bytes,
    target: `at most ${MOST_BYTES}`,
    ok: bytes <= MOST_BYTES,
  };
}

/**
 * All the main thread's work from a click on Draw to the frame that shows the ball, over a whole game.
 * @param {Page} page
 * @param {string} pattern
 * @returns {Promise<Row>}
 */
async function callCost(page, pattern) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const work = async () => {
    const { metrics } = await tools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? 0);
  };
  await type(page, 'new hall', 'deal 100000', `pattern ${pattern}`);
  await page.getByRole('button', { name: 'Log' }).click();
  const times = [];
  // Until five calls after the first win, beyond which no game of that size goes on.
  for (
    let after = 0;
    after < 5;
    after += await page.evaluate(() => document.querySelectorAll('.standing.won').length)
  ) {
    await page.waitForTimeout(400);
    const before = await work();
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          new MutationObserver(() => setTimeout(resolve)).observe(
            /** @type {Node} */ (document.querySelector('[role=log]')),
            { childList: true },
          );
          /** @type {HTMLElement} */ (document.querySelector('.draw')).click();
        }),
    );
    times.push((await work()) - before);
  }
  const value = `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms, of ${times.length}`;
  return {
    name: `A call and its view, 100,000 cards, ${pattern}`,
    value,
    target: 'median within a frame',
    ok: median(times) <= FRAME,
  };
}

/**
 * Runs in the page: whole games by the Draw button, each ball stored by itself.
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
async function longEvening(page) {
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

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await type(page, 'random');
  return [
    await firstVisit(page),
    await callCost(page, 'line'),
    await callCost(page, 'triple-line'),
    ...(await longEvening(page)),
  ];
}
