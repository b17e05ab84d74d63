// A browser takes half a millisecond over each step of loading a picture, so a deck's thousand take turns.
import { pause } from '../workers/pieces.js';

const IN_A_TURN = 50;

let done = 0;
/** @type {(() => void)[]} */
const waiting = [];

function nextTurn() {
  done = 0;
  for (const step of waiting.splice(0, IN_A_TURN)) inTurn(step);
}

/** Takes a step at once if this turn has room, and tells whether it did. @param {() => void} step */
export function inTurn(step) {
  if (done === IN_A_TURN) {
    waiting.push(step);
    return false;
  }
  if (done++ === 0) pause().then(nextTurn);
  step();
  return true;
}

/** @returns {Promise<void>} */
export const turn = () => new Promise((resolve) => inTurn(resolve));
