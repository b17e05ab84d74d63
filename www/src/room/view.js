// What the audience sees, in the desk's second window or on a television that follows a live room.

import { html, nothing } from 'lit-html';
import { currentBall, recentBalls } from '../parts/ball.js';
import { board } from '../parts/board.js';
import { byHand, callCount, lastCallTold } from '../parts/calls.js';
import { card } from '../parts/card.js';
import { gameOf, isList, itemOf } from '../parts/decks.js';
import { apart, gameName, sheetColour, stageFacts } from '../parts/game.js';
import { interlude, picture } from '../parts/interlude.js';
import { calledItems } from '../parts/item-board.js';
import { newsLine } from '../parts/news.js';
import { patternPicture } from '../parts/pattern.js';
import { qrCode } from '../parts/qr.js';
import { bingoBanner, confetti, verdictLine } from '../parts/win.js';
import { redraw } from '../platform/drawing.js';
import { marked, message, worded } from '../platform/language/words.js';

/** @import { AudienceView, CheckedCard, InvitationView, RoomView, WinnersView } from '#engine' */

/** @param {CheckedCard} checked */
const checkedCard = (checked) => html`
  <section class="spotlight checked ${checked.ruling ? '' : 'withheld'}" aria-label=${message('checked-card')}>
    ${checked.ruling && card(checked.card, { missing: true, bare: true })}
    <div>
      <h2><bdi>${checked.card.holder ?? (checked.card.book ? message('book-number', { book: `${checked.card.book}` }) : message('card-named', { card: `${checked.card.id}` }))}</bdi></h2>
      ${checked.ruling && verdictLine(checked.ruling)}
      <p>${checked.ruling ? worded(checked.ruling.told) : message('told-after-answer')}</p>
    </div>
  </section>`;

/** @type {(winners: WinnersView, isSeveral: boolean) => unknown} */
const winnersShown = ({ shown, count }, isSeveral) => html`
  <section class="spotlight won" aria-label=${message('winners')}>
    ${bingoBanner(shown.some(({ jackpot }) => jackpot))}
    <ul data-count=${Math.min(shown.length, 4)}>
      ${shown.slice(0, 4).map(
        (winner) => html`<li>
          ${winner.card ? card(winner.card, { bare: true }) : nothing}
          <p>${isSeveral ? marked('winner-of', { pattern: apart(winner.pattern), winner: apart(winner.who) }) : apart(winner.who)}${winner.gets && html` <strong>${worded(winner.gets)}</strong>`}</p>
        </li>`,
      )}
    </ul>
    ${count > 4 ? html`<p>${message('more-winners', { count: count - 4 })}</p>` : nothing}
  </section>`;

/** @param {RoomView} room */
const comingUp = (room) => html`
  <section class="spotlight coming" aria-label=${message('next-game')}>
    <p>${message('next-game')}</p>
    <h2 class=${gameName(room).length > 30 ? 'long' : ''}><bdi>${gameName(room)}</bdi></h2>
    <ol class=${room.stages.length > 4 ? 'long' : ''}>
      ${room.stages.map(({ title, prize, jackpot }) => html`<li>${worded(title)} <strong>${jackpot && prize ? message('jackpot-or-else', { jackpot, prize }) : worded(jackpot ?? prize ?? '')}</strong></li>`)}
    </ol>
    <p>${room.sheet && html`${sheetColour(room.sheet)} · `}${message('eyes-down')}</p>
  </section>`;

