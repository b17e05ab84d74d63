// The odds, in plain words and as a chart, starting from the hall's own cards and pattern.

import { html, nothing } from 'lit-html';
import { isRefused, problem, selectField, submit, textField, untipped } from '../../parts/form.js';
import { hasCaller } from '../../parts/race.js';
import { redraw } from '../../platform/drawing.js';
import { download } from '../../platform/files/download.js';
import { say, sayWith } from '../../platform/language/say.js';
import { figures, percent } from '../../platform/language/words.js';
import { preferences } from '../../platform/preferences.js';
import { eventually } from '../../platform/workers/background.js';
import { Helper } from '../../platform/workers/helper.js';
import { afterEachTurn, press } from '../hall/hall.js';
import { ask, askThen } from '../hall/questions.js';
import { dropSimulations } from '../jobs/jobs.js';
import { patternChoices } from '../rules/game-deck.js';
import { state } from '../state.js';
import { chart, distribution } from './chart.js';

/** @import { Forecast, OddsAnswer, PageJob, SimSummary } from '#engine' */

/** An empty field follows the hall. */
const form = { cards: '', pattern: '', pace: '', holding: '', nights: '10', games: '100000', seed: '' };
/** The latest simulation's job, the room that it was started for, and its seed. */
let simulated = {
  job: /** @type {PageJob['json']} */ (''),
  room: '',
  seed: /** @type {number | undefined} */ (undefined),
};

/** The patterns, and the one that `odds` takes when it is told none. */
async function loadPatterns() {
  const [all, job] = await Promise.all([
    ask('patterns', { search: '' }),
    ask('job', { odds: { cards: '1' } }),
  ]);
  return { all, usual: (!isRefused(job) && job.asked?.pattern) || state.desk.room.pattern.name };
}

/** @typedef {Awaited<ReturnType<typeof loadPatterns>>} Patterns */

/** @param {Patterns} patterns */
function room({ all, usual }) {
  const cards = form.cards.trim() || `${state.desk.counting || 100}`;
  const pattern = all.some(({ name }) => name === form.pattern) ? form.pattern : usual;
  const { balls, rows, free } = state.desk.room.shape;
  return { cards, pattern, key: `${balls} ${rows} ${free} ${cards} ${pattern}` };
}

// The screen turns to all that the latest `sim` or `odds` asked, whether it was typed or clicked.
afterEachTurn(({ outcome }) => {
  const jobs = outcome?.effects.flatMap((effect) => (effect.effect === 'job' ? effect.job : []));
  const job = jobs?.findLast(({ asked }) => asked);
  if (!job?.asked) return;
  const { asked } = job;
  if (asked.games) state.simulation = undefined;
  askThen(loadPatterns, (patterns) => turnTo(asked, job, patterns));
});

/** @type {(asked: NonNullable<PageJob['asked']>, job: PageJob, patterns: Patterns) => void} */
function turnTo({ cards, pattern, pace, holding, one_in, games, seed }, job, patterns) {
  redraw();
  if (`${cards}` !== room(patterns).cards) form.cards = `${cards}`;
  if (pattern !== room(patterns).pattern) form.pattern = pattern;
  if (pace) form.pace = `${pace}`;
  if (one_in) form.nights = `${one_in}`;
  if (holding || job.kind === 'odds') form.holding = `${holding ?? ''}`;
  if (!games) return;
  form.games = `${games}`;
  if (form.seed.trim()) form.seed = `${seed}`;
  simulated = { job: job.json, room: room(patterns).key, seed };
}

/** @param {Patterns} patterns */
function simulate(patterns) {
  const { cards, pattern } = room(patterns);
  dropSimulations();
  press({ sim: { cards, games: form.games, pattern, seed: form.seed } });
}

/** @type {(job: PageJob, tally?: string) => Promise<void>} */
async function downloadCsv(job, tally) {
  const helper = new Helper('odds');
  download('odds.csv', await helper.call(job, 'csv', tally, simulated.seed).finally(() => helper.stop()));
}

/** How the figures were found. @param {Forecast} forecast */
function basis({ exact, games, cards }) {
  const method = exact ? say('odds-exact') : say('odds-simulated-from', { count: games });
  return sayWith('odds-basis', { method: html`<span class="tag gold">${method}</span>`, count: cards });
}

/** @param {Forecast} forecast */
const averageOf = ({ exact, mean, tie }) =>
  sayWith(exact ? 'odds-exact-average' : 'odds-estimated-average', {
    mean: html`<strong>${figures(mean, 2)}</strong>`,
    ties: html`<strong>${percent(tie)}</strong>`,
  });

/** Sentences, some of them the engine's, as one paragraph. @param {(string | undefined)[]} sentences */
const paragraph = (sentences) => sentences.map((sentence) => untipped(sentence ?? '')).join(' ');

/** @param {OddsAnswer | undefined} answer */
function answers(answer) {
  /** @type {(question: string, text: unknown, field?: unknown) => unknown} */
  const one = (question, text, field) =>
    html`<li class="panel"><h3>${question}</h3><p>${text ?? '…'}</p>${field}</li>`;
  const mean =
    answer &&
    paragraph([
      say('odds-about-calls', { mean: figures(answer.forecast.mean, 1) }),
      ...answer.later,
      answer.length,
      answer.programme,
    ]);
  const ties =
    answer &&
    paragraph([
      answer.ties,
      say('odds-mean-winners', { mean: figures(answer.forecast.expected_winners, 2) }),
    ]);
  return html`
    <ul class="answers">
      ${one(say('odds-how-long'), mean, textField(say('odds-pace'), form, 'pace', { numeric: true, hint: `${preferences.pace}` }))}
      ${one(say('odds-how-often-shared'), ties)}
      ${one(say('odds-what-limit'), answer && paragraph([answer.jackpot]), textField(say('odds-one-night-in'), form, 'nights', { numeric: true }))}
      ${one(say('odds-my-chance'), answer && paragraph([answer.holding]), textField(say('odds-cards-held'), form, 'holding', { numeric: true, hint: '1' }))}
    </ul>`;
}

