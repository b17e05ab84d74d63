// The evening: its programme, and the report of what was played and paid.

import { html, nothing } from 'lit-html';
import { caution, checkField, isRefused, textField, untipped } from '../../parts/form.js';
import { patternPicture } from '../../parts/pattern.js';
import { datedName } from '../../platform/files/download.js';
import { pickFiles } from '../../platform/files/picker.js';
import { say, sayWith } from '../../platform/language/say.js';
import { message } from '../../platform/language/words.js';
import { preferences } from '../../platform/preferences.js';
import { eventually } from '../../platform/workers/background.js';
import { endGame, saveFile } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { confirm } from '../controls/confirm.js';
import { openDialog } from '../controls/dialog.js';
import { callingButton, nextStep } from '../controls/next.js';
import { dateField, settingField } from '../controls/setting-fields.js';
import { press, run } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { stockButtons } from '../players/door/cards.js';
import { bookPriceField } from '../players/door/prices.js';
import { printBooks } from '../players/print-order.js';
import { editPlan } from '../rules/rules.js';
import { state } from '../state.js';
import { loadPlanning, planMoreGames, planningForm, planningPreview } from './planning.js';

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
        ${plan.started ? html`<span class="tag ${plan.playing ? 'gold' : ''}">${say(plan.playing ? 'plan-is-playing' : 'plan-is-played')}</span>` : nothing}
        <p class="hint">${plan.text}</p>
      </div>
      <div class="row tight">
        <button aria-label=${say('play-plan-named', { name })} @click=${() => endGame({ play: name })}>${say('play-plan')}</button>
        <button class="quiet" aria-label=${say('edit-plan-named', { name })} @click=${() => editPlan(plan)}>✎</button>
        ${commandButton('↑', { moveGame: { name, to: place } }, { kind: 'quiet', name: say('move-plan-up', { name }), disabled: place === 0 })}
        ${commandButton('↓', { moveGame: { name, to: place + 2 } }, { kind: 'quiet', name: say('move-plan-down', { name }), disabled: place === plans.length - 1 })}
        ${commandButton('✕', { removeGame: name }, { kind: 'quiet', name: say('remove-plan-named', { name }) })}
      </div>
    </li>`;
}

async function loadPlanner() {
  const asked = { planner: { books: shown.books, pace: preferences.pace } };
  const door = await ask('door', { search: '', page: 0 });
  // An evening that goes by cards has no books to count, even before its stock has come.
  const isByCard = door.card_prices.length > 0 && state.desk.books === 0;
  return isByCard ? undefined : { door, job: await ask('job', asked) };
}

async function load() {
  const [plans, played] = await Promise.all([ask('programme'), ask('report', { all: shown.all })]);
  const [planning, unplanned, date] = await Promise.all([
    plans.length > 0 && state.desk.stock === 0 && loadPlanner(),
    plans.length === 0 && loadPlanning(),
    ask('date', undefined),
  ]);
  return { plans, planning, unplanned, played, date };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/**
 * How long the evening will be, and how many books must sell.
 * @param {NonNullable<Awaited<ReturnType<typeof loadPlanner>>>} planning
 */
function planner({ door: { book_price, mismatches }, job }) {
  const text = isRefused(job) ? job.refused : eventually(job, 'reply', undefined).result?.text;
  return html`
    ${mismatches.map(caution)}
    <div class="row">
      ${textField(say('books-expected'), shown, 'books', { numeric: true, hint: `${state.desk.books || 100}` })}
      ${bookPriceField(book_price)}
      ${dateField()}
    </div>
    <p class="planner" role="status">${untipped(text ?? '…')}</p>`;
}

const oneGameButton = () => html`<button @click=${() => editPlan()}>${say('plan-a-game')}</button>`;

const loadButton = () =>
  html`<button @click=${() => pickFiles(([name]) => press({ load: name }))}>${say('load-programme')}</button>`;

/** @param {Awaited<ReturnType<typeof loadPlanning>>} loaded */
const firstPlans = (loaded) => html`
  <div class="columns wide-first programme">
    <section class="panel stack"><h2>${say('plan-your-evening')}</h2>${planningForm(loaded)}</section>
    <section class="panel stack">
      <h2>${say('your-evening')}</h2>
      ${planningPreview(loaded)}
      <p class="hint">${say('change-each-later')}</p>
      <div class="row">${oneGameButton()}${loadButton()}</div>
    </section>
  </div>`;

/** Until the first ball of the evening. @param {Loaded} loaded */
function whatNext({ played }) {
  if (played.games.length > 0) return nothing;
  if (state.desk.cards > 0) return nextStep(say('next-call'), callingButton());
  /** @param {string} label */
  const door = (label) => html`<a class="button primary" href="#door">${label}</a>`;
  if (state.desk.books > 0) return nextStep(say('next-sell'), door(say('go-sell-books')));
  if (state.desk.stock > 0) return nextStep(say('next-sell-cards'), door(say('go-sell-cards')));
  const button = html`<button class="primary" @click=${() => printBooks(undefined, shown.books)}>${say('go-print-books')}</button>`;
  return nextStep(say('next-print'), html`${button}${stockButtons()}`);
}

/** @param {Loaded} loaded */
function programme({ plans, planning }) {
  return html`
    <section class="panel stack programme">
      <div class="row apart"><h2>${message('programme')}</h2><div class="row"><button @click=${planMoreGames}>${say('plan-several')}</button>${oneGameButton()}</div></div>
      <ol class="rows">${plans.map(planRow)}</ol>
      ${planning ? planner(planning) : html`<div class="row">${dateField()}</div>`}
      <div class="row">
        ${settingField(say('programme-currency-sign'), 'currency', state.desk.settings.currency, say('none-chosen'))}
        ${commandButton(say('save-programme'), { export: { what: 'programme', file: 'programme.txt' } })}
        ${loadButton()}
      </div>
    </section>`;
}

/** @type {(number: number, title: string) => Promise<void>} */
async function review(number, title) {
  const said = await run({ review: number });
  openDialog({
    title,
    wide: true,
    body: () => html`<pre>${untipped((said?.ok ? said.text : said?.brief) ?? '')}</pre>`,
  });
}

/** @type {(evening: number, heading: string) => unknown} */
const gameHeading = (evening, heading) =>
  html`<bdi>${shown.all ? say('report-evening-game', { evening: `${evening}`, game: heading }) : heading}</bdi>`;

/** Each winner signs for the thing that they take home. @param {ReportGame[]} games */
function collection(games) {
  const rows = games.flatMap(({ place, payouts }) =>
    payouts
      .filter(({ is_to_collect }) => is_to_collect)
      .map(
        ({ pattern, paid, gift, to }) =>
          html`<tr><td>${place}. ${pattern}</td><td><bdi>${paid}</bdi><br><bdi class="hint">${gift}</bdi></td><td><bdi>${to}</bdi></td><td></td></tr>`,
      ),
  );
  if (rows.length === 0) return nothing;
  return html`<article class="stack">
    <h3 id="collection">${say('report-collection')}</h3>
    <table class="figures collection" aria-labelledby="collection">
      <thead><tr><th>${say('planned-game')}</th><th>${say('rules-prize')}</th><th>${say('report-winner')}</th><th>${say('report-signature')}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </article>`;
}

/** @param {ReportGame} game */
const gameReport = ({
  number,
  evening,
  place,
  heading,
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
      <h3>${gameHeading(evening, heading)} ${ended ? nothing : html`<span class="tag">${say('evening-being-played')}</span>`}</h3>
      <button class="link" aria-label=${say('report-review-game', { game: `${place}` })} @click=${() => review(number, message('game', { number: `${place}` }))}>${say('report-review')}</button>
    </div>
    <p>${rules}</p>
    <p class="hint">${say('report-calls', { count: calls.length, calls: calls.join(separator) })}</p>
    ${by_hand && html`<p class="hint">${sayWith('evening-by-hand', { calls: html`<bdi>${by_hand}</bdi>` })}</p>`}
    ${taken_back && html`<p class="hint">${sayWith('evening-taken-back', { calls: html`<bdi>${taken_back}</bdi>` })}</p>`}
    ${
      payouts.length === 0
        ? html`<p>${say('evening-no-winner')}</p>`
        : html`<table class="figures">
            <thead><tr><th>${say('report-pattern')}</th><th>${say('report-winner')}</th><th>${say('report-on-call')}</th><th>${say('evening-paid')}</th></tr></thead>
            <tbody>${payouts.map(({ pattern, to, call, paid }) => html`<tr><td>${pattern}</td><td><bdi>${to}</bdi></td><td>${call}</td><td>${paid}</td></tr>`)}</tbody>
          </table>`
    }
    ${unlisted ? html`<p class="hint">${say('report-unlisted', { count: unlisted })}</p>` : nothing}
  </article>`;

