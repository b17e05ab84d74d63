// Adding players, from wherever the host finds that one is missing.

import { html, nothing } from 'lit-html';
import { submit, textField } from '../../parts/form.js';
import { counted } from '../../parts/words.js';
import { askFor } from '../controls/confirm.js';
import { closeDialog, openDialog, pressAndClose } from '../controls/dialog.js';
import { press, run, tell } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';

const form = { name: '', count: '1' };

/** @param {typeof state.dialog} from The dialog, if any, that a question has replaced. */
const backTo = (from) => () => (from ? openDialog(from) : closeDialog());

/** @param {string[]} names */
async function addEach(names) {
  const typed = form.name;
  const isAdded = await press({ addUsers: { names, deal: form.count } });
  // A quick typist may have begun the next name.
  if (isAdded && form.name.startsWith(typed)) form.name = form.name.slice(typed.length);
}

function addPlayer() {
  const [typed, from] = [form.name.trim(), state.dialog];
  const names = typed.split(',').flatMap((name) => name.trim() || []);
  if (names.length < 2) return addEach([typed]);
  const back = backTo(from);
  /** @param {string[]} chosen */
  const add = (chosen) => () => {
    back();
    addEach(chosen);
  };
  const body = () => html`
    <p><bdi>${typed}</bdi></p>
    <div class="row end">
      <button @click=${add([typed])}>One player</button>
      <button class="primary" @click=${add(names)}>${counted(names.length, 'player')}</button>
    </div>`;
  openDialog({ title: 'How many players is this?', body, back });
}

export const playerForm = (focus = false) => html`
  <form class="row" @submit=${submit(addPlayer)}>
    ${textField('Name', form, 'name', { required: true, focus })}
    ${textField('Cards to deal', form, 'count', { numeric: true })}
    <button class="primary">Add player</button>
  </form>`;

export function addPlayers() {
  const load = () => ask('players', { search: '', page: 0 });
  /** @param {Awaited<ReturnType<typeof load>>} players */
  const body = ({ items, total }) => html`
      ${playerForm(true)}
      <ul class="names">
        ${items.map(({ name, cards }) => html`<li><bdi>${name}</bdi> <span class="hint">${counted(cards, 'card')}</span></li>`)}
        ${total > items.length ? html`<li>and ${counted(total - items.length, 'other')}</li>` : nothing}
      </ul>
      <div class="row apart">
        <p class="hint">Or <a href="#import">import a list</a>, or <a href="#print">print cards</a>.</p>
        <button @click=${closeDialog}>Done</button>
      </div>`;
  openDialog({ title: 'Add players', load, body });
}

/**
 * Sends a command that names a player, and offers to add one whom the hall does not know.
 * @param {import('#engine').Press} command
 * @param {string} name
 * @param {() => void} [done]
 */
export async function pressForPlayer(command, name, done) {
  const from = state.dialog;
  const said = await run(command);
  if (said?.code !== 'unknown-user') {
    if (!tell(said)) return;
    if (from) closeDialog();
    return done?.();
  }
  const back = backTo(from);
  const add = async () => (await pressAndClose({ addUsers: { names: [name] } }, command)) && done?.();
  const body = () => html`
    <p>${said.brief}</p>
    <div class="row end">
      <button autofocus @click=${back}>Cancel</button>
      <button class="primary" @click=${add}>Add <bdi>${name.trim()}</bdi></button>
    </div>`;
  openDialog({ title: 'Add a new player?', body, back });
}

/** @param {string} name */
export const renamePlayer = (name) =>
  askFor({
    title: 'Rename a player',
    label: 'Name',
    value: name,
    yes: 'Rename',
    command: (to) => ({ renameUser: { name, to } }),
  });
