// House rules, which belong to the hall, and the voice and look, which belong to this device.

import { html, nothing } from 'lit-html';
import { checkField, problem, selectField } from '../../parts/form.js';
import { languageChoices, languageName } from '../../platform/language/words.js';
import { prefer, preferences } from '../../platform/preferences.js';
import { voiceProblem, voicesFor } from '../../platform/speech/voice.js';
import { announce, spokenLanguages } from '../caller/announcer.js';
import { openDialog } from '../controls/dialog.js';
import { declareField, settingField, setWithCare } from '../controls/setting-fields.js';
import { press } from '../hall/hall.js';
import { state } from '../state.js';

function houseRules() {
  const { settings, room } = state.desk;
  return html`
    <section class="stack">
      <h3>House rules</h3>
      ${settingField('Title', 'title', room.title, 'Spring fair')}
      ${selectField('The room’s language', room.language, languageChoices(), (code) => press({ set: { language: code } }))}
      ${declareField()}
      ${checkField('A claim must include the last ball', settings.last_number, (isOn) => press({ set: { lastNumber: isOn } }))}
      ${checkField('Skip columns that the pattern does not use', settings.skip_columns, (isOn) => press({ set: { skipColumns: isOn } }))}
      ${selectField(
        'Split a tie',
        settings.split,
        [
          ['card', 'By card'],
          ['player', 'By player'],
        ],
        (split) => setWithCare({ split }),
      )}
      <div class="row">${settingField('Currency sign', 'currency', settings.currency, 'None')}${settingField('Smallest coin', 'coin', settings.coin, '0.01')}</div>
    </section>`;
}

function voice() {
  const languages = languageChoices();
  /** @type {[string, string][]} */
  const voices = voicesFor(spokenLanguages()[0]).map(({ name }) => [name, name]);
  const lacking = spokenLanguages().find((code) => voicesFor(code).length === 0);
  const trouble = voiceProblem() ?? (lacking && `This device has no voice for ${languageName(lacking)}.`);
  return html`
    <section class="stack">
      <h3>Voice</h3>
      ${checkField('Speak each call', preferences.speak, (isOn) => press({ voice: isOn }))}
      ${trouble ? problem(trouble) : nothing}
      <div class="row">
        ${selectField('Language', preferences.voiceLanguage, [['', 'The room’s'], ...languages], (voiceLanguage) => prefer({ voiceLanguage, voice: '' }))}
        ${selectField('Second language', preferences.secondLanguage, [['', 'None'], ...languages], (secondLanguage) => prefer({ secondLanguage }))}
      </div>
      <div class="row">
        ${selectField('Voice', preferences.voice, [['', 'The device’s own'], ...voices], (name) => prefer({ voice: name }))}
        ${selectField(
          'Speed',
          `${preferences.rate}`,
          [
            ['0.6', 'Very slow'],
            ['0.75', 'Slow'],
            ['0.9', 'Steady'],
            ['1.1', 'Brisk'],
          ],
          (rate) => prefer({ rate: Number(rate) }),
        )}
      </div>
      ${checkField('Repeat the digits: “B, twelve. One, two.”', preferences.repeat, (repeat) => prefer({ repeat }))}
      ${checkField('Traditional nicknames, in 90-ball', preferences.nicknames, (nicknames) => prefer({ nicknames }))}
      ${checkField('Chime before each call', preferences.chime, (chime) => prefer({ chime }))}
      <div><button @click=${() => announce(22, true)}>Sound check</button></div>
    </section>`;
}

const look = () => html`
  <section class="stack">
    <h3>This device</h3>
    ${selectField(
      'Theme',
      preferences.theme,
      [
        ['system', 'As the device'],
        ['light', 'Light'],
        ['dark', 'Dark'],
        ['contrast', 'High contrast'],
      ],
      (theme) => press({ theme: theme }),
    )}
    ${checkField('Single-key shortcuts', preferences.keys, (keys) => prefer({ keys }))}
  </section>`;

export function openSettings() {
  openDialog({
    title: 'Settings',
    wide: true,
    body: () => html`<div class="columns">${houseRules()}${voice()}${look()}</div>`,
  });
}
