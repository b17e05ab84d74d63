// The one modal dialog.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { press } from '../hall/hall.js';
import { state, update } from '../state.js';

/** @import { Dialog } from '../state.js' */

/** @param {Dialog} dialog */
export const openDialog = (dialog) => update({ dialog, notice: undefined });

/** The second half of a double-click on a dialog's button must not land on the board behind it. */
function ignoreSecondClick() {
  /** @param {MouseEvent} event */
  const ignore = (event) => event.detail > 1 && event.stopPropagation();
  addEventListener('click', ignore, { capture: true, once: true });
}

/** The browser gives the focus back to where it was. */
export function closeDialog() {
  document.querySelector('dialog')?.close();
  ignoreSecondClick();
  update({ dialog: undefined });
}

/**
 * For a button that closes the dialog, and then acts.
 * @param {() => unknown} act
 */
export const closing = (act) => () => {
  closeDialog();
  act();
};

/**
 * Sends a command, and closes the dialog unless it is refused.
 * @param {string} line
 * @param {{ tell?: boolean }} [options]
 */
export async function pressAndClose(line, options) {
  const from = state.dialog;
  const ok = await press(line, options);
  if (ok && state.dialog === from) closeDialog();
  return ok;
}

/** @param {Element | undefined} element */
function show(element) {
  if (!(element instanceof HTMLDialogElement)) return;
  queueMicrotask(() => {
    if (element.isConnected) element.showModal();
    // On a phone, the button that takes the focus may be below what must be read first.
    element.scrollTop = 0;
  });
}

/** @param {unknown} notice Shown inside, since the page behind is inert. */
export function dialogView(notice) {
  const { dialog } = state;
  if (!dialog) return nothing;
  const closed = () => {
    if (state.dialog !== dialog) return;
    update({ dialog: undefined, notice: undefined });
    dialog.back?.();
  };
  return keyed(
    dialog,
    html`<dialog class=${dialog.wide ? 'wide' : ''} aria-labelledby="dialog-title" ${ref(show)} @close=${closed}>
      <header>
        <h2 id="dialog-title">${dialog.title}</h2>
        <button class="quiet" aria-label="Close" @click=${dialog.back ?? closeDialog}>✕</button>
      </header>
      ${notice}
      <div class="dialog-body">${dialog.body()}</div>
    </dialog>`,
  );
}
