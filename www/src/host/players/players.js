// The players, and their cards.

import { html, nothing } from 'lit-html';
import { card } from '../../parts/card.js';
import { gameOf } from '../../parts/decks.js';
import { pager, submit, textField } from '../../parts/form.js';
import { counted } from '../../parts/words.js';
import { redraw } from '../../platform/drawing.js';
import { commandButton } from '../controls/button.js';
import { askFor } from '../controls/confirm.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { playerForm, pressForPlayer, renamePlayer } from './adding.js';
import { loadSample } from './sample.js';

/** @import { PlayerView } from '#engine' */

const form = { ids: '', holder: '' };
const list = { search: '', players: 0, cards: 0, chosen: /** @type {string | undefined} */ (undefined) };

function addCards() {
  const { ids, holder } = form;
  const command = { addCards: { ids, to: holder } };
  pressForPlayer(command, holder, () => Object.assign(form, { ids: '' }));
}

const forms = () => html`
  <div class="columns">
    <section class="panel stack"><h2>Add a player</h2>${playerForm()}</section>
    <form class="panel stack" @submit=${submit(addCards)}>
      <h2>Put cards in play by number</h2>
      <div class="row">
        ${textField('Card numbers', form, 'ids', { required: true, hint: '42, or 1001-1300' })}
        ${textField('Holder', form, 'holder', { hint: 'Nobody named' })}
        <button>Add cards</button>
      </div>
    </form>
  </div>`;

/** @param {PlayerView} player */
function playerRow({ name, cards, ids }) {
  const isChosen = list.chosen === name;
  const choose = () => {
    Object.assign(list, { chosen: isChosen ? undefined : name, cards: 0 });
    redraw();
  };
  const rename = () => renamePlayer(name);
  return html`
    <li>
      <button class="quiet who" aria-pressed=${isChosen} title=${ids} @click=${choose}><bdi>${name}</bdi> <span class="hint">${counted(cards, 'card')}</span></button>
      ${commandButton('+1', { dealOneTo: name }, { kind: 'quiet', name: `+1 card for ${name}` })}
      <button class="quiet" aria-label="Rename ${name}" @click=${rename}>✎</button>
      ${commandButton('✕', { removeUser: name }, { kind: 'quiet', name: `Remove ${name}` })}
    </li>`;
}

/** @param {import('#engine').CardView} view */
function cardInPlay(view) {
  const { id, holder } = view;
  const give = () =>
    askFor({
      title: `Who holds card ${id}?`,
      label: 'Player',
      value: holder,
      yes: 'Give it',
      command: (to) => ({ give: { card: Number(id), to } }),
      send: pressForPlayer,
    });
  const actions = html`
    <button class="quiet" aria-label="Change the holder of card ${id}" @click=${give}>✎</button>
    ${commandButton('✕', { removeCards: `${id}` }, { kind: 'quiet', name: `Remove card ${id}` })}`;
  return card(view, { actions });
}

async function load() {
  const [players, cards] = await Promise.all([
    ask('players', { search: list.search, page: list.players }),
    ask('cards', { search: list.search, holder: list.chosen, page: list.cards }),
  ]);
  return { players, cards };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function roster({ players, cards }) {
  const { users, cards: inPlay, room } = state.desk;
  if (users + inPlay === 0) {
    return html`
      <div class="empty">
        <p>Nobody is here yet. Add a player above, or <a href="#import">import a list</a>.</p>
        <button @click=${loadSample}>Try a sample hall</button>
      </div>`;
  }
  const fromStart = () => Object.assign(list, { players: 0, cards: 0, chosen: undefined });
  return html`
    <div class="roster">
      <section class="panel stack">
        <h2>${counted(users, 'player')}</h2>
        ${textField('Search by name or card number', list, 'search', { search: true, onInput: fromStart })}
        ${state.desk.waiting > 0 ? commandButton(html`Deal a card of <bdi>${room.deck}</bdi> to ${counted(state.desk.waiting, 'player')} with none`, 'dealOneEach') : nothing}
        <ul class="players">${players.items.map(playerRow)}</ul>
        ${pager('players', players, (page) => Object.assign(list, { players: page }))}
      </section>
      <section class="stack">
        <div class="row apart">
          <h2 aria-live="polite">${cards.total === inPlay ? `${counted(inPlay, 'card')} in play` : `${counted(cards.total, 'card')} found`}</h2>
          ${pager('cards', cards, (page) => Object.assign(list, { cards: page }))}
        </div>
        <div class="cards" data-balls=${gameOf(room.shape)}>
          ${cards.items.map(cardInPlay)}
        </div>
        ${cards.total === 0 ? html`<p class="hint">No card in play matches.</p>` : nothing}
      </section>
    </div>`;
}

/** One template holds the forms, so that the first player's arrival does not take the focus from them. @type {typeof roster} */
const draw = (loaded) => html`${forms()}${roster(loaded)}`;

export const playersScreen = { load, draw };
