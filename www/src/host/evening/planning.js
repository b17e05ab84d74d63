// Planning an evening of like games at once. Each can be changed afterwards.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { isRefused, problem, selectField, submit, textField, typedIn } from '../../parts/form.js';
import { redraw } from '../../platform/drawing.js';
import { say } from '../../platform/language/say.js';
import { message } from '../../platform/language/words.js';
import { openDialog, pressAndClose } from '../controls/dialog.js';
import { ask, askThen } from '../hall/questions.js';
import { gameOnTheDesk, gameQuestion, loadGames } from '../rules/game-choice.js';
import { patternChoices } from '../rules/game-deck.js';
import { newStage } from '../rules/rules.js';
import { state, update } from '../state.js';

/** @import { RulesForm } from '#engine' */

/** What a game is usually played on for. */
const LATER = ['double-line', 'coverall', 'full-house'];

/** Until the host chooses, the games are like the one on the desk. */
const blank = () => ({
  title: '',
  rules: /** @type {RulesForm | undefined} */ (undefined),
  count: '',
  prizes: '',
  price: '',
});
const form = blank();

const rulesNow = () => form.rules ?? state.desk.rules;

/** @param {(rules: RulesForm) => unknown} change */
function changeRules(change) {
  form.rules = structuredClone(rulesNow());
  change(form.rules);
  redraw();
}

/** Loto and tombola are played on cards that last the evening, and not on a book's coloured sheets. */
async function isByCard() {
  const { deck, stages } = rulesNow();
  const patterns = await ask('patterns', { search: '', deck });
  const isLoto = patterns.some(({ name, is_shouted }) => is_shouted && name === stages[0].pattern);
  return state.desk.books === 0 && (isLoto || state.desk.stock > 0);
}

/** A game is named after its sheet's colour or its number, unless the list names it. */
async function planned() {
  const rules = rulesNow();
  const [listed, programme, inks, byCard] = await Promise.all([
    ask('prizeList', {
      list: form.prizes,
      games: form.count,
      stages: rules.stages.map(({ pattern }) => pattern),
    }),
    ask('programme'),
    ask('colours'),
    isByCard(),
  ]);
  if (isRefused(listed)) return listed;
  /** @param {number} place */
  const usualName = (place) =>
    message(byCard ? 'game' : inks[place % inks.length], { number: place + 1 }, state.desk.room.language);
  const taken = new Set(programme.map(({ name }) => name.toLowerCase()));
  return listed.map((game, place) => {
    const wanted = game.name || usualName(programme.length + place);
    let name = wanted;
    for (let turn = 2; taken.has(name.toLowerCase()); turn++) name = `${wanted} ${turn}`;
    taken.add(name.toLowerCase());
    const stages = rules.stages.map(({ pattern, and }, stage) => ({
      ...newStage(pattern),
      and,
      ...game.prizes[stage],
    }));
    return { name, rules: { deck: rules.deck, stages, wild: '', only: '', no_caller: rules.no_caller } };
  });
}

/** All are read first, so that a slip in the last game does not leave the others planned. */
async function commands() {
  const plans = await planned();
  if (isRefused(plans)) return { all: [], count: 0, fault: plans.refused };
  const set = (await isByCard()) ? { cardPrice: { count: '', sum: form.price } } : { bookPrice: form.price };
  const all = [...plans.map((plan) => ({ plan })), ...(form.price.trim() ? [{ set }] : [])];
  const faults = await Promise.all(all.map((one) => ask('fault', one)));
  return { all, count: plans.length, fault: faults.find(Boolean) };
}

let isSaving = false;

function save() {
  if (isSaving) return;
  isSaving = true;
  askThen(commands, async ({ all, count, fault }) => {
    if (fault) return update({ notice: { ok: false, text: fault } });
    if (!(await pressAndClose(...all))) return;
    Object.assign(form, blank());
    update({ notice: { ok: true, text: say('games-planned', { count }) } });
    scrollTo(0, 0);
  }).finally(() => {
    isSaving = false;
  });
}

export async function loadPlanning() {
  const rules = rulesNow();
  const [games, patterns, plans, byCard] = await Promise.all([
    loadGames(),
    ask('patterns', { search: '', deck: rules.deck }),
    planned(),
    isByCard(),
  ]);
  return { games, patterns, plans, rules, byCard };
}