/** @param {SimSummary} summary */
const simulationFigures = ({ games, min, max, average, interval, tie, lines }) => html`
  <dl class="facts">
    <div><dt>${say('odds-games-simulated')}</dt><dd>${figures(games)}</dd></div>
    <div><dt>${say('odds-minimum')}</dt><dd>${min}</dd></div>
    <div><dt>${say('odds-maximum')}</dt><dd>${max}</dd></div>
    <div><dt>${say('odds-average')}</dt><dd>${figures(average, 2)}</dd></div>
    ${interval ? html`<div><dt>${say('odds-interval')}</dt><dd>${figures(interval[0], 2)}–${figures(interval[1], 2)}</dd></div>` : nothing}
    <div><dt>${say('odds-seed')}</dt><dd>${simulated.seed}</dd></div>
    <div><dt>${say('odds-ties')}</dt><dd>${percent(tie)}</dd></div>
    ${lines ? html`<div><dt>${say('odds-kinds-of-line')}</dt><dd>${[lines.rows, lines.columns, lines.diagonals].map((share) => percent(share)).join(', ')}</dd></div>` : nothing}
  </dl>`;

/** @type {(forecast: Forecast, summary?: SimSummary) => unknown} */
const table = (forecast, summary) => html`
  <details>
    <summary>${say('odds-table')}</summary>
    <table class="figures">
      <thead><tr><th>${say('odds-table-call')}</th><th>${say('odds-won-on')}</th><th>${say('odds-won-by')}</th>${summary && html`<th>${say('odds-simulated-on')}</th>`}</tr></thead>
      <tbody>
        ${distribution(forecast, summary).map(({ call, on, by, simulated }) => html`<tr><td>${call}</td>${[on, by, simulated].map((chance) => (chance === undefined ? nothing : html`<td>${figures(chance * 100, 3)}%</td>`))}</tr>`)}
      </tbody>
    </table>
  </details>`;

/** @param {PageJob | import('#engine').Refused | false} job */
function chances(job) {
  if (!job || isRefused(job)) return nothing;
  const { result, error } = eventually(job, 'chances');
  return html`
    <section class="panel stack">
      <h2>${say('chances-from-here')} <span class="hint">${say('chances-after-calls', { count: state.desk.room.calls.length })}</span></h2>
      ${error && problem(error)}
      <ol class="chances">${result?.best.map(([holder, chance, text]) => html`<li .style=${`--share: ${chance}`}><bdi>${holder}</bdi><strong>${text}</strong></li>`)}</ol>
      <p class="hint">${result ? paragraph(result.notes) : say('chances-to-come')}</p>
    </section>`;
}

async function load() {
  const patterns = await loadPatterns();
  const { cards, pattern } = room(patterns);
  const options = {
    pace: form.pace.trim() || `${preferences.pace}`,
    holding: form.holding.trim() || '1',
    one_in: form.nights.trim() || '10',
  };
  const [job, fromHere] = await Promise.all([
    ask('job', { odds: { cards, pattern, ...options } }),
    state.desk.room.calls.length > 0 && ask('job', 'chances'),
  ]);
  return { patterns, job, fromHere };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function draw({ patterns, job, fromHere }) {
  const { cards, pattern, key } = room(patterns);
  const { result: answer, error } = isRefused(job)
    ? { result: undefined, error: job.refused }
    : eventually(job, 'odds');
  const simulation =
    simulated.room === key && state.simulation?.job === simulated.job ? state.simulation : undefined;
  const forecast = answer?.forecast;
  if (!hasCaller(state.desk.room)) return html`<p class="empty">${error}</p>`;
  return html`
    <div class="row">
      ${textField(say('odds-cards-in-room'), form, 'cards', { numeric: true, hint: cards })}
      ${selectField(say('odds-pattern'), pattern, patternChoices(patterns.all, pattern), (name) =>
        Object.assign(form, { pattern: name }),
      )}
      <p class="grow">
        ${forecast && basis(forecast)}
        ${answer && paragraph(answer.caveats)}
      </p>
    </div>
    ${error && problem(error)}
    ${answers(answer)}
    <div class="columns wide-first">
      <section class="panel stack">
        <h2>${say('odds-when-it-ends')}</h2>
        ${forecast ? [chart(forecast, simulation?.summary), table(forecast, simulation?.summary)] : html`<p class="hint">${say('odds-chart-to-come')}</p>`}
      </section>
      <div class="stack">
        <form class="panel stack" @submit=${submit(() => simulate(patterns))}>
          <h2>${say('odds-simulate-it')}</h2>
          <div class="row">
            ${textField(say('odds-games'), form, 'games', { numeric: true, required: true })}
            ${textField(say('odds-seed'), form, 'seed', { numeric: true, hint: say('odds-any-seed') })}
            <button class="primary">${say('odds-simulate')}</button>
          </div>
          ${simulation && simulationFigures(simulation.summary)}
          ${forecast && !isRefused(job) ? html`<div class="row apart"><p>${averageOf(forecast)}</p><button type="button" @click=${() => downloadCsv(job, simulation?.tally)}>${say('download-csv')}</button></div>` : nothing}
        </form>
        ${chances(fromHere)}
      </div>
    </div>`;
}

export const oddsScreen = { load, draw };
