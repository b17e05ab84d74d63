/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(page: import('@playwright/test').Page, ...lines: string[]) => Promise<void>} */
export const type = (page, ...lines) =>
  page.evaluate(async (lines) => {
    for (const line of lines) await bench.type(line);
  }, lines);

const MOST_GROWTH = 12;

/**
 * A cost at a size and at ten times that, against the target. A smaller cost than `least` counts as that.
 * @type {(name: string, from: number, to: number, how?: { unit?: string, least?: number }) => import('./run.js').Row}
 */
export function growthRow(name, from, to, { unit = 'ms', least = 0 } = {}) {
  const ratio = to / Math.max(from, least);
  const value = `${from.toFixed(1)} ${unit}, then ${to.toFixed(1)} ${unit}: ${ratio.toFixed(1)} times`;
  return { name, value, target: `at most ${MOST_GROWTH}`, ok: ratio <= MOST_GROWTH };
}

/**
 * Runs a job in the page at a size and at ten times that, by turns, and compares the medians of each cost.
 * @param {(size: number) => Promise<Record<string, number>>} job Its costs are in milliseconds, but for `memory`.
 * @param {{ size: number, turns: number, name?: string }} how
 * @returns {Promise<import('./run.js').Row[]>}
 */
export async function tenfold(job, { size, turns, name = '' }) {
  /** @type {Record<string, number>[][]} */
  const [small, large] = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    small.push(await job(size));
    large.push(await job(10 * size));
  }
  return Object.keys(small[0]).map((cost) => {
    const [from, to] = [small, large].map((all) => median(all.map((turn) => turn[cost])));
    return growthRow(name + cost, from, to, { unit: cost === 'memory' ? 'MB' : 'ms' });
  });
}
