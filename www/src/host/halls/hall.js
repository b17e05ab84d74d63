// Keeping the hall: files, other halls, and the history.

import { html, nothing } from 'lit-html';
import { pager } from '../../parts/form.js';
import { localTime } from '../../parts/words.js';
import { pickFiles } from '../../platform/files/picker.js';
import { newHall, saveFile } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { askFor, confirm } from '../controls/confirm.js';
import { decksPanel } from '../decks/panel.js';
import { games } from '../hall/games.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { askWhatToDo, restoreFile, runScript } from './files.js';

/** @import { KeptHall } from '#engine' */

const shown = { page: 0 };

/** @param {string[]} names */
const runChosen = (names) => (names.length === 1 ? runScript(names[0]) : askWhatToDo(names));

/** @param {KeptHall} hall */
function keptRow({ number, title, summary, changed }) {
  const rename = () =>
    askFor({
      title: 'Rename a hall',
      label: 'Title',
      value: title,
      yes: 'Rename',
      command: (to) => ({ renameHall: { number, to } }),
    });
  const remove = () =>
    confirm({
      title: 'Delete this hall for good?',
      text: `${title}: ${summary}. This cannot be undone.`,
      yes: 'Delete',
      command: { deleteHall: number },
    });
  return html`
    <li>
      <div class="grow"><strong><bdi>${title}</bdi></strong><p class="hint">${summary}. ${localTime(changed)}</p></div>
      <div class="row tight">
        ${commandButton('Reopen', { reopen: number }, { name: `Reopen ${title}` })}
        ${commandButton('Save', { export: { what: { hall: number }, file: `hall-${number}.bingo` } }, { kind: 'quiet', name: `Save ${title} as a file` })}
        <button class="quiet" aria-label="Rename ${title}" @click=${rename}>✎</button>
        <button class="quiet" aria-label="Delete ${title}" @click=${remove}>✕</button>
      </div>
    </li>`;
}

async function load() {
  const [lines, decks, offered] = await Promise.all([
    ask('history', { page: shown.page }),
    ask('decks'),
    games(),
  ]);
  return { lines, decks, offered };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/** @param {Loaded['lines']} lines */
function history(lines) {
  return html`
    <section class="panel stack">
      <h2>History</h2>
      ${lines.total === 0 ? html`<p class="hint">Every change is listed here, and stays even when it is undone.</p>` : nothing}
      <ol class="history">
        ${lines.items.map(({ time, text, undone }) => html`<li><time datetime=${time}>${localTime(time)}</time><span>${undone ? html`<s>${text}</s> (undone)` : text}</span></li>`)}
      </ol>
      ${pager('history', lines, (page) => Object.assign(shown, { page }))}
    </section>`;
}

/** @param {Loaded} loaded */
const draw = ({ lines, decks, offered }) => html`
  <div class="columns">
    <div class="stack">
      <section class="panel stack">
        <h2>This <bdi>${state.desk.room.deck}</bdi> hall</h2>
        <p>Every change is stored in this browser as it happens. A file is a safe copy, and opens on any other device. It leaves out the live room’s link.</p>
        <div class="row">
          <button class="primary" @click=${saveFile}>Save a file</button>
          <button @click=${() => pickFiles(([name]) => restoreFile(name))}>Restore a file</button>
          <button @click=${() => pickFiles(runChosen, true)}>Run a script</button>
          ${commandButton('Close the hall', 'exit')}
        </div>
      </section>
      ${decksPanel(decks)}
      <section class="panel stack">
        <h2>New hall</h2>
        <div class="games">${offered.map((game) => html`<button class="tile" @click=${() => newHall(game)}><strong>${game.title}</strong> <span class="hint">${game.about}</span></button>`)}</div>
      </section>
      ${state.kept.length > 0 ? html`<section class="panel stack"><h2>Kept halls</h2><ul class="rows">${state.kept.toReversed().map(keptRow)}</ul></section>` : nothing}
    </div>
    ${history(lines)}
  </div>`;

export const hallScreen = { load, draw };
