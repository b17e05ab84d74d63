// A simulation on every core. Batches are seeded by their number, so who plays them does not matter.
import { Helper } from './helper.js';

/** @import { PageJob, SimSummary } from '#engine' */

/** Milliseconds of play between one report and the next, and so the longest wait for a cancel. */
const STINT = 80;

/**
 * @param {PageJob} job
 * @param {AbortSignal} signal
 * @param {(done: number, tally: string, summary?: SimSummary) => void} report
 */
export async function simulate(job, signal, report) {
  const helpers = [new Helper('odds')];
  const [first] = helpers;
  try {
    const batches = await first.call(job, 'batches');
    const wanted = Math.min(navigator.hardwareConcurrency || 2, 32, Math.ceil(batches / 4));
    while (helpers.length < wanted) helpers.push(new Helper('odds'));

    let next = 0;
    let played = 0;
    /** @type {string[]} */
    const tallies = [];
    async function gather() {
      const total = await first.call(job, 'merge', tallies.splice(0));
      tallies.push(total);
      report(played / batches, total, await first.call(job, 'summary', total));
      return total;
    }
    /** @param {Helper} helper */
    async function play(helper) {
      let size = 1;
      while (next < batches && !signal.aborted) {
        const [start, end, began] = [next, Math.min(next + size, batches), performance.now()];
        next = end;
        tallies.push(await helper.call(job, 'play', start, end));
        played += end - start;
        size = Math.max(1, Math.min(size * 4, Math.round((size * STINT) / (performance.now() - began + 1))));
        if (helper === first) await gather();
      }
    }
    await Promise.all(helpers.map(play));
    return await first.call(job, 'reply', await gather());
  } finally {
    for (const helper of helpers) helper.stop();
  }
}
