// The stages and prizes of this game, or of a planned one.

import { html, nothing } from 'lit-html';
import { endGame } from '../caller/actions.js';
import { line, quoted, word } from '../engine/lines.js';
import { ask, inquire, knowing } from '../hall/questions.js';
import { decimalMark } from '../language/words.js';
import { isList } from '../parts/decks.js';
import { checkField, isRefused, selectField, submit, textField } from '../parts/form.js';
import { patternPicture } from '../parts/pattern.js';
import { counted } from '../parts/words.js';
import { redraw, state, update } from '../state.js';
import { eventually } from '../workers/background.js';
import { pressWithCare } from './confirm.js';
import { closeDialog, openDialog, pressAndClose } from './dialog.js';
import { chosenDeck, deckFields, usualAmong } from './game-deck.js';
import { choosePattern } from './patterns.js';
import { askAfterWin } from './won.js';

/** @import { PlanView, RulesForm, StageForm } from '#engine' */

/** @typedef {{ name: string, was?: PlanView }} PlanForm */

/** @type {(pattern: string) => StageForm} */
const newStage = (pattern) => ({
  pattern,
  and: false,
  prize: '',
  jackpot: '',
  within: '',
  step: '',
  plus: '',
  carried: 0,
  from: undefined,
});

/** @param {string} text */
const sumIn = (text) => ask('sum', text, decimalMark(state.desk.room.language));

/** A thing that would read as a sum stands in quotes in its field. @param {string} text */
function thingIn(text) {
  const inner = text.trim().replace(/^"(.*)"$/, '$1');
  return sumIn(inner) ? inner : text.trim();
}

/** A sum goes bare, with any sign, and a thing in quotes. @param {string} text */
export function prizeWord(text) {
  const sum = sumIn(text);
  return sum ? `${sum[1] ?? ''}${sum[0]}` : quoted(thingIn(text));
}

/** @param {StageForm} stage */
const prizeOf = ({ prize }) => prize.trim() && prizeWord(prize);

/** @param {StageForm} stage */
function jackpotOf({ jackpot, within, step, plus, carried, from }) {
  const grows = step.trim() || plus.trim();
  const carry =
    grows && `step ${prizeWord(step.trim() || '0')} plus ${word(plus.trim() || '0')} carried ${carried}`;
  return (
    jackpot.trim() &&
    line(`${prizeWord(jackpot)} within ${word(within)}`, carry, carry && from !== undefined && `from ${from}`)
  );
}

/**
 * The form as the commands take it.
 * @param {RulesForm} rules
 * @param {string} [usual] The deck that goes without saying.
 */
function phraseOf({ deck, stages, wild, only }, usual = state.desk.rules.deck) {
  const each = stages.map((stage, place) =>
    line(
      place > 0 && (stage.and ? 'and' : 'then'),
      word(stage.pattern),
      prizeOf(stage) && `prize ${prizeOf(stage)}`,
      jackpotOf(stage) && `jackpot ${jackpotOf(stage)}`,
    ),
  );
  return line(
    deck !== usual && `deck ${word(deck)}`,
    'pattern',
    ...each,
    wild && `wild ${wild}`,
    only.trim() && `only ${ask('ids', only)}`,
  );
}

/** @param {RulesForm} rules */
function saveToGame(rules) {
  const phrase = phraseOf(rules);
  // A game that has had a call keeps its deck.
  if (rules.deck !== state.desk.rules.deck && state.desk.room.calls.length > 0) {
    closeDialog();
    return endGame(`new game ${phrase}`);
  }
  const here = `rules ${phrase}`;
  const read = ask('preview', here);
  if (!state.desk.progress.is_open_ended || isRefused(read) || !read.reaches_back)
    return pressWithCare(here, 'Change a stage that has been won?', 'Change it');
  askAfterWin({
    stay: 'Change the won game',
    onStay: () => pressAndClose(here),
    go: 'Use in a new game',
    onGo: () => pressAndClose(`new game ${phrase}`),
  });
}

/**
 * @param {PlanForm} plan
 * @param {string} phrase
 */
function savePlan({ name, was }, phrase) {
  const old = was?.name ?? name;
  const planned = line('plan', word(old), phrase, old === state.desk.room.name && 'now');
  const renamed = name.trim() !== old.trim() && `rename game ${word(old)} to ${word(name)}`;
  const read = ask('preview', renamed || planned);
  if (renamed && isRefused(read)) return update({ notice: { ok: false, text: read.refused } });
  if (!was && !isRefused(read) && read.replaces)
    return update({ notice: { ok: false, text: 'The programme already has a game with this name.' } });
  pressAndClose(!(renamed && was && phrase === phraseOf(was.rules, was.rules.deck)) && planned, renamed);
}

/** A thing that names a figure could be taken for money. @param {string} text */
const thingAdvice = (text) =>
  /\d/.test(text) && !sumIn(text)
    ? html`<p class="hint whole-row">“<bdi>${thingIn(text)}</bdi>” counts as a thing, so it is not split in a tie or added to the total.</p>`
    : nothing;

