// The live room, as the host opens it and lets people in.

import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { checkField, pager, selectAll, selectField, submit, textField } from '../../parts/form.js';
import { qrCode } from '../../parts/qr.js';
import { counted } from '../../parts/words.js';
import { redraw } from '../../platform/drawing.js';
import { datedName } from '../../platform/files/download.js';
import { commandButton } from '../controls/button.js';
import { pressWithCare } from '../controls/confirm.js';
import { copy } from '../controls/copy.js';
import { closeDialog, closing, openDialog, pressAndClose } from '../controls/dialog.js';
import { declareField } from '../controls/setting-fields.js';
import { press, run, tell } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { renamePlayer } from './adding.js';

/** @import { LiveView } from '#engine' */

const HANDS = [0, 1, 2, 3, 4, 6, 9, 12];

/** `relay` is nothing until the host edits it. */
const form = {
  relay: /** @type {string | undefined} */ (undefined),
  isOpening: false,
  needsRelay: false,
  page: 0,
};

/** Opens the room, and goes to where its link is. */
export async function openRoom() {
  if (form.isOpening) return;
  form.isOpening = true;
  location.hash = 'phones';
  redraw();
  const typed = form.relay?.trim();
  const said = await run(typed === undefined ? 'liveOn' : { liveOnRelay: typed });
  Object.assign(form, { isOpening: false, needsRelay: !said?.ok, relay: said?.ok ? undefined : form.relay });
  tell(said);
}

/** @type {(label: string, relay: string | undefined) => unknown} */
function relayForm(label, relay) {
  const field = { relay: form.relay ?? relay ?? '' };
  const onInput = () => Object.assign(form, field);
  return html`
    <details .open=${form.needsRelay}>
      <summary>Relay</summary>
      <form class="stack" @submit=${submit(openRoom)}>
        <p class="hint">Messages pass through an MQTT broker, which cannot read them. Leave this empty to use this site’s own, if it has one. A login goes into the room’s link, so players can see it. Another relay means another link.</p>
        <div class="row">${textField('Relay address', field, 'relay', { hint: 'wss://user:password@example.org/mqtt', onInput })}<button>${label}</button></div>
      </form>
    </details>`;
}

/** @param {string | undefined} relay */
const closed = (relay) => html`
  <section class="panel stack" aria-labelledby="live-room">
    <h2 id="live-room">Live room</h2>
    <p>Paste one link in the chat, or show its QR code. Each player gives a name, gets cards, follows the calls and presses Bingo! The game stays on this computer.</p>
    <div class="row"><button class="primary" @click=${openRoom}>${form.isOpening ? 'Opening…' : 'Open the live room'}</button></div>
    ${relayForm('Open with this relay', relay)}
  </section>`;

/** @param {string} name */
function showPlayer(name) {
  const rename = () => renamePlayer(name);
  const remove = () => pressWithCare({ removeUser: name }, `Remove ${name}?`, 'Remove');
  const body = () => html`
    <div class="row"><button @click=${closing(rename)}>Rename</button><button class="danger" @click=${remove}>Remove</button></div>`;
  openDialog({ title: name, body });
}

function askForNewLink() {
  const choice = { phones: true };
  const body = () => html`
    <p>The link and the code that you have given out will stop working, and so will each player’s own link.</p>
    ${checkField('Move the players who have joined to the new link', choice.phones, (phones) => Object.assign(choice, { phones }))}
    <div class="row end">
      <button autofocus @click=${closeDialog}>Cancel</button>
      <button class="danger" @click=${() => pressAndClose({ liveNewLink: choice })}>Make a new link</button>
    </div>`;
  openDialog({ title: 'Make a new link?', body });
}

/** @param {LiveView} live */
function waitingList({ waiting }) {
  if (waiting.length === 0) return nothing;
  /** @param {string} name */
  const row = (name) => html`<li>
    <bdi class="grow">${name}</bdi>
    ${commandButton('Admit', { admit: name }, { name: `Admit ${name}` })}
    ${commandButton('Turn away', { refuse: name }, { name: `Turn away ${name}` })}
  </li>`;
  return html`
    <div class="row apart">
      <h3>Waiting</h3>
      ${waiting.length > 1 ? html`<div class="row">${commandButton('Admit all', 'admitAll')}${commandButton('Turn all away', 'refuseAll')}</div>` : nothing}
    </div>
    <ul class="rows" aria-label="Waiting">${repeat(waiting, (name) => name, row)}</ul>
    <h3>In the room</h3>`;
}

