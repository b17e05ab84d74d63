// Undo and Redo, which every screen has, with what they would take back.

import { html, nothing } from 'lit-html';
import { press } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';

/** The loose card is outside the hall, so on its screen these must leave the hall's calls alone. */
const isLoose = () => state.screen === 'card';

export const undoHere = () => press(isLoose() ? 'undoUpdate' : 'undo');

export const redoHere = () => isLoose() || press('redo');

/** What Undo would take back. */
export async function toUndo() {
  if (isLoose()) return (await ask('loose')).undo;
  const left = state.desk.is_untouched && state.kept.at(-1);
  return left ? `Left ${left.title}` : state.desk.undo;
}

/** @param {string | undefined} undo */
export function undoButtons(undo) {
  const { redo } = state.desk;
  return html`
    <div class="undo">
      <button title=${undo ?? nothing} aria-describedby="to-undo" aria-disabled=${!undo} @click=${undoHere}>Undo</button>
      ${isLoose() ? nothing : html`<button title=${redo ?? nothing} aria-disabled=${!redo} @click=${redoHere}>Redo</button>`}
      <p id="to-undo" class="hint">${undo ? html`Undoes: <bdi>${undo}</bdi>` : 'Nothing to undo'}</p>
    </div>`;
}
