// A browser takes half a millisecond over each step of loading a picture, so a deck's thousand take turns.

const IN_A_TURN = 50;

let done = 0;
/** @type {Map<unknown, () => void>} */
const waiting = new Map();

function nextTurn() {
  done = 0;
  for (const [key, step] of [...waiting].slice(0, IN_A_TURN)) inTurn(step, key);
}

/**
 * Takes a step at once if this turn has room, and tells whether it did.
 * @param {() => void} step
 * @param {unknown} key A later step with the same key replaces one that waits.
 */
export function inTurn(step, key = step) {
  if (done === IN_A_TURN) {
    waiting.set(key, step);
    return false;
  }
  if (done++ === 0) setTimeout(nextTurn);
  waiting.delete(key);
  step();
  return true;
}

/** @returns {Promise<void>} */
export const turn = () => new Promise((resolve) => inTurn(resolve));
