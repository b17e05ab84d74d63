// The evening: its programme, and the report of what was played and paid.

import { html, nothing } from 'lit-html';
import { checkField, isRefused, textField } from '../../parts/form.js';
import { patternPicture } from '../../parts/pattern.js';
import { counted, localDate } from '../../parts/words.js';
import { datedName } from '../../platform/files/download.js';
import { pickFiles } from '../../platform/files/picker.js';
import { preferences } from '../../platform/preferences.js';
import { eventually } from '../../platform/workers/background.js';
import { endGame, saveFile } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { confirm } from '../controls/confirm.js';
import { openDialog } from '../controls/dialog.js';
import { settingField } from '../controls/setting-fields.js';
import { press, run } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { priceField } from '../players/door.js';
import { printBooks } from '../players/print.js';
import { editPlan } from '../rules/rules.js';
import { state } from '../state.js';
import { planGames } from './planning.js';

/** @import { PlanView, ReportGame } from '#engine' */

const shown = { all: false, books: '' };

/** @type {(plan: PlanView, place: number, plans: PlanView[]) => unknown} */
function planRow(plan, place, plans) {
  const { name } = plan;
  return html`
    <li>
      <span class="pictures">${plan.patterns.slice(0, 3).map((pattern) => patternPicture(plan.shape, pattern))}</span>
      <div class="grow">
        <strong>${place + 1}. <bdi>${plan.name}</bdi></strong>
        ${plan.started ? html`<span class="tag ${plan.playing ? 'gold' : ''}">${plan.playing ? 'Playing' : 'Played'}</span>` : nothing}
        <p class="hint">${plan.text}</p>
      </div>
      <div class="row tight">
        <button aria-label="Play ${plan.name}" @click=${() => endGame({ play: name })}>Play</button>
        <button class="quiet" aria-label="Edit ${plan.name}" @click=${() => editPlan(plan)}>✎</button>
        ${commandButton('↑', { moveGame: { name, to: place } }, { kind: 'quiet', name: `Move ${plan.name} up`, disabled: place === 0 })}
        ${commandButton('↓', { moveGame: { name, to: place + 2 } }, { kind: 'quiet', name: `Move ${plan.name} down`, disabled: place === plans.length - 1 })}
        ${commandButton('✕', { removeGame: name }, { kind: 'quiet', name: `Remove ${plan.name}` })}
      </div>
    </li>`;
}

async function loadPlanner() {
  const asked = { planner: { books: shown.books, pace: preferences.pace } };
  const [door, job] = await Promise.all([ask('door', { search: '', page: 0 }), ask('job', asked)]);
  return { door, job };
}