/**
 * A limit that would suit a jackpot, for the cards in play.
 * @param {StageForm} stage
 * @param {RulesForm} rules
 */
function limitAdvice({ pattern }, { deck, wild, only }) {
  const { cards } = state.desk;
  if (cards === 0 || deck !== state.desk.rules.deck || wild || only.trim()) return nothing;
  const job = ask('job', `odds ${cards} pattern ${word(pattern)} one-in 10`);
  const advice = isRefused(job) ? undefined : eventually(job, 'odds').result?.jackpot;
  return html`<p class="hint whole-row">${advice ? `A guide, for the ${counted(cards, 'card')} now in play. ${advice}` : '…'}</p>`;
}

/**
 * @param {string} title
 * @param {RulesForm} rules
 * @param {PlanForm} [plan]
 */
function edit(title, rules, plan) {
  const reopen = () => edit(title, rules, plan);
  /** @param {(name: string) => void} set */
  const pick = (set) =>
    knowing(() =>
      choosePattern(
        async (name) => {
          const patterns = await inquire('patterns', '', rules.deck);
          set(
            patterns.find((pattern) => pattern.name === name || pattern.title === name.trim())?.name ?? name,
          );
          reopen();
        },
        reopen,
        chosenDeck(rules),
      ),
    );
  /** @type {(stage: StageForm, place: number) => unknown} */
  const stageFields = (stage, place) => {
    const pattern = ask('patterns', '', rules.deck).find(({ name }) => name === stage.pattern);
    const remove = () => {
      rules.stages.splice(place, 1);
      redraw();
    };
    return html`
      <fieldset class="row">
        <legend>Stage ${place + 1}</legend>
        <button type="button" class="chosen-pattern" @click=${() => pick((name) => Object.assign(stage, { pattern: name }))}>
          ${pattern && patternPicture(chosenDeck(rules).shape, pattern)}<bdi>${pattern?.title ?? stage.pattern}</bdi><span class="unseen">: change the pattern</span>
        </button>
        ${textField(stage.jackpot ? 'Consolation prize' : 'Prize', stage, 'prize', { hint: '25, 50%, or A hamper' })}
        ${textField('Jackpot', stage, 'jackpot', { hint: 'None' })}
        ${stage.jackpot ? textField('If won by call', stage, 'within', { numeric: true, required: true }) : nothing}
        ${rules.stages.length > 1 ? html`<button type="button" class="quiet" aria-label="Remove stage ${place + 1}" @click=${remove}>✕</button>` : nothing}
        ${place > 0 ? html`<div class="whole-row">${checkField(`Open at once with stage ${place}`, stage.and, (and) => Object.assign(stage, { and }))}</div>` : nothing}
        ${plan && stage.jackpot ? html`<div class="row whole-row">${textField('If not won, it grows by', stage, 'step', { hint: 'Nothing' })}${textField('And its limit by', stage, 'plus', { hint: 'No calls' })}</div>` : nothing}
        ${[stage.prize, stage.jackpot].map(thingAdvice)}
        ${stage.jackpot ? limitAdvice(stage, rules) : nothing}
      </fieldset>`;
  };
  const save = () => (plan ? savePlan(plan, phraseOf(rules, plan.was?.rules.deck ?? '')) : saveToGame(rules));
  const body = () => html`
    <form class="stack" @submit=${submit(save)}>
      ${plan ? textField('Name of the game', plan, 'name', { required: true, focus: !plan.was }) : nothing}
      ${deckFields(rules, reopen)}
      ${rules.stages.map(stageFields)}
      <div><button type="button" @click=${() => pick((pattern) => rules.stages.push(newStage(pattern)))}>Add a stage</button></div>
      <div class="row">
        ${
          isList(chosenDeck(rules).shape)
            ? nothing
            : selectField(
                'Wild numbers',
                rules.wild,
                [
                  ['', 'None'],
                  ['last-digit', 'Same last digit as the first ball'],
                  ['odd-even', 'Odd or even, as the first ball'],
                ],
                (wild) => Object.assign(rules, { wild }),
              )
        }
        ${textField('Cards that count', rules, 'only', { hint: 'All, or a range: 1001-1300' })}
      </div>
      <div class="row end"><button class="primary">Save</button></div>
    </form>`;
  openDialog({ title, body, wide: true });
}

export const editRules = () => edit('Stages and prizes', structuredClone(state.desk.rules));

/** @param {PlanView} [plan] Without one, a new game is planned. */
export async function editPlan(plan) {
  if (plan) return edit(plan.name, structuredClone(plan.rules), { name: plan.name, was: plan });
  const stage = newStage(usualAmong(await inquire('patterns', '')));
  edit('Plan a game', { deck: state.desk.rules.deck, stages: [stage], wild: '', only: '' }, { name: '' });
}
