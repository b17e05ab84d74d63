// What importing the file would do, or what stands in its way.

import { html, nothing } from 'lit-html';
import { card } from '../../../parts/card.js';
import { withCommands } from '../../../parts/form.js';
import { counted } from '../../../parts/words.js';
import { redraw } from '../../../platform/drawing.js';
import { newHall } from '../../caller/actions.js';
import { commandButton } from '../../controls/button.js';
import { gameWith } from '../../hall/games.js';
import { state } from '../../state.js';
import { chooseColumns } from './choices.js';

/** @import { ImportView, Standing } from '#engine' */

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {ImportView} view */
export const faultList = ({ faults, game }) => html`
  <div class="stack" role="alert">
    ${faults.map(
      ({ text, answers }) => html`<div class="stack ${answers.length > 0 || game ? 'caution' : 'problem'}">
        <p>${withCommands(text)}</p>
        ${answers.length > 0 ? html`<div class="row">${answers.map(({ label, columns }) => html`<button @click=${() => chooseColumns(columns)}>${capitalised(label)}</button>`)}</div>` : nothing}
        ${game ? html`<div><button @click=${async () => newHall(await gameWith(game), redraw)}>Change to ${game}-ball</button></div>` : nothing}
      </div>`,
    )}
  </div>`;

/**
 * @param {string} title
 * @param {Standing[]} players
 * @param {(player: Standing) => unknown} detail
 */
const group = (title, players, detail) =>
  players.length > 0
    ? html`<h3>${title}</h3><ul class="names" aria-label=${title}>${players.map((player) => html`<li><bdi>${player.name}</bdi> ${detail(player)}</li>`)}</ul>`
    : nothing;

/** @param {string} text */
const hint = (text) => html`<span class="hint">${text}</span>`;

/** @param {Standing} player */
const surplus = ({ name, holds, listed }) =>
  html`${hint(`holds ${holds}, listed ${listed}`)} ${listed === 0 ? commandButton('Remove', { removeUser: name }, { name: `Remove ${name}` }) : nothing}`;

/** @type {(view: ImportView, isBooks: boolean) => unknown} */
export const changes = (view, isBooks) => html`
  ${isBooks ? group('Refund these at the door', view.fewer, ({ holds, listed }) => hint(`holds ${holds}, listed ${listed}`)) : group('Refunded, or listed with fewer cards', view.fewer, surplus)}
  ${group(isBooks ? 'More books' : 'More cards', view.more, ({ holds, gets }) => hint(`${holds} + ${gets}`))}`;

/** @type {(view: ImportView, isBooks: boolean) => unknown} */
export const arrivals = (view, isBooks) => html`
  ${group('New', view.new, ({ gets }) => hint(counted(gets, isBooks ? 'book' : 'card')))}
  ${view.unchanged > 0 ? html`<p class="hint">Nothing changes for ${counted(view.unchanged, 'player')}.</p>` : nothing}
  ${view.faces.length > 0 ? html`<div class="cards" data-balls=${state.desk.room.shape.balls}>${view.faces.map((face) => card(face))}</div>` : nothing}`;
