// A page's one state object, and its one redraw a frame.
import { render } from 'lit-html';

/** @import { DeskView, KeptHall, SimSummary, Unreadable } from '#engine' */

/**
 * @typedef {object} RunningJob
 * @property {string} label
 * @property {number} done From 0 to 1.
 * @property {() => void} [cancel]
 *
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => unknown} body
 * @property {boolean} [wide]
 * @property {'editor'} [kind] The deck editor has styles of its own, and takes dropped files.
 * @property {() => void} [back] Where dismissing it leads, if not to the screen.
 */

export const state = {
  /** The hall as it was last stored, which is all that may be shown. */
  desk: /** @type {DeskView} */ (/** @type {unknown} */ (undefined)),
  kept: /** @type {KeptHall[]} */ ([]),
  /** Why the hall in memory is ahead of the stored one. */
  unsaved: /** @type {string | undefined} */ (undefined),
  /** Why some pictures or sounds are only in memory. */
  unsavedMedia: /** @type {string | undefined} */ (undefined),
  /** Set while the stored hall cannot be read, and has been left as it is. */
  unreadable: /** @type {Unreadable | undefined} */ (undefined),
  /** What was wrong with a stored hall that has been set aside. */
  damage: /** @type {string | undefined} */ (undefined),
  /** How long the journal was when the host last saved a file. */
  entriesInFile: 0,

  /** How the live room's relay is doing. `why` says what is wrong with it. */
  relay: /** @type {{ why?: string, hasRival: boolean } | undefined} */ (undefined),
  isFollowing: false,
  isClosed: false,
  /** What the engine has long been busy with, and how far it has come. */
  work: /** @type {RunningJob | undefined} */ (undefined),
  headway: /** @type {import('./engine/thread.js').Headway | undefined} */ (undefined),
  installUpdate: /** @type {(() => void) | undefined} */ (undefined),

  screen: 'desk',
  dialog: /** @type {Dialog | undefined} */ (undefined),
  /** What the last click came to. */
  notice: /** @type {{ text: string, ok: boolean, pays?: boolean } | undefined} */ (undefined),
  isLogOpen: false,
  /** Whether a control is being pressed, and so must not move. */
  isPressing: false,

  /** When auto-call draws next, by `performance.now()`. */
  autoDue: /** @type {number | undefined} */ (undefined),
  /** Why auto-call stopped by itself. */
  autoPaused: /** @type {string | undefined} */ (undefined),
  jobs: /** @type {RunningJob[]} */ ([]),
  simulation: /** @type {{ job: string | File, tally: string, summary: SimSummary } | undefined} */ (
    undefined
  ),
};

/** Breaks off a view that needs something which is on its way. */
export class Pending {
  /** @param {Promise<unknown>} coming */
  constructor(coming) {
    this.coming = coming;
  }
}

/** @type {(() => unknown) | undefined} */
let view;
let isScheduled = false;
/** Since when the page has been out of date. @type {number | undefined} */
let staleSince;

/** @type {(() => void)[]} */
const finishing = [];

/** For a part of a view that must measure the rest. It is drawn in the same frame. @param {() => void} finish */
export const onceDrawn = (finish) => void finishing.push(finish);

/**
 * Draws at once, or as soon as the view has its answers. Use it only where the next step needs the new elements.
 * @returns {Promise<void>}
 */
export async function draw() {
  isScheduled = false;
  while (view && !state.isPressing) {
    try {
      const whole = view();
      for (const id of ['starting', 'early']) document.getElementById(id)?.remove();
      render(whole, /** @type {HTMLElement} */ (document.getElementById('app')));
      staleSince = undefined;
      for (const finish of finishing.splice(0)) finish();
      return;
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      await error.coming;
    }
  }
}

/** Milliseconds for which a run of changes may keep the page from being drawn. */
const STARVED = 100;

/** Each change puts a view's answers out of date, so a run of them waits here now and then. */
export const letDraw = () =>
  staleSince !== undefined && performance.now() - staleSince > STARVED ? draw().catch(redraw) : undefined;

export function redraw() {
  staleSince ??= performance.now();
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(draw);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if ('dialog' in changes && !state.dialog) releasePage();
  redraw();
}

/** Until it is next drawn, a dialog would keep the page inert and the focus to itself, and so lose keys. */
function releasePage() {
  const element = document.querySelector('dialog');
  // The browser gives the focus back to where it was, if it was anywhere.
  element?.close();
  if (element?.contains(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
}

/** For Escape and Back. */
export function dismissDialog() {
  const back = state.dialog?.back;
  update({ dialog: undefined, notice: undefined });
  back?.();
}

/** @param {() => unknown} wholePage */
export function drawWith(wholePage) {
  view = wholePage;
  return draw();
}
