// The guided start: what is played, and where the players' cards are.

import { html, nothing } from 'lit-html';
import { isList } from '../../parts/decks.js';
import { redraw } from '../../platform/drawing.js';
import { goTo } from '../controls/address.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import { openDeckEditor } from '../decks/editor.js';
import { games } from '../hall/games.js';
import { press } from '../hall/hall.js';
import { addPlayers } from '../players/adding.js';
import { state } from '../state.js';

/** @import { Game } from '../hall/games.js' */

const SHOUT = 'Players shout, and you check the claim. Only a claim that you accept is paid.';

const PLAYERS = [
  { on: 'Printed cards', about: 'Print them here', declare: 'claim', next: () => goTo('print') },
  { on: 'Bought paper', about: 'From a shop', declare: 'claim', next: () => {} },
  { on: 'Phones', about: 'One link, or one each', declare: 'claim', next: () => goTo('phones') },
  { on: 'This screen', about: 'Marked for you', declare: 'auto', next: addPlayers },
];

const OWN = 'Your own deck';

/** @param {Game[]} offered */
export function guideStart(offered) {
  const { shape } = state.desk.room;
  /** No game is chosen where the hall's own stages are none of these, and Start then keeps them. */
  const game = isList(shape) ? OWN : offered.find(({ isPlayed }) => isPlayed)?.title;
  /** @type {{ game?: string, players?: (typeof PLAYERS)[number] }} */
  const form = { game };
  /** @param {Game[]} all */
  const otherGame = (all) => all.find(({ title, isPlayed }) => title === form.game && !isPlayed);
  /** @type {(name: string, about: string, isChosen: boolean, choice: Partial<typeof form>) => unknown} */
  const tile = (name, about, isChosen, choice) => {
    const choose = () => {
      Object.assign(form, choice);
      redraw();
    };
    return html`<button class="tile" aria-pressed=${isChosen} @click=${choose}><strong>${name}</strong> <span class="hint">${about}</span></button>`;
  };
  /** @param {Game[]} all */
  async function start(all) {
    const [{ players }, other] = [form, otherGame(all)];
    if (!players || (other && !(await press(other.command)))) return;
    // Unsaid, `auto` still gives way to claims when cards go to paper or phones.
    const isSettled = players.declare === 'auto' && state.desk.settings.declare === 'auto';
    if (!isSettled && !(await press({ set: { declare: players.declare } }))) return;
    closeDialog();
    if (form.game !== OWN || isList(shape)) return players.next();
    openDeckEditor({ onSave: async (name) => (await press({ useDeck: name })) && players.next() });
  }
  /** @param {Game[]} all */
  const body = (all) => html`
    <h3 id="start-game">What are you playing?</h3>
    <div class="games" role="group" aria-labelledby="start-game">
      ${[...all, { title: OWN, about: 'Words, pictures or songs' }].map(({ title, about }) => tile(title, about, title === form.game, { game: title }))}
    </div>
    <h3 id="start-players">What do the players play on?</h3>
    <div class="games" role="group" aria-labelledby="start-players">
      ${PLAYERS.map((players) => tile(players.on, players.about, players === form.players, { players }))}
    </div>
    <div class="row apart">
      <p class="grow outcome" role="status">
        ${form.players ? (form.players.declare === 'claim' ? SHOUT : 'The hall marks every card, and declares the first to complete.') : 'That also settles who declares a win.'}
        ${otherGame(all) && !state.desk.is_untouched ? 'This opens an empty hall. The one that is open is kept.' : nothing}
      </p>
      <button class="primary" ?disabled=${!form.players} @click=${() => start(all)}>Start</button>
    </div>`;
  openDialog({ title: 'Guided start', load: games, body, wide: true });
}