async function newEvening() {
  const books = await ask('retiring');
  const { room, progress } = state.desk;
  const ending = [
    say('new-evening-ends-game', { game: `${room.game}` }),
    untipped(progress.unfinished ?? ''),
  ];
  const sentences = [
    ...(room.calls.length > 0 ? ending : []),
    say('new-evening-explained'),
    books && say('new-evening-retires-books', { books }),
  ];
  confirm({
    title: say('ask-new-evening'),
    text: sentences.filter(Boolean).join(' '),
    yes: say('start-new-evening'),
    command: 'newEvening',
  });
}

/** @param {Loaded} loaded */
function report({ played: { games, paid, remainder }, date }) {
  const { title } = state.desk.room;
  const sum = html`<strong>${paid}</strong>`;
  const totals = html`
    <p class="total">${remainder ? sayWith('evening-paid-and-left', { sum, remainder }) : sayWith('report-paid-in-all', { sum })}</p>
    <p class="hint">${say('report-counts', { games: games.length, players: state.desk.users, cards: state.desk.cards })}</p>`;
  return html`
    <section class="panel stack report">
      <h2>${title ? sayWith('report-titled', { title: html`<bdi>${title}</bdi>` }) : say('report-heading')} ${date && !shown.all ? html`<span class="hint">${date}</span>` : nothing}</h2>
      <div class="row no-print">
        ${games.length > 0 ? html`<button @click=${() => print()}>${say('print-the-report')}</button>${commandButton(say('download-csv'), { export: { what: { report: { all: shown.all } }, file: datedName('report', 'csv') } })}` : nothing}
        <button @click=${saveFile}>${say('save-a-file')}</button>
        <button @click=${newEvening}>${say('start-new-evening')}</button>
        ${checkField(say('report-earlier-too'), shown.all, (all) => Object.assign(shown, { all }))}
      </div>
      ${games.length === 0 ? html`<p class="hint">${say('evening-is-empty')}</p>` : totals}
      ${collection(games)}
      ${games.map(gameReport)}
    </section>`;
}

/** @param {Loaded} loaded */
function draw(loaded) {
  const { unplanned, played } = loaded;
  if (!unplanned)
    return html`${whatNext(loaded)}<div class="columns wide-first">${programme(loaded)}${report(loaded)}</div>`;
  // Whoever has played without a plan comes for the report.
  if (played.games.length > 0) return html`${report(loaded)}${firstPlans(unplanned)}`;
  return html`${firstPlans(unplanned)}${state.desk.is_untouched ? nothing : report(loaded)}`;
}

export const eveningScreen = { load, draw };
