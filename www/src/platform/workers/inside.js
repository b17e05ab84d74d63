// What workers share at their own end.
import { wrap } from 'comlink';

/** Tells the page something that it has not asked for. @type {(news: unknown) => unknown} */
export const tell = /** @type {any} */ (wrap(/** @type {any} */ (self)));

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Keeps a call from overtaking one that is still unpacking its files.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
export function inOrder(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}