/** @type {(live: LiveView, names: import('#engine').Paged<string>) => unknown} */
function lobby(live, names) {
  return html`
    <section class="panel stack" aria-labelledby="lobby">
      <div class="row apart"><h2 id="lobby">Lobby: ${counted(live.players, 'player')}</h2><a class="button" href="#desk">Go to the desk</a></div>
      ${waitingList(live)}
      ${live.players === 0 ? html`<p class="hint">Names appear here as people join.</p>` : nothing}
      <ul class="lobby" aria-label="Lobby">${repeat(
        names.items,
        (name) => name,
        (name) =>
          html`<li><button title="Rename or remove" @click=${() => showPlayer(name)}><bdi>${name}</bdi></button></li>`,
      )}</ul>
      ${pager('the lobby', names, (page) => Object.assign(form, { page }))}
    </section>`;
}

/** @param {LiveView} live */
function settings({ lobby: { cards, approval, door, daubs } }) {
  const sizes = [...new Set([...HANDS, cards])].sort((one, other) => one - other);
  /** @type {[string, string][]} */
  const hands = sizes.map((size) => [`${size}`, size ? `${size}` : 'None: I deal them']);
  return html`
    ${
      state.desk.books > 0
        ? html`<p class="hint">With books, the room deals no free cards. A phone shows the books that are sold to its name <a href="#door">at the door</a>.</p>`
        : html`<div class="row">${selectField('Cards for each player', `${cards}`, hands, (size) => press({ liveCards: Number(size) }))}</div>`
    }
    <div class="row">${declareField()}</div>
    ${checkField('Hold new players for approval', approval, (isOn) => press({ liveApproval: isOn }))}
    ${checkField('Close the door to new players', !door, (isOn) => press({ liveDoor: { is_open: !isOn } }))}
    ${checkField('Let phones daub by themselves', daubs, (isOn) => press({ liveDaubs: isOn }))}`;
}

export async function loadLiveRoom() {
  const [invitation, relay, names] = await Promise.all([
    ask('invitation'),
    ask('relay'),
    state.desk.live && ask('lobby', { page: form.page }),
  ]);
  return { invitation, relay, names };
}

/**
 * @param {Awaited<ReturnType<typeof loadLiveRoom>>} loaded
 * @param {unknown} reach What the host must know of who can open the link.
 */
export function liveRoom({ invitation, relay, names }, reach) {
  const { live } = state.desk;
  if (!live || !names || !invitation?.links) return closed(relay);
  const { code, page, is_typable, links } = invitation;
  return html`
    <div class="columns">
      <section class="panel stack" aria-labelledby="live-room">
        <div class="row apart"><h2 id="live-room">Live room</h2>${commandButton('Close the room', 'liveOff')}</div>
        ${reach}
        <div class="ways-in">
          ${links.qr && qrCode(links.qr, 'QR code for the room')}
          <div class="stack">
            <label class="field">Link for players<input readonly .value=${links.join} @focus=${selectAll}></label>
            <div class="row">
              <button class="primary" @click=${() => copy(links.join, 'the link')}>Copy the link</button>
              <button @click=${() => copy(links.screen, 'the link for a television')}>Copy a TV link</button>
              <button @click=${askForNewLink}>New link…</button>
            </div>
            <p>Code <strong class="code">${code}</strong><br><span class="hint">Typed at ${page}${is_typable ? '' : ', with the relay’s address'}</span></p>
          </div>
        </div>
        ${settings(live)}
        ${relayForm('Move to this relay', relay)}
        <div class="row">${commandButton('Save a file to carry on elsewhere', { export: { what: 'room', file: datedName('room', 'bingo') } })}</div>
      </section>
      ${lobby(live, names)}
    </div>`;
}
