// Figures that a screen wants while it draws. They arrive later, and nothing waits for them.
import { redraw } from '../state.js';
import { Helper } from './helper.js';

/** @import { PageJob, Work } from '#engine' */

const REMEMBERED = 400;

/** @type {Map<string, { result?: unknown, error?: string }>} */
const known = new Map();
/** What the latest drawing asked for and has not got, in order. @type {Map<string, (helper: Helper) => Promise<unknown>>} */
let wanted = new Map();
let isCollecting = false;
let isWorking = false;
/** @type {Helper | undefined} */
let helper;

async function work() {
  isCollecting = false;
  const [key, call] = wanted.entries().next().value ?? [];
  if (isWorking || !key || !call) return;
  isWorking = true;
  if (!helper || helper.isStopped) helper = new Helper();
  const answer = await call(helper).then(
    (result) => ({ result }),
    (error) => ({ error: error.message }),
  );
  if (known.size >= REMEMBERED) known.delete(/** @type {string} */ (known.keys().next().value));
  known.set(key, answer);
  isWorking = false;
  // The next drawing asks again for whatever it still wants, so stale questions are never answered.
  redraw();
}

/**
 * @template {'odds' | 'chances' | 'layout' | 'sheet'} Method
 * @param {PageJob} job
 * @param {Method} method
 * @param {Parameters<Work[Method]>} details
 * @returns {{ result?: ReturnType<Work[Method]>, error?: string }} Empty until the answer is there.
 */
export function eventually(job, method, ...details) {
  const key = `${method} ${details} ${job.json}`;
  if (!known.has(key)) {
    if (!isCollecting) {
      [isCollecting, wanted] = [true, new Map()];
      queueMicrotask(work);
    }
    wanted.set(key, (helper) => helper.call(job, method, ...details));
  }
  return /** @type {{ result?: ReturnType<Work[Method]> }} */ (known.get(key) ?? {});
}
