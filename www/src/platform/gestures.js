/**
 * Calls back inside each tap, click and key press, which is where Safari grants speech, sound and a wake lock.
 * @param {() => void} act
 */
export function onEachGesture(act) {
  for (const type of ['click', 'keydown']) addEventListener(type, (event) => event.isTrusted && act(), true);
}
