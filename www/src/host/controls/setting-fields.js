// The fields for house rules that several screens have.
import { html } from 'lit-html';
import { selectField, typedIn } from '../../parts/form.js';
import { press } from '../hall/hall.js';
import { state } from '../state.js';
import { pressWithCare } from './confirm.js';

/** @import { SettingForm } from '#engine' */

/**
 * A setting that is sent when the host leaves its field.
 * @param {string} label
 * @param {'title' | 'currency' | 'coin' | 'address' | 'houseRules'} name
 * @param {string | undefined} value
 * @param {string} hint
 */
export function settingField(label, name, value, hint) {
  /** @param {Event} event */
  const send = (event) => press({ set: /** @type {SettingForm} */ ({ [name]: typedIn(event) }) });
  return html`<label class="field">${label}<input .value=${value ?? ''} placeholder=${hint} autocomplete="off" @change=${send}></label>`;
}

/** @param {SettingForm} set */
export const setWithCare = (set) => pressWithCare({ set }, 'Change this now?', 'Change it now', press);

export const declareField = () =>
  selectField(
    'Who declares a win',
    state.desk.settings.declare,
    [
      ['auto', 'The program, at once'],
      ['claim', 'The player, by shouting'],
    ],
    (declare) => setWithCare({ declare }),
  );
