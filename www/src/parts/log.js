// The log. Entries are appended by hand: lit-html's `repeat` leaves a node behind for each one that it drops.
import { state } from '../state.js';

const element = Object.assign(document.createElement('div'), { className: 'log', tabIndex: 0 });
element.setAttribute('role', 'log');
element.setAttribute('aria-label', 'Log');

let shownKey = -1;

/** A reply that is taller than the log is shown from its start, unless it ends in a win. */
function scrollToLatest() {
  const last = /** @type {HTMLElement | null} */ (element.lastElementChild);
  element.scrollTop = !last || last.className === 'bingo' ? element.scrollHeight : last.offsetTop;
}

new ResizeObserver(scrollToLatest).observe(element);

export function logView() {
  const added = state.log.filter(({ key }) => key > shownKey);
  for (const { key, kind, text } of added) {
    element.append(Object.assign(document.createElement('pre'), { className: kind, textContent: text }));
    shownKey = key;
  }
  while (element.childElementCount > state.log.length) element.firstElementChild?.remove();
  if (added.length > 0) queueMicrotask(scrollToLatest);
  return element;
}
