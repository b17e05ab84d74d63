// Keeps the screen on during a game, where the browser can.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A lock ends when its tab is hidden.
document.addEventListener('visibilitychange', () => stayAwake(isWanted));
