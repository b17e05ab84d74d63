import { html } from 'lit-html';
import { selectAll } from '../../parts/form.js';
import { update } from '../state.js';
import { openDialog } from './dialog.js';

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    update({ notice: { ok: true, text: `Copied ${what}.` } });
  } catch {
    // Plain http has no clipboard.
    const body = () =>
      html`<label class="field">Copy this text<textarea rows="8" readonly autofocus .value=${text} @focus=${selectAll}></textarea></label>`;
    openDialog({ title: 'Copy', body, wide: true });
  }
}
