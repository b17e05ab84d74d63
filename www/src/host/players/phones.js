// Cards on phones: the live room, and each player's own link and QR code.

import { html, nothing } from 'lit-html';
import { pager, problem, textField } from '../../parts/form.js';
import { qrCode } from '../../parts/qr.js';
import { datedName } from '../../platform/files/download.js';
import { commandButton } from '../controls/button.js';
import { copy } from '../controls/copy.js';
import { openDialog } from '../controls/dialog.js';
import { settingField } from '../controls/setting-fields.js';
import { press } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { addPlayers } from './adding.js';
import { liveRoom, loadLiveRoom } from './live.js';

/** @import { LinksView, LinkView, Qr } from '#engine' */

const list = { search: '', page: 0 };

/** Whether `handOut` is at work, or was refused. */
let isHandingOut = false;

/** A link leaves this screen without a command, so the hall is told that its cards are on phones. @param {LinkView[]} links */
async function handOut(links) {
  const first = links.find(({ link }) => link);
  if (!first || isHandingOut || !state.desk.settings.is_undecided) return;
  isHandingOut = true;
  await press({ linkUser: first.name });
  isHandingOut = state.desk.settings.is_undecided;
}

async function copyAll() {
  const all = (await ask('links', { search: '' })).links.items;
  const linked = all.filter(({ link }) => link);
  const what =
    linked.length === all.length ? 'every link' : `links for ${linked.length} of the ${all.length} players`;
  handOut(linked);
  copy(linked.map(({ name, link }) => `${name}: ${link}`).join('\n'), what);
}

/** The most modules, margin and all, that a camera can read off a tile. */
const TILE_MODULES = 69;

/** @type {(qr: Qr, name: string) => unknown} */
function codeOrButton(qr, name) {
  if (qr.size <= TILE_MODULES) return qrCode(qr, `QR code for ${name}`);
  const body = () => html`<div class="large-qr">${qrCode(qr, `QR code for ${name}`)}</div>`;
  return html`<button aria-label="Show the QR code for ${name}" @click=${() => openDialog({ title: name, body, wide: true })}>Show the QR code</button>`;
}

/** @param {LinkView} player */
const linkTile = ({ name, ids, link, qr, problem: why }) => html`
  <li class="panel stack">
    <h3><bdi>${name}</bdi></h3>
    ${qr && codeOrButton(qr, name)}
    <p class="hint">${ids}</p>
    ${why && problem(why)}
    ${link && html`<div class="row"><button aria-label="Copy link for ${name}" @click=${() => copy(link, `the link for ${name}`)}>Copy link</button><a class="button" href=${link} target="_blank" rel="noopener" aria-label="Open the cards of ${name}">Open</a></div>`}
  </li>`;

/** @param {LinksView} view */
function reachOf({ reach }) {
  if (reach === 'anywhere') return nothing;
  if (reach === 'same-network')
    return html`<p class="caution">Only phones on the same network as this computer can open these links.</p>`;
  if (state.desk.live && !state.desk.live.relay)
    return html`<p class="caution"><strong>Only this computer can open this link.</strong> For phones on your Wi-Fi, start the server with <code>scripts/serve --address 0.0.0.0</code>.</p>`;
  return html`<p class="caution"><strong>Phones cannot reach this address.</strong> Upload the files of Bingo Hall to any web host, such as GitHub Pages, and type that address under Public address. The game itself stays here. Without a web host, send each player a PDF from <a href="#print">Print</a>.</p>`;
}

async function load() {
  const [view, cautions, room] = await Promise.all([
    ask('links', { search: list.search, page: list.page }),
    ask('linkCautions'),
    loadLiveRoom(),
  ]);
  return { view, cautions, room };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function draw({ view, cautions, room }) {
  const { links, address, is_set } = view;
  const isLive = Boolean(state.desk.live);
  // A QR code that phones can open is handed out by being shown.
  if (view.reach && view.reach !== 'this-device') handOut(links.items);
  return html`
    ${liveRoom(room, reachOf(view))}
    <section class="panel stack">
      <div class="row apart"><h2>A link for each player</h2>${links.total > 0 ? html`<button @click=${addPlayers}>Add players</button>` : nothing}</div>
      <p>${isLive ? 'A player’s own link takes them into the live room with the cards that they hold, even when the door is closed. It is also the way back for someone who has changed phones.' : 'These links need no relay. Each player taps to daub, and when they shout, they read out the card’s number and you check it. Their phones do not hear the calls, so before each game tell them to press Clear and pick the pattern.'}</p>
      ${cautions.map((text) => html`<p class="caution">${text}</p>`)}
      <div class="row">
        ${settingField('Public address of Bingo Hall', 'address', is_set ? address?.url : '', address?.url ?? '')}
        ${textField('Search by name or card number', list, 'search', { search: true })}
        <button @click=${copyAll}>Copy all links</button>
        ${commandButton('Download as a table', { export: { what: 'links', file: datedName('links', 'csv') } })}
      </div>
      ${isLive ? nothing : reachOf(view)}
    </section>
    ${links.total === 0 ? html`<p class="empty">No player with cards ${list.search ? 'matches' : 'is here yet'}. <button class="primary" @click=${addPlayers}>Add players</button></p>` : nothing}
    <ul class="links">${links.items.map(linkTile)}</ul>
    ${pager('links', links, (page) => Object.assign(list, { page }))}`;
}

export const phonesScreen = { load, draw };
