// A seated player's phone: the ball, what wins, their cards and the button. The host judges, so no rule is here.

import { html, nothing } from 'lit-html';
import { interludeLine } from '../audience/interlude.js';
import { asShown, callCount, lastCallTold, winnersNamed } from '../audience/view.js';
import { languageChoice } from '../language/choice.js';
import { message, worded } from '../language/words.js';
import { ballName, currentBall, recentBalls } from '../parts/ball.js';
import { card } from '../parts/card.js';
import { ballsOf, gameOf, isList } from '../parts/decks.js';
import { gameName, stageFacts } from '../parts/game.js';
import { patternPicture } from '../parts/pattern.js';
import { bingoBanner } from '../parts/win.js';
import { room as following, send } from './following.js';
import { status } from './status.js';

/** @import { AudienceView, HeldCard, LetterView } from '#engine' */
/** @typedef {ReturnType<typeof import('./daubs.js').daubsOf>} Daubs */

/** @type {(view: AudienceView, letter: LetterView, held: HeldCard, daubs: Daubs) => unknown} */
function heldCard({ game, room, live }, { shape }, held, daubs) {
  const isAuto = live?.daubs && daubs.isAuto();
  const covered = new Set([...room.calls, ...room.wild]);
  const called = held.numbers.reduce(
    (cells, number, cell) => cells | (Number(covered.has(number)) << cell),
    0,
  );
  const marks = held.marks | (isAuto ? called : daubs.on(game, held));
  const unjudged = { winning: 0, missing: 0, away: undefined, late: false, aim: undefined };
  return card(
    { ...held, ...unjudged, shape, marks, holder: undefined, imported: false },
    {
      bare: true,
      daub: isAuto ? undefined : (cell) => daubs.toggle(game, held, cell),
      actions: held.is_out ? html`<span class="tag">${message('not-in-game')}</span>` : nothing,
    },
  );
}

/** What has come of the player's shout. @type {(view: AudienceView, letter: LetterView) => unknown} */
function verdict({ game }, { outcome }) {
  const { pending, refusal } = following;
  if (pending && 'shout' in pending.request) {
    return html`<p>${message(pending.isLate ? 'shout-stuck' : 'shout-sending')}</p>`;
  }
  if (outcome?.[0] === game) {
    const { is_paid, told } = outcome[1];
    return html`${is_paid ? bingoBanner(false) : nothing}<p><bdi>${told.map((sentence) => worded(sentence)).join(' ')}</bdi> ${is_paid ? nothing : message('shout-waiting')}</p>`;
  }
  return refusal && 'shout' in refusal.request
    ? html`<p class="miss"><bdi>${worded(refusal.note)}</bdi></p>`
    : nothing;
}

/**
 * Until the host shows who has won, the others still learn that somebody has.
 * @type {(view: AudienceView, letter: LetterView) => unknown}
 */
function winners({ game, room: { winners, stages, stage, open, due } }, { outcome }) {
  const isGone = stages[stage].is_won && open === 1 && !due && outcome?.[0] !== game;
  const news = winners ? winnersNamed(winners) : isGone && message('verdict-gone');
  return news ? html`<p class="news"><bdi>${news}</bdi></p>` : nothing;
}

/** For whoever came late or looked away. @param {AudienceView} view */
function allCalls({ room: { shape, calls, is_riddle }, items }) {
  if (calls.length < 2) return nothing;
  const told = calls.slice(0, is_riddle ? -1 : undefined);
  // A view names only a list's latest items.
  const named = new Set(items?.items.map(([place]) => place));
  const shown = isList(shape)
    ? told.filter((place) => named.has(place)).reverse()
    : told.sort((one, other) => one - other);
  const summary = message(shown.length < told.length ? 'some-calls' : 'all-calls', {
    shown: shown.length,
    count: calls.length,
  });
  const names = shown.map((number) => ballName(shape, number));
  return html`<details class="so-far"><summary>${summary}</summary>${
    isList(shape)
      ? html`<ul>${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>`
      : html`<p>${names.map((name) => name.replace(' ', '')).join(' ')}</p>`
  }</details>`;
}

/** @type {(view: AudienceView, letter: LetterView, daubs: Daubs) => unknown} */
export function player(view, letter, daubs) {
  const room = asShown(view.room);
  // The view and the letter of a new deck do not come at the same moment.
  const cards = JSON.stringify(letter.shape) === JSON.stringify(room.shape) ? letter.cards : [];
  const shout = () => {
    // A join may still lack its answer, though the cards have come.
    if (!('shout' in (following.pending?.request ?? {}))) send({ shout: [view.game, room.calls.length] });
  };
  /** @param {Event} event */
  const setAuto = (event) => daubs.setAuto(/** @type {HTMLInputElement} */ (event.target).checked);
  return html`
    <main class="phone live">
      <header class="stage">
        <div class="who"><h1><bdi>${letter.name}</bdi></h1>${status()}</div>
        <section class="calling" aria-label=${message('current-ball')} data-balls=${gameOf(room.shape)}>
          ${currentBall(room, room.is_riddle)}
          <div>
            <p class="count"><bdi>${gameName(room)}</bdi> · ${callCount(room)}</p>
            ${recentBalls(room)}
          </div>
          <p class="unseen" role="status">${lastCallTold(room)}</p>
        </section>
      </header>
      <section class="playing-for" aria-label=${message('what-wins')}>
        ${room.open > 1 || room.due ? nothing : patternPicture(room.shape, room.pattern, true)}
        <div>${stageFacts(room, room.winners)}</div>
      </section>
      <div class="holding">
        ${following.isKept ? nothing : html`<p class="problem">${message('seat-unkept')}</p>`}
        <div class="hand" data-balls=${gameOf(room.shape)} data-count=${Math.min(cards.length, 3)}>
          ${cards.map((held) => heldCard(view, letter, held, daubs))}
        </div>
        ${cards.length === 0 ? html`<p class="hint">${message('no-cards')}</p>` : nothing}
        ${letter.more > 0 ? html`<p class="hint">${message('more-cards', { count: letter.more })}</p>` : nothing}
        ${view.live?.daubs ? html`<label class="check"><input type="checkbox" .checked=${daubs.isAuto()} @change=${setAuto}>${message('daub-for-me')}</label>` : nothing}
        ${allCalls(view)}
      </div>
      <div class="shout">
        ${winners(view, letter)}
        ${room.interlude && room.interlude.kind !== 'welcome' ? html`<p class="news"><bdi>${interludeLine(room.interlude)}</bdi></p>` : nothing}
        <div role="status">${verdict(view, letter)}</div>
        <button class="primary" ?disabled=${cards.length === 0} @click=${shout}>${message('bingo', { balls: ballsOf(room.shape) })}</button>
      </div>
      ${languageChoice()}
    </main>`;
}
