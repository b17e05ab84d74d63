// What the desk offers while no card is in play.

import { html, nothing } from 'lit-html';
import { isList } from '../../parts/decks.js';
import { counted } from '../../parts/words.js';
import { browsersLanguage, languageName } from '../../platform/language/words.js';
import { newHall } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { games } from '../hall/games.js';
import { ask } from '../hall/questions.js';
import { addPlayers } from '../players/adding.js';
import { openRoom } from '../players/live.js';
import { loadSample } from '../players/sample.js';
import { state } from '../state.js';
import { guideStart } from './start.js';

/** @param {import('#engine').BatchView} batch */
const printedOnly = ({ count, unsold }) => html`
  <section class="panel standing">
    <h2>No cards are in play</h2>
    <p>You printed ${counted(count, 'card')}. They can win once they are in play.</p>
    <div class="row">
      ${commandButton('Put all in play', { addCards: { ids: unsold } }, { kind: 'primary' })}
      <a class="button" href="#print">Only those sold</a>
    </div>
  </section>`;

/** An evening of books, of which none plays in this game. @param {import('#engine').DoorView} door */
function unseated({ stock }) {
  const why = state.desk.room.sheet
    ? 'A book can win once it is sold.'
    : 'The books have no sheet for this game.';
  return html`
    <section class="panel standing fresh">
      <h2>Books</h2>
      <p>${stock} ${why}</p>
      <div class="row"><a class="button" href="#door">Sell books</a>${commandButton('Show the welcome', 'showWelcome')}</div>
    </section>`;
}

/** Each deck has its own cards. */
function undealt() {
  const { room, waiting } = state.desk;
  return html`
    <section class="panel standing fresh">
      <h2>No cards of <bdi>${room.deck}</bdi> are in play</h2>
      <p>Each deck has its own cards. Deal them here, or print some to hand out.</p>
      <div class="row">
        ${waiting > 0 ? commandButton(`Deal a card to ${counted(waiting, 'player')}`, 'dealOneEach', { kind: 'primary' }) : nothing}
        <button @click=${addPlayers}>Add players</button>
        <a class="button" href="#print">Print cards</a>
      </div>
    </section>`;
}

/** On iOS, an app on the home screen does not share the browser's storage. */
const isNewApp = () => Reflect.get(navigator, 'standalone') && state.desk.is_untouched && !state.kept.length;

function languageOffer() {
  const code = browsersLanguage();
  if (code === 'en' || state.desk.room.language !== 'en') return nothing;
  return commandButton(html`Show the room <span lang=${code}>${languageName(code)}</span>`, {
    set: { language: code },
  });
}

export async function loadInvitation() {
  const [[batch], door, offered] = await Promise.all([
    ask('batches', 1),
    state.desk.books > 0 && ask('door', { search: '', page: 0 }),
    games(),
  ]);
  return { batch, door, offered };
}

/** @param {Awaited<ReturnType<typeof loadInvitation>>} loaded */
export function invitation({ batch, door, offered }) {
  const { room, users } = state.desk;
  if (door) return unseated(door);
  if (batch) return printedOnly(batch);
  if (state.desk.waiting > 0 || isList(room.shape)) return undealt();
  const isFresh = room.calls.length === 0;
  const others = offered.filter(({ isPlayed }) => !isPlayed).slice(0, 4);
  return html`
    <section class="panel standing ${isFresh ? 'fresh' : ''}">
      <h2>${isFresh ? 'Ready when you are' : 'No cards are in play'}</h2>
      <p>
        ${isFresh ? html`Just press Draw, or play ${others.map((game) => html`<button class="link" @click=${() => newHall(game)}>${game.title}</button> `)}` : 'You can just call. With cards in play, the hall also finds the winners.'}
      </p>
      ${isNewApp() ? html`<p class="hint">This app starts empty. To bring a hall from Safari, save a file there and <a href="#hall">restore it</a>.</p>` : nothing}
      <div class="row">
        ${isFresh ? html`<button class="primary" @click=${() => guideStart(offered)}>Guided start</button>` : nothing}
        <button @click=${addPlayers}>Add players</button>
        ${state.desk.live ? nothing : html`<button @click=${openRoom}>Play on phones</button>`}
        ${isFresh ? languageOffer() : nothing}
        ${users === 0 ? html`<button @click=${loadSample}>Try a sample hall</button>` : nothing}
      </div>
    </section>`;
}
