// Keeps the screen on during a game, where the browser can.
import { onEachGesture } from './gestures.js';

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function request() {
  const forget = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  /** @type {typeof lock} */
  const asked = navigator.wakeLock?.request('screen').then((held) => {
    held.onrelease = forget;
    return held;
  }, forget);
  return asked;
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A lock ends when its tab is hidden, and Safari refuses one without a recent tap.
document.addEventListener('visibilitychange', () => stayAwake(isWanted));
onEachGesture(() => stayAwake(isWanted));
