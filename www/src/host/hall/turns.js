// Changes happen strictly one after another, each stored before the next begins.

/** @type {(() => Promise<void>)[]} */
const queue = [];
/** Where the next turn joins the queue, if not at its end. @type {number | undefined} */
let place;
let isTurning = false;

async function turn() {
  isTurning = true;
  // Whoever asked for the turn finishes first.
  await undefined;
  while (queue.length > 0) await queue.shift()?.();
  isTurning = false;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @param {boolean} [isUrgent] Whether it comes before all that wait.
 * @returns {Promise<T>}
 */
export const inTurn = (work, isUrgent) =>
  new Promise((resolve, reject) => {
    const at = isUrgent ? 0 : place === undefined ? queue.length : place++;
    queue.splice(at, 0, () => work().then(resolve, reject));
    if (!isTurning) turn();
  });

/**
 * Within a turn: the turns that `act` asks for come straight after this one.
 * @template T
 * @param {() => T} act
 */
export function keepingPlace(act) {
  place = 0;
  try {
    return act();
  } finally {
    place = undefined;
  }
}

export const turnsWaiting = () => queue.length;