/** @typedef {Awaited<ReturnType<typeof loadPlanning>>} Loaded */

/** @param {Loaded} loaded */
function stageFields({ rules: { stages }, patterns }) {
  const unused = patterns
    .map(({ name }) => name)
    .filter((name) => !stages.some(({ pattern }) => pattern === name));
  const next = LATER.find((name) => unused.includes(name)) ?? unused[0];
  return html`
    <div class="row">
      ${stages.map(({ pattern }, place) => selectField(say('prize-is-for', { stage: place + 1 }), pattern, patternChoices(patterns, pattern), (pattern) => changeRules((rules) => Object.assign(rules.stages[place], { pattern }))))}
      ${next ? html`<button type="button" @click=${() => changeRules((rules) => rules.stages.push(newStage(next)))}>${say('add-a-prize')}</button>` : nothing}
      ${stages.length > 1 ? html`<button type="button" class="quiet" aria-label=${say('remove-last-prize')} title=${say('remove-last-prize')} @click=${() => changeRules((rules) => rules.stages.pop())}>✕</button>` : nothing}
    </div>`;
}

/** @param {Loaded} loaded */
export function planningForm(loaded) {
  const { games, plans, rules, byCard } = loaded;
  /** @param {import('../rules/game-choice.js').Game} game */
  async function choose({ title, rules }) {
    Object.assign(form, { title, rules: await rules() });
    redraw();
  }
  /** @param {Event} event */
  const keep = (event) => {
    form.prizes = typedIn(event);
    redraw();
  };
  const example = [5, 10]
    .map((first) => rules.stages.map((_, stage) => first * (stage + 1)).join(', '))
    .join('\n');
  const chosen = form.title ? games.find(({ title }) => title === form.title) : gameOnTheDesk(games);
  return html`
    <form class="stack" @submit=${submit(save)}>
      ${gameQuestion(games, chosen, choose)}
      ${stageFields(loaded)}
      <div class="row top planning">
        <div class="stack">
          ${textField(say('how-many-games'), form, 'count', { numeric: true, hint: isRefused(plans) ? '' : `${plans.length}` })}
          ${textField(say(byCard ? 'price-of-a-card' : 'price-of-a-book'), form, 'price', { numeric: true, lettered: true })}
        </div>
        <label class="field grow">${say('prizes-as-list')}<textarea rows="4" wrap="off" placeholder=${example} .value=${live(form.prizes)} @input=${keep}></textarea></label>
      </div>
      <p class="hint">${say('prizes-as-table')}</p>
      <div class="row end"><button class="primary large">${isRefused(plans) ? say('plan-the-games') : say('plan-so-many', { count: plans.length })}</button></div>
    </form>`;
}

/** @param {import('#engine').StageForm} stage */
function prizeCell({ prize, donor, value }) {
  const gift = [donor, value].filter(Boolean).join(' · ');
  return html`<td><bdi>${prize || '–'}</bdi>${gift && html`<br><bdi class="hint">${gift}</bdi>`}</td>`;
}

/** How the list was read. @param {Loaded} loaded */
export function planningPreview({ plans, patterns, rules, byCard }) {
  if (isRefused(plans)) return problem(plans.refused);
  /** @param {string} name */
  const titleOf = (name) => patterns.find((pattern) => pattern.name === name)?.title ?? name;
  return html`
    <div class="planned" role="region" aria-label=${say('your-evening')} tabindex="0">
      <table class="figures">
        <thead><tr><th>${say('planned-game')}</th>${rules.stages.map(({ pattern }) => html`<th>${titleOf(pattern)}</th>`)}</tr></thead>
        <tbody>${plans.map(({ name, rules }, place) => html`<tr><td>${byCard ? nothing : `${place + 1}. `}<bdi>${name}</bdi></td>${rules.stages.map(prizeCell)}</tr>`)}</tbody>
      </table>
    </div>`;
}

export const planMoreGames = () =>
  openDialog({
    title: say('plan-several'),
    load: loadPlanning,
    body: (loaded) => html`${planningForm(loaded)}${planningPreview(loaded)}`,
    wide: true,
  });
