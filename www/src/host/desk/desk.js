// The caller's desk: the ball, the board and the controls.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ballName, currentBall, recentBalls } from '../../parts/ball.js';
import { board } from '../../parts/board.js';
import { gameOf, isList, itemOf } from '../../parts/decks.js';
import { typedIn } from '../../parts/form.js';
import { gameName, stageFacts } from '../../parts/game.js';
import { itemBoard, itemsBuilt } from '../../parts/item-board.js';
import { patternPicture } from '../../parts/pattern.js';
import { mediaLoaded } from '../../platform/media/urls.js';
import { prefer, preferences } from '../../platform/preferences.js';
import { voiceProblem } from '../../platform/speech/voice.js';
import { call, drawOrMoveOn, nextGame, nextStage, toggleAuto, toggleVoice } from '../caller/actions.js';
import { repeatCall } from '../caller/announcer.js';
import { isPlaying, soundProblem, stopSound } from '../caller/sound.js';
import { commandButton } from '../controls/button.js';
import { confirm } from '../controls/confirm.js';
import { toUndo, undoButtons } from '../controls/undo.js';
import { press } from '../hall/hall.js';
import { choosePattern, showPositions } from '../rules/patterns.js';
import { editRules } from '../rules/rules.js';
import { state } from '../state.js';
import { mendCall, showCalls } from './calls.js';
import { entry, loadOffers } from './entry.js';
import { invitation, loadInvitation } from './invitation.js';
import { liveLine } from './shouts.js';
import { loadSpares, standing } from './standing.js';

const PACES = [3, 4, 5, 6, 8, 10, 12, 15, 20, 30];

function autoCall() {
  const { autoDue, autoPaused } = state;
  const left = autoDue === undefined ? 0 : Math.max(0, autoDue - performance.now()) / 1000;
  const paces = [...new Set([...PACES, preferences.pace])].sort((a, b) => a - b);
  /** @param {Event} event */
  const setPace = (event) =>
    autoDue === undefined
      ? prefer({ pace: Number(typedIn(event)) })
      : press({ auto: { pace: Number(typedIn(event)) } });
  return html`
    <div class="auto">
      <button class=${autoDue === undefined ? '' : 'running'} .style=${`--left: ${left / preferences.pace}`} @click=${toggleAuto}>
        ${autoDue === undefined ? (autoPaused ? 'Resume auto' : 'Auto-call') : html`Pause <span role="timer">${Math.ceil(left)} s</span>`}
      </button>
      <select aria-label="Seconds between calls" @change=${setPace}>
        ${paces.map((pace) => html`<option value=${pace} .selected=${pace === preferences.pace}>${pace} s</option>`)}
      </select>
      <button aria-pressed=${preferences.speak} @click=${toggleVoice}>Voice</button>
    </div>
    <p class="aside" role="status">${autoPaused && `Auto-call paused: ${autoPaused}.`} ${preferences.speak ? voiceProblem() : nothing}</p>`;
}

/** The clue or the sound of the last call, and the way to give the room its answer. */
function riddle() {
  const { shape, calls, is_riddle } = state.desk.room;
  const { clue, sound } = itemOf(shape, calls.at(-1) ?? 0) ?? {};
  if (!clue && !sound) return nothing;
  return html`
    <div class="riddle">
      ${clue ? html`<p>Clue: <strong><bdi>${clue}</bdi></strong></p>` : nothing}
      ${sound ? html`<button @click=${isPlaying() ? stopSound : repeatCall}>${isPlaying() ? 'Stop' : 'Play again'}</button>` : nothing}
      ${commandButton(is_riddle ? 'Reveal' : 'Revealed', 'showAnswer', { disabled: !is_riddle })}
      ${sound && soundProblem() ? html`<p class="aside" role="alert">${soundProblem()}</p>` : nothing}
    </div>`;
}

/** @param {string | undefined} undo */
function caller(undo) {
  const { room, left } = state.desk;
  const step = state.desk.progress.step?.label;
  return html`
    <section class="caller stage" aria-label="Calling">
      ${currentBall(room)}
      <div class="so-far">
        <p class="count">
          ${room.calls.length > 0 ? html`<button class="link" @click=${showCalls}>Call <strong>${room.calls.length}</strong></button>` : 'No calls yet'}
          ${preferences.speak && room.calls.length > 0 ? html`<button class="again" @click=${repeatCall}>Say again</button>` : nothing}
          <span>${left} left</span>
        </p>
        ${recentBalls(room)}
        ${riddle()}
      </div>
      <div class="controls">
        <button class="primary draw ${step ? 'step' : ''}" @click=${drawOrMoveOn}>${step ?? 'Draw'}</button>
        ${undoButtons(undo)}
        ${autoCall()}
        ${liveLine()}
      </div>
    </section>`;
}

function target() {
  const { room } = state.desk;
  const isLast = room.stage + room.open === room.stages.length;
  return html`
    <section class="panel target" aria-labelledby="game-name">
      <div class="row apart tight">
        <h2 id="game-name"><bdi>${gameName(room)}</bdi></h2>
        <button @click=${nextGame}>${state.desk.progress.is_next_planned ? 'Next game' : 'New game'}</button>
      </div>
      <div class="what-wins">
        ${room.open > 1 ? nothing : html`<button class="quiet" title="Show every position" @click=${showPositions}>${patternPicture(room.shape, room.pattern, true)}</button>`}
        <div class="grow">${stageFacts(room, state.desk.won_by)}</div>
      </div>
      <div class="row">
        ${room.open > 1 ? nothing : html`<button @click=${() => choosePattern()}>Pattern</button>`}
        <button @click=${editRules}>Stages & prizes</button>
        ${room.stage > 0 ? commandButton('‹ Stage', 'previousStage', { name: 'Back a stage' }) : nothing}
        ${isLast || state.desk.progress.phase === 'stage-won' ? nothing : html`<button aria-label="Skip to the next stage" @click=${nextStage}>Stage ›</button>`}
      </div>
    </section>`;
}

/** @param {number} number */
function choose(number) {
  const { calls, wild, shape } = state.desk.room;
  const mark = () => call({ mark: number }, { tell: wild.includes(number) });
  if (calls.includes(number)) return mendCall(number);
  if (!state.desk.is_drawing) return mark();
  // On a tablet the board is most of the screen, and a stray touch must not call a ball.
  confirm({
    title: `Call ${ballName(shape, number)} by hand?`,
    text: `The ${isList(shape) ? 'items' : 'balls'} of this game are being drawn for you.`,
    yes: 'Call it',
    command: mark,
  });
}

/** With cards in play, a call asks nothing here: all of it is in `state.desk`. */
async function load() {
  const isDealt = state.desk.cards > 0 || Boolean(state.desk.winners);
  const [undo, offered, spares, invited] = await Promise.all([
    toUndo(),
    loadOffers(),
    isDealt ? loadSpares() : 0,
    !isDealt && loadInvitation(),
  ]);
  return { undo, offered, spares, invited };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function draw({ undo, offered, spares, invited }) {
  const { room, cards } = state.desk;
  return html`
    <div class="desk ${cards > 0 ? 'dealt' : ''}" data-balls=${gameOf(room.shape)}>
      ${caller(undo)}
      <div class="board-place stage">
        <div>${guard([room, mediaLoaded(), itemsBuilt(room)], () => (isList(room.shape) ? itemBoard : board)(room, choose))}</div>
      </div>
      ${target()}
      ${entry(offered)}
      ${invited ? invitation(invited) : standing(spares)}
    </div>`;
}

export const deskScreen = { load, draw };
