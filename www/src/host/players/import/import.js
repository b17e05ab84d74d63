// Importing players and cards, with a look at the result first.

import { html, nothing } from 'lit-html';
import { checkField, isRefused, problem, submit, textField, typedIn } from '../../../parts/form.js';
import { counted } from '../../../parts/words.js';
import { redraw } from '../../../platform/drawing.js';
import { filesOffered, isChosen, offerFile } from '../../../platform/files/chosen.js';
import { datedName } from '../../../platform/files/download.js';
import { pickFiles } from '../../../platform/files/picker.js';
import { read } from '../../../platform/files/reader.js';
import { goTo } from '../../controls/address.js';
import { commandButton } from '../../controls/button.js';
import { ask, askOfImport } from '../../hall/questions.js';
import { state, update } from '../../state.js';
import { pressForPlayer } from '../adding.js';
import { choices, choose, chooseAfresh, importing } from './choices.js';
import { arrivals, changes, faultList } from './outcome.js';
import { fileTable } from './table.js';

/** @import { ImportView } from '#engine' */

const PASTED = 'pasted.txt';
const form = { file: '', pasted: '', holder: '', isCards: false };

const isBooks = () => state.desk.books > 0 && !form.isCards;

/** The reader's latest answer, and what it was asked. It reads one file at a time. */
const latest = {
  asked: '',
  file: '',
  isBusy: false,
  look: /** @type {import('#files').Look | undefined} */ (undefined),
};

/** @param {string} name A file that has been chosen, or nothing. */
export function previewImport(name) {
  Object.assign(form, { file: name, pasted: '' });
  latest.file = '';
  goTo('import');
  update({ notice: undefined });
  chooseAfresh();
}

/** @param {Event} event */
function paste(event) {
  form.pasted = typedIn(event);
  form.file = form.pasted.trim() && PASTED;
  offerFile(PASTED, form.pasted);
  chooseAfresh();
}

/**
 * Has the file read as the host now wants, and tells whether `latest` is that reading.
 * @param {{ name: string, job: string }} need
 */
function isRead(need) {
  const asked = `${filesOffered()} ${need.job}`;
  if (latest.asked !== asked && !latest.isBusy) {
    latest.isBusy = true;
    read(need, 'look').then((look) => {
      Object.assign(latest, { asked, file: need.name, isBusy: false, look });
      redraw();
    });
  }
  return latest.asked === asked;
}

/**
 * @param {ImportView} view
 * @param {boolean} isCurrent
 */
function offer(view, isCurrent) {
  const holder = view.has_unheld ? form.holder.trim() : '';
  const go = () => {
    const command = importing({
      file: form.file,
      to: holder,
      books: isBooks(),
      paper: view.faces.length > 0,
      again: view.overlaps && !choices.isExtra,
    });
    const offered = filesOffered();
    // The host may have chosen the next file by the time that this one is in.
    const clear = () =>
      offered === filesOffered() && Object.assign(form, { file: '', pasted: '', holder: '' });
    pressForPlayer(command, holder, clear);
  };
  return html`
    <form class="row apart" @submit=${submit(go)}>
      <p role="status"><strong>${counted(view.users, 'new player')} and ${counted(view.cards, isBooks() ? 'book' : 'card')}</strong></p>
      ${view.has_unheld ? textField('Give them to', form, 'holder', { hint: 'Nobody named' }) : nothing}
      <button class="primary" ?disabled=${!isCurrent}>Import</button>
    </form>
    ${view.notes.length > 0 ? html`<p class="caution">${view.notes.join('\n')}</p>` : nothing}`;
}

/** Gives nothing until a file has been read. */
async function load() {
  const { file } = form;
  if (!file || !isChosen(file)) return undefined;
  const command = importing({ file, books: isBooks(), again: !choices.isExtra });
  const need = await ask('importNeed', command);
  if (isRefused(need)) return need;
  const [isCurrent, { look }] = [need.need === 'reading' && isRead(need), latest];
  // While a choice is being read, the table stays, and so does the host's place in it.
  if (latest.file !== file) return undefined;
  return { isCurrent, look, answer: await askOfImport(command, look?.reading) };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/** @param {Loaded} loaded */
function preview(loaded) {
  if (!form.file)
    return html`<p class="hint">What you choose or paste is shown here first. Nothing changes until you press Import.</p>`;
  if (!isChosen(form.file))
    return problem(`${form.file} cannot be read, or has changed since it was chosen. Choose it again.`);
  if (!loaded) return html`<p class="hint">Reading it…</p>`;
  if (isRefused(loaded)) return problem(loaded.refused);
  const { isCurrent, look, answer } = loaded;
  const view = isRefused(answer) ? undefined : answer;
  const isSound = view?.faults.length === 0;
  return html`<div class="stack" aria-busy=${!isCurrent}>
    ${isRefused(answer) ? problem(answer.refused) : isSound ? offer(answer, isCurrent) : faultList(answer)}
    ${state.desk.books > 0 ? checkField('These people have paid for books', isBooks(), (isOn) => Object.assign(form, { isCards: !isOn })) : nothing}
    ${view?.overlaps ? checkField('Bring in only what is new since an earlier list', !choices.isExtra, (isOn) => choose({ isExtra: !isOn })) : nothing}
    ${view && isSound ? changes(view, isBooks()) : nothing}
    ${look && !view?.game ? fileTable(look.table, view?.faults.flatMap(({ lines }) => lines) ?? []) : nothing}
    ${view && isSound ? arrivals(view, isBooks()) : nothing}
  </div>`;
}

const hasFile = () => form.file && form.file !== PASTED;

const fileButton = () =>
  html`<button @click=${() => pickFiles(([name]) => previewImport(name))}>Choose a file</button>`;

/** A file's table needs the whole width. @param {Loaded} loaded */
const fileScreen = (loaded) => html`
  <section class="panel stack import-preview">
    <div class="row apart">
      <h2>Preview of <bdi>${form.file}</bdi></h2>
      <div class="row">${fileButton()}<button @click=${() => previewImport('')}>Cancel</button></div>
    </div>
    ${preview(loaded)}
  </section>`;

/** @param {Loaded} loaded */
const pasteScreen = (loaded) => html`
  <div class="sided importing">
    <section class="panel stack">
      <h2>Import players or cards</h2>
      <p>A list of names, from a ticket site, a form or a spreadsheet. Or cards that you already own, given by their numbers.</p>
      <div class="row">${fileButton()}<span class="hint">or drop it here: .xlsx, .csv or text</span></div>
      <label class="field">Or paste from a spreadsheet
        <textarea rows="7" spellcheck="false" placeholder=${'Name, Number of cards\nAda, 2\nBashir, 3'} .value=${form.pasted} @input=${paste}></textarea>
      </label>
    </section>
    <section class="panel stack import-preview">
      <h2>Preview</h2>
      ${preview(loaded)}
    </section>
    <section class="panel stack">
      <h2>Export</h2>
      <p>Every player and card, as a table that imports back unchanged.</p>
      <div>${commandButton('Download CSV', { export: { what: 'cards', file: datedName('cards', 'csv') } })}</div>
    </section>
  </div>`;

/** @param {Loaded} loaded */
const draw = (loaded) => (hasFile() ? fileScreen : pasteScreen)(loaded);

export const importScreen = { load, draw };
