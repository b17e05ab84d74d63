// The desk's view of the room: who has won, or else who is close.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { newHall, nextGame, toggleWinners } from '../caller/actions.js';
import { checkCard } from '../dialogs/check.js';
import { ballName } from '../parts/ball.js';
import { card } from '../parts/card.js';
import { commandButton } from '../parts/form.js';
import { bingoBanner, confetti } from '../parts/win.js';
import { counted, grouped } from '../parts/words.js';
import { redraw, state } from '../state.js';
import { loadSample } from './sample.js';

/** @import { WinnersView } from '#engine' */

function invitation() {
  const { room, users } = state.desk;
  const isFresh = room.calls.length === 0;
  const others = [75, 90, 80, 30].filter((balls) => balls !== room.shape.balls);
  return html`
    <section class="panel standing">
      <h2>${isFresh ? 'Ready when you are' : 'No cards are in play'}</h2>
      <p>
        You can just call. With cards in play, the hall also finds the winners.
        ${isFresh ? html`Or play ${others.map((balls) => html`<button class="link" @click=${() => newHall(balls)}>${balls}-ball</button> `)}` : nothing}
      </p>
      <div class="row">
        <a class="button" href="#cards">Add players</a>
        <a class="button" href="#print">Print cards</a>
        ${users === 0 ? html`<button @click=${loadSample}>Try a sample hall</button>` : nothing}
      </div>
    </section>`;
}

/** @param {WinnersView} winners */
function won({ shown, count }) {
  const { room } = state.desk;
  const isLast = room.stage === room.stages.length - 1;
  return html`
    <section class="panel standing won" aria-label="Winners">
      ${bingoBanner(shown.some(({ jackpot }) => jackpot))}
      ${confetti()}
      <ul class="winners">
        ${shown.slice(0, 2).map(({ who, what, call, gets, card }) => {
          const name = html`<bdi>${who}</bdi>`;
          return html`<li>${card ? html`<button class="link" @click=${() => checkCard(`${card.id}`)}>${name}</button>` : name}, ${what} on call ${call}${gets && html`: <strong>${gets}</strong>`}</li>`;
        })}
        ${count > 2 ? html`<li>${commandButton(`and ${grouped(count - 2)} more`, 'winners', { kind: 'link', tell: true })}</li>` : nothing}
      </ul>
      <div class="row">
        <button aria-pressed=${Boolean(room.winners)} @click=${toggleWinners}>Show the audience</button>
        ${isLast ? html`<button class="primary" @click=${nextGame}>Play the next game</button>` : commandButton('Next stage', 'next stage', { kind: 'primary' })}
      </div>
    </section>`;
}

function close() {
  const { away, ending, counting, room } = state.desk;
  const balls = ending.slice(0, 12).map(([number]) => ballName(room.shape, number).replace(' ', ''));
  return html`
    <section class="panel standing">
      <h2>Who is close <span class="hint">of ${counted(counting, 'card')}</span></h2>
      <dl class="away">
        ${away.map((cards, numbers) => (numbers > 0 || cards > 0 ? html`<div><dt>${numbers ? `${numbers} away` : 'unclaimed'}</dt><dd>${grouped(cards)}</dd></div>` : nothing))}
      </dl>
      <p>${balls.length > 0 ? html`Would win: <strong>${balls.join(' ')}</strong>${ending.length > 12 ? ` and ${ending.length - 12} more` : ''}` : 'No ball would win yet.'}</p>
    </section>`;
}

export function standing() {
  const { winners, cards } = state.desk;
  return winners ? won(winners) : cards > 0 ? close() : invitation();
}

/** Milliseconds by which the cards below the desk follow a call. They cost as much to draw as all the rest. */
const LAG = 120;
const lagging = { shown: state.desk, wanted: state.desk };

export function nearestCards() {
  const { desk } = state;
  lagging.shown ??= desk;
  if (lagging.wanted !== desk) {
    lagging.wanted = desk;
    setTimeout(() => {
      if (lagging.wanted !== desk) return;
      lagging.shown = desk;
      redraw();
    }, LAG);
  }
  return guard([lagging.shown], () => cardsOf(lagging.shown));
}

/** @param {import('#engine').DeskView} desk */
function cardsOf({ winners, best, room }) {
  const won = winners?.shown.flatMap((winner) => winner.card ?? []) ?? [];
  if (won.length + best.length === 0) return nothing;
  return html`
    <section class="nearest">
      <h2>${winners ? 'The winners, then the nearest cards' : 'The nearest cards'} <a href="#cards">All cards</a></h2>
      <div class="cards" data-balls=${room.shape.balls}>${[...won, ...best].slice(0, 6).map((view) => card(view, { missing: (view.away ?? 9) <= 2 }))}</div>
    </section>`;
}
