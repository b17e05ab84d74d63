// The fields for house rules that several screens have.
import { html } from 'lit-html';
import { selectField, typedIn } from '../../parts/form.js';
import { press } from '../hall/hall.js';
import { word } from '../hall/lines.js';
import { state } from '../state.js';
import { pressWithCare } from './confirm.js';

/**
 * A setting that is sent when the host leaves its field.
 * @param {string} label
 * @param {string} name
 * @param {string | undefined} value
 * @param {string} hint
 * @param {string} [empty] What is sent for an empty field.
 * @param {(text: string) => string | Promise<string>} [read]
 */
export function settingField(label, name, value, hint, empty = 'none', read = word) {
  /** @param {Event} event */
  const send = (event) => {
    const text = typedIn(event);
    press(async () => `set ${name} ${text.trim() ? await read(text) : empty}`);
  };
  return html`<label class="field">${label}<input .value=${value ?? ''} placeholder=${hint} autocomplete="off" @change=${send}></label>`;
}

/** @param {string} line */
export const setWithCare = (line) => pressWithCare(`set ${line}`, 'Change this now?', 'Change it now', press);

export const declareField = () =>
  selectField(
    'Who declares a win',
    state.desk.settings.declare,
    [
      ['auto', 'The program, at once'],
      ['claim', 'The player, by shouting'],
    ],
    (who) => setWithCare(`declare ${who}`),
  );