/** @param {InvitationView | undefined} invitation */
const wayIn = (invitation) =>
  invitation?.links &&
  html`<section class="way-in" aria-label=${message('how-to-join')}>
    <p>${message('scan-to-play')}</p>
    ${invitation.links.qr && qrCode(invitation.links.qr, message('room-qr'))}
    ${invitation.is_typable ? html`<p class="typed">${marked('type-code', { code: html`<strong>${invitation.code}</strong>` }, { page: invitation.page.replace(/^https:\/\//, '') })}</p>` : nothing}
  </section>`;

/** @param {RoomView} room */
function centre(room) {
  if (room.winners) return winnersShown(room.winners, room.open > 1);
  if (room.checked) return checkedCard(room.checked);
  if (room.calls.length === 0) return comingUp(room);
  return isList(room.shape) ? calledItems(room) : board(room);
}

/** Under the board: who has won, or else what came before the current ball. @param {RoomView} room */
function footer(room) {
  if (room.winners && room.next)
    return html`<p class="next">${marked('next-named', { name: apart(room.next) })}</p>`;
  const last = room.calls.at(-1);
  const clue = last && !room.is_riddle && itemOf(room.shape, last)?.clue;
  const news = room.winners ? [] : room.news.slice(-2);
  const lines = news.map((win) => html`<li><bdi>${newsLine(win)}</bdi></li>`);
  const before = isList(room.shape)
    ? clue && html`<p class="next"><bdi>${clue}</bdi></p>`
    : recentBalls(room);
  const isFresh = news.some(({ is_new }) => is_new);
  return html`${(!isFresh && before) || nothing}${news.length > 0 ? html`<ul class="news" aria-label=${message('winners')}>${lines}</ul>` : nothing}`;
}

/** @type {(room: RoomView, invitation: InvitationView | undefined) => unknown} */
function game(room, invitation) {
  const won = room.news.filter(({ is_new }) => is_new);
  return html`
      <section class="now" aria-label=${message('current-ball')}>
        ${currentBall(room, room.is_riddle)}
        <p class="count">${callCount(room)}</p>
        ${byHand(room)}
      </section>
      <div class="centre ${invitation?.links ? 'inviting' : ''}">${centre(room)}${wayIn(invitation)}</div>
      <section class="target" aria-label=${message('what-wins')}>
        ${room.open > 1 ? nothing : patternPicture(room.shape, room.pattern, true)}<div>${stageFacts(room)}</div>
      </section>
      <div class="recent-calls">${footer(room)}</div>
      ${room.winners || won.length > 0 ? confetti() : nothing}
      <p class="unseen" role="status">
        ${won.length > 0 ? won.map(newsLine).join('. ') : lastCallTold(room)}
      </p>`;
}

/**
 * @param {AudienceView} view
 * @param {unknown} [warning] Why it may not be up to date.
 */
export function audienceScreen(view, warning) {
  const [room, invitation] = [view.room, view.live?.invitation];
  const { logo, colour, house_rules } = room.cause;
  return html`
    <main
      class="audience ${colour ? 'coloured' : ''} ${house_rules ? 'ruled' : ''}"
      data-balls=${gameOf(room.shape)}
      .style=${colour ? `--cause: ${colour[0]}; --on-cause: ${colour[1]}` : ''}
    >
      <header class=${`${room.title ?? ''}${gameName(room)}`.length > 100 ? 'long' : ''}>
        ${picture(logo, 'logo')}
        <h1><bdi>${room.title ?? 'Bingo Hall'}</bdi></h1>
        <p><bdi>${room.interlude ? nothing : gameName(room)}</bdi></p>
        ${warning ?? (invitation?.is_typable && !invitation.links ? html`<p class="room-code">${message('join-with', { code: invitation.code })}</p>` : nothing)}
        ${document.fullscreenElement ? nothing : html`<p class="tip">${message('full-screen')}</p>`}
      </header>
      ${room.interlude ? interlude(room, room.interlude, wayIn(invitation)) : game(room, invitation)}
      ${house_rules && html`<p class="house-rules"><bdi>${house_rules}</bdi></p>`}
    </main>`;
}

export function fillScreenOnRequest() {
  const fill = () => document.documentElement.requestFullscreen?.().catch(() => {});
  addEventListener('click', fill);
  addEventListener('keydown', ({ key }) => key.toLowerCase() === 'f' && fill());
  document.addEventListener('fullscreenchange', redraw);
}
