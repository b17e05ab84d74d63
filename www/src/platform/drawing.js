// Drawing the page: at most once a frame, and all of it at once.
import { render } from 'lit-html';

/**
 * What waits for the engine before it is drawn.
 * @template T
 * @typedef {object} View
 * @property {() => Promise<T>} load Asks for all that `draw` needs. It comes before every drawing, and must not call `redraw`.
 * @property {(loaded: T) => unknown} draw Gives a template.
 */

/** Milliseconds for which a run of changes may keep the page from being drawn. */
const STARVED = 100;

/** @type {View<any> | undefined} */
let page;
let isScheduled = false;
let isStill = false;
/** Since when the page has been out of date. @type {number | undefined} */
let staleSince;
/** Counts the changes and the drawings, so that a drawing can tell that it has been overtaken. */
let moment = 0;
let latest = { moment, drawn: Promise.resolve() };

/** @type {(() => void)[]} */
const finishing = [];

/** For a part of a view that must measure the rest. It is drawn in the same frame. @param {() => void} finish */
export const onceDrawn = (finish) => void finishing.push(finish);

/** @type {(begun: number) => Promise<void>} */
async function loadAndDraw(begun) {
  const loaded = await page?.load();
  // What was loaded may not fit the state that it would be drawn with.
  if (begun !== moment) return begun === latest.moment ? draw() : latest.drawn;
  if (!page || isStill) return;
  const whole = page.draw(loaded);
  for (const id of ['starting', 'early']) document.getElementById(id)?.remove();
  render(whole, /** @type {HTMLElement} */ (document.getElementById('app')));
  staleSince = undefined;
  for (const finish of finishing.splice(0)) finish();
}

/** Draws without waiting for a frame. Use it only where the next step needs the new elements. */
export function draw() {
  isScheduled = false;
  const begun = ++moment;
  latest = { moment: begun, drawn: isStill ? Promise.resolve() : loadAndDraw(begun) };
  return latest.drawn;
}

export function redraw() {
  moment++;
  staleSince ??= performance.now();
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(draw);
}

/** Each change puts a view out of date, so a run of them waits here now and then. */
export const letDraw = () =>
  staleSince !== undefined && performance.now() - staleSince > STARVED ? draw().catch(redraw) : undefined;

/** Nothing is drawn while the page is held still. @param {boolean} isHeld */
export function holdStill(isHeld) {
  const wasHeld = isStill;
  isStill = isHeld;
  if (wasHeld && !isHeld) redraw();
}

/**
 * @template T
 * @param {View<T>['draw']} wholePage
 * @param {View<T>['load']} [load]
 */
export function drawWith(wholePage, load) {
  page = { load: load ?? (async () => {}), draw: wholePage };
  return draw();
}