async function load() {
  const [plans, played] = await Promise.all([ask('programme'), ask('report', { all: shown.all })]);
  const [planning, lastCall] = await Promise.all([
    plans.length > 0 && loadPlanner(),
    played.games.length > 0 && ask('lastCall'),
  ]);
  return { plans, planning, played, lastCall };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/**
 * How long the evening will be, how many books must sell, and the way to print them.
 * @param {Awaited<ReturnType<typeof loadPlanner>>} planning
 */
function planner({ door: { book_price, mismatches }, job }) {
  const text = isRefused(job) ? job.refused : eventually(job, 'reply', undefined).result?.text;
  return html`
    ${mismatches.map((text) => html`<p class="caution">${text}</p>`)}
    <div class="row">
      ${textField('Books expected', shown, 'books', { numeric: true, hint: `${state.desk.books || 100}` })}
      ${priceField('A book costs', 'book', book_price)}
      <button @click=${() => printBooks(undefined, shown.books)}>Print books</button>
    </div>
    <p class="planner" role="status">${text ?? '…'}</p>`;
}

/** @param {Loaded} loaded */
function programme({ plans, planning }) {
  return html`
    <section class="panel stack programme">
      <div class="row apart"><h2>Programme</h2><div class="row"><button @click=${planGames}>Plan several</button><button class="primary" @click=${() => editPlan()}>Plan a game</button></div></div>
      ${plans.length === 0 ? html`<p class="hint">Plan the games with their stages and prizes, and the desk will take you through them.</p>` : html`<ol class="rows">${plans.map(planRow)}</ol>`}
      ${planning ? planner(planning) : nothing}
      <div class="row">
        ${settingField('Currency sign', 'currency', state.desk.settings.currency, 'None')}
        ${commandButton('Save for next time', { export: { what: 'programme', file: 'programme.txt' } }, { disabled: plans.length === 0 })}
        <button @click=${() => pickFiles(([name]) => press({ load: name }))}>Load a programme</button>
      </div>
    </section>`;
}

/** @type {(number: number, title: string) => Promise<void>} */
async function review(number, title) {
  const said = await run({ review: number });
  openDialog({ title, wide: true, body: () => html`<pre>${said?.text}</pre>` });
}

/** @param {ReportGame} game */
const gameReport = ({
  number,
  evening,
  place,
  name,
  rules,
  calls,
  separator,
  by_hand,
  taken_back,
  ended,
  payouts,
  unlisted,
}) => html`
  <article class="stack">
    <div class="row apart">
      <h3>${shown.all ? `Evening ${evening}, game` : 'Game'} ${place}${name && html`: <bdi>${name}</bdi>`} ${ended ? nothing : html`<span class="tag">Being played</span>`}</h3>
      <button class="link" aria-label="Review game ${place}" @click=${() => review(number, `Game ${place}`)}>Review</button>
    </div>
    <p>${rules}</p>
    <p class="hint">${counted(calls.length, 'call')}: ${calls.join(separator)}</p>
    ${by_hand && html`<p class="hint">Entered by hand: <bdi>${by_hand}</bdi></p>`}
    ${taken_back && html`<p class="hint">Drawn and taken back: <bdi>${taken_back}</bdi></p>`}
    ${
      payouts.length === 0
        ? html`<p>No winner.</p>`
        : html`<table class="figures">
            <thead><tr><th>Pattern</th><th>Winner</th><th>On call</th><th>Paid</th></tr></thead>
            <tbody>${payouts.map(({ pattern, to, call, paid }) => html`<tr><td>${pattern}</td><td><bdi>${to}</bdi></td><td>${call}</td><td>${paid}</td></tr>`)}</tbody>
          </table>`
    }
    ${unlisted ? html`<p class="hint">The CSV lists ${counted(unlisted, 'more payout')}.</p>` : nothing}
  </article>`;

async function newEvening() {
  const books = await ask('retiring');
  const { room, progress } = state.desk;
  const ending =
    room.calls.length > 0
      ? `This ends game ${room.game}, and clears the board. ${progress.unfinished ?? ''}`
      : '';
  confirm({
    title: 'Start a new evening?',
    text: `${ending} The programme and the report start afresh, from game 1. Players and cards stay, and so do the past games.${books ? ` Books ${books} will no longer win, sold or not, and the takings start afresh.` : ''}`,
    yes: 'New evening',
    command: 'newEvening',
  });
}

/** @param {Loaded} loaded */
function report({ played: { games, paid, remainder }, lastCall }) {
  const totals = html`
    <p class="total">Paid in all: <strong>${paid}</strong>${remainder && `. Left over from ties: ${remainder}`}</p>
    <p class="hint">${counted(games.length, 'game')}. The hall now has ${counted(state.desk.users, 'player')}, and ${counted(state.desk.cards, 'card')} in play.</p>`;
  return html`
    <section class="panel stack report">
      <h2>Report${state.desk.room.title && html`: <bdi>${state.desk.room.title}</bdi>`} ${lastCall && !shown.all ? html`<span class="hint">${localDate(lastCall)}</span>` : nothing}</h2>
      <div class="row no-print">
        <button ?disabled=${games.length === 0} @click=${() => print()}>Print the report</button>
        ${commandButton('Download CSV', { export: { what: { report: { all: shown.all } }, file: datedName('report', 'csv') } }, { disabled: games.length === 0 })}
        <button @click=${saveFile}>Save a file</button>
        <button @click=${newEvening}>New evening</button>
        ${checkField('Earlier evenings too', shown.all, (all) => Object.assign(shown, { all }))}
      </div>
      ${games.length === 0 ? html`<p class="hint">Each game is listed here with its calls, winners and payouts.</p>` : totals}
      ${games.map(gameReport)}
    </section>`;
}

/** @param {Loaded} loaded */
const draw = (loaded) => html`<div class="columns">${programme(loaded)}${report(loaded)}</div>`;

export const eveningScreen = { load, draw };
