// Questions about files: one that a command named, and ones that were dropped.

import { html } from 'lit-html';
import { isChosen } from '../../platform/files/chosen.js';
import { pickFiles } from '../../platform/files/picker.js';
import { goTo } from '../controls/address.js';
import { closeDialog, closing, openDialog } from '../controls/dialog.js';
import { openLog } from '../controls/log.js';
import { openDeckEditor } from '../decks/editor.js';
import { press, run, tell } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { previewImport } from '../players/import/import.js';

/**
 * @param {string} name
 * @param {string} line The command to run again.
 */
export function askForFile(name, line) {
  /** @param {string[]} names */
  function use([first]) {
    closeDialog();
    openLog();
    run(async () => (!isChosen(name) && (await ask('withFile', { line, name: first }))) || { typed: line });
  }
  const body = () => html`
    <p>A page can read only the files that you hand it, and must be handed one again after each edit. Choose <bdi><strong>${name}</strong></bdi>, with any files that it loads.</p>
    <div class="row end"><button class="primary" autofocus @click=${() => pickFiles(use, true)}>Choose a file</button></div>`;
  openDialog({ title: 'Which file?', body });
}

/**
 * Restores a saved hall. Where it is damaged, offers the part that is intact.
 * @param {string} name
 */
export async function restoreFile(name) {
  const said = await run({ restore: name });
  if (said?.code === 'file-not-found') return;
  if (said?.code !== 'damaged-hall' && said?.code !== 'newer-hall') return tell(said);
  const { brief, remedy } = said;
  const take = async () => remedy && (await press({ typed: remedy })) && closeDialog();
  const body = () => html`
    <p>${brief}</p>
    <div class="row end">
      <button autofocus @click=${closeDialog}>Keep the open hall</button>
      ${remedy ? html`<button class="primary" @click=${take}>Open the intact part</button>` : ''}
    </div>`;
  openDialog({ title: 'This file does not open whole', body });
}

/** Its replies are the point of a script, so the log opens. @param {string} name */
export async function runScript(name) {
  await run({ load: name });
  await openLog();
}

/** @param {string[]} names */
export function askWhatToDo(names) {
  /** @param {string} name */
  const openCard = (name) => {
    goTo('card');
    press({ open: name });
  };
  const body = () => html`
    ${names.map(
      (name) => html`<h3><bdi>${name}</bdi></h3>
        <div class="row">
          <button @click=${closing(() => previewImport(name))}>Import players or cards</button>
          <button @click=${closing(() => openDeckEditor({ files: [name] }))}>Make a deck</button>
          <button @click=${closing(() => runScript(name))}>Run as a script</button>
          <button @click=${closing(() => restoreFile(name))}>Restore as a saved hall</button>
          <button @click=${closing(() => openCard(name))}>Open as one card</button>
        </div>`,
    )}
    <p class="hint">Typed commands can now use ${names.length === 1 ? 'this file' : 'these files'} by name.</p>`;
  openDialog({ title: 'What shall be done with it?', body, wide: true });
}
