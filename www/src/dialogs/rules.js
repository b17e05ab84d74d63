// The stages and prizes of this game, or of a planned one.
import { html, nothing } from 'lit-html';
import { line, quoted, word } from '../engine/lines.js';
import { ask, press } from '../hall/hall.js';
import { isRefused, selectField, submit, textField } from '../parts/form.js';
import { patternPicture } from '../parts/pattern.js';
import { counted } from '../parts/words.js';
import { redraw, state, update } from '../state.js';
import { eventually } from '../workers/background.js';
import { confirm } from './confirm.js';
import { closeDialog, openDialog, pressAndClose } from './dialog.js';
import { choosePattern } from './patterns.js';
import { askAfterWin, isOpenEnded } from './won.js';

/** @import { PlanView, RulesForm, StageForm } from '#engine' */

/** @type {(pattern: string) => StageForm} */
const newStage = (pattern) => ({ number: 0, pattern, prize: '', jackpot: '', within: '' });

/** A thing that would read as a sum stands in quotes in its field. @param {string} text */
function thingIn(text) {
  const inner = text.trim().replace(/^"(.*)"$/, '$1');
  return ask('sum', inner) ? inner : text.trim();
}

/** A sum goes bare, and a thing in quotes. @param {string} text */
const prizeWord = (text) => ask('sum', text)?.[0] ?? quoted(thingIn(text));

/** @param {StageForm} stage */
const prizeOf = ({ prize }) => prize.trim() && prizeWord(prize);

/** @param {StageForm} stage */
const jackpotOf = ({ jackpot, within }) => jackpot.trim() && `${prizeWord(jackpot)} within ${word(within)}`;

/**
 * @param {string} name
 * @param {RulesForm} rules
 */
function planLine(name, { stages, wild, only }) {
  const each = stages.map((stage) =>
    line(
      word(stage.pattern),
      prizeOf(stage) && `prize ${prizeOf(stage)}`,
      jackpotOf(stage) && `jackpot ${jackpotOf(stage)}`,
    ),
  );
  return line(
    'plan',
    word(name),
    'pattern',
    each.join(' then '),
    wild && `wild ${wild}`,
    only.trim() && `only ${only}`,
  );
}

/**
 * Sends a command for each thing that differs from the game being played, and stops at a refusal.
 * @param {RulesForm} rules
 */
async function applyToGame(rules) {
  /** @type {((rules: RulesForm) => string)[]} */
  const parts = [
    // First, since it is refused in mid-game, and then nothing must have changed.
    ({ wild }) => `wild ${wild || 'off'}`,
    ({ stages }) => `pattern ${stages.map(({ pattern }) => word(pattern)).join(' then ')}`,
    ({ only }) => `only ${only.trim() || 'all'}`,
    ...rules.stages.flatMap((_, place) => [
      (/** @type {RulesForm} */ { stages }) => `prize ${prizeOf(stages[place]) || 'none'} stage ${place + 1}`,
      (/** @type {RulesForm} */ { stages }) =>
        `jackpot ${jackpotOf(stages[place]) || 'off'} stage ${place + 1}`,
    ]),
  ];
  for (const part of parts) {
    if (part(rules) !== part(state.desk.rules) && !(await press(part(rules)))) return;
  }
  closeDialog();
}

/**
 * Starts a new game with these rules. A jackpot that the host left alone fares as `new game` decides.
 * @param {RulesForm} rules
 */
async function applyToNewGame(rules) {
  const ended = state.desk.rules.stages.map(jackpotOf);
  if (!(await press('new game'))) return;
  for (const { number, jackpot } of state.desk.rules.stages) {
    const stage = rules.stages.find((stage) => stage.number === number);
    if (stage && jackpotOf(stage) === ended[number - 1]) stage.jackpot = jackpot;
  }
  await applyToGame(rules);
}

/**
 * Asks first if the rules of a stage that has been played would change, since its prize could move.
 * @param {RulesForm} rules
 */
function applyWithCare(rules) {
  const played = state.desk.room.stage + (state.desk.winners ? 1 : 0);
  const past = (/** @type {RulesForm} */ { stages, only }) => JSON.stringify([stages.slice(0, played), only]);
  const here = () => applyToGame(rules);
  if (played === 0 || past(rules) === past(state.desk.rules)) return here();
  if (isOpenEnded()) {
    const onGo = () => applyToNewGame(rules);
    return askAfterWin({ stay: 'Change the won game', onStay: here, go: 'Use in a new game', onGo });
  }
  const text = 'This can change who has won it, or what they are paid. Undo will take it back.';
  confirm({ title: 'Change a stage that has been played?', text, yes: 'Change it', line: here });
}

/** A thing that names a figure could be taken for money. @param {string} text */
const thingAdvice = (text) =>
  /\d/.test(text) && !ask('sum', text)
    ? html`<p class="hint whole-row">“<bdi>${thingIn(text)}</bdi>” counts as a thing, so it is not split in a tie or added to the total.</p>`
    : nothing;

/**
 * A limit that would suit a jackpot, for the cards in play.
 * @param {StageForm} stage
 * @param {RulesForm} rules
 */
function limitAdvice({ pattern }, { wild, only }) {
  const { cards } = state.desk;
  if (!state.isWhole || cards === 0 || wild || only.trim()) return nothing;
  const job = ask('job', `odds ${cards} pattern ${word(pattern)} one-in 10`);
  const advice = isRefused(job) ? undefined : eventually(job, 'odds').result?.jackpot;
  return html`<p class="hint whole-row">${advice ? `A guide, for the ${counted(cards, 'card')} now in play. ${advice}` : '…'}</p>`;
}

/**
 * @param {string} title
 * @param {RulesForm} rules
 * @param {{ name: string, isNew: boolean }} [plan]
 */
function edit(title, rules, plan) {
  const reopen = () => edit(title, rules, plan);
  /** @param {(name: string) => void} set */
  const pick = (set) =>
    choosePattern((name) => {
      set(
        ask('patterns', '').find((pattern) => pattern.name === name || pattern.title === name.trim())?.name ??
          name,
      );
      reopen();
    }, reopen);
  /** @type {(stage: StageForm, place: number) => unknown} */
  const stageFields = (stage, place) => {
    const pattern = ask('patterns', '').find(({ name }) => name === stage.pattern);
    const remove = () => {
      rules.stages.splice(place, 1);
      redraw();
    };
    return html`
      <fieldset class="row">
        <legend>Stage ${place + 1}</legend>
        <button type="button" class="chosen-pattern" @click=${() => pick((name) => Object.assign(stage, { pattern: name }))}>
          ${pattern && patternPicture(state.desk.room.shape, pattern)}<bdi>${pattern?.title ?? stage.pattern}</bdi><span class="unseen">: change the pattern</span>
        </button>
        ${textField(stage.jackpot ? 'Consolation prize' : 'Prize', stage, 'prize', { hint: '25, or A hamper' })}
        ${textField('Jackpot', stage, 'jackpot', { hint: 'None' })}
        ${stage.jackpot ? textField('If won by call', stage, 'within', { numeric: true, required: true }) : nothing}
        ${rules.stages.length > 1 ? html`<button type="button" class="quiet" aria-label="Remove stage ${place + 1}" @click=${remove}>✕</button>` : nothing}
        ${[stage.prize, stage.jackpot].map(thingAdvice)}
        ${stage.jackpot ? limitAdvice(stage, rules) : nothing}
      </fieldset>`;
  };
  const save = async () => {
    const isTaken =
      plan?.isNew &&
      ask('programme').some(
        ({ name }) => name.localeCompare(plan.name.trim(), 'en', { sensitivity: 'accent' }) === 0,
      );
    if (isTaken)
      return update({ notice: { ok: false, text: 'The programme already has a game with this name.' } });
    // Saving takes several commands, and a bad field must not be found after some have run.
    const read = ask('preview', planLine('Game', rules));
    if (isRefused(read)) return update({ notice: { ok: false, text: read.refused } });
    const signs = rules.stages.flatMap(({ prize, jackpot }) =>
      [prize, jackpot].flatMap((text) => ask('sum', text)?.[1] ?? []),
    );
    if (signs.length > 0 && !state.desk.settings.currency) await press(`set currency ${signs[0]}`);
    if (!plan) return applyWithCare(rules);
    const [planned, { name, calls }] = [planLine(plan.name, rules), state.desk.room];
    // The game on the desk follows its plan only until its first ball. After that, a win could be lost.
    if (plan.name !== name || calls.length > 0) return pressAndClose(planned, { tell: plan.name === name });
    if (await press(planned)) await applyToGame(rules);
  };
  const body = () => html`
    <form class="stack" @submit=${submit(save)}>
      ${plan?.isNew ? textField('Name of the game', plan, 'name', { required: true, focus: true }) : nothing}
      ${rules.stages.map(stageFields)}
      <div><button type="button" @click=${() => pick((pattern) => rules.stages.push(newStage(pattern)))}>Add a stage</button></div>
      <div class="row">
        ${selectField(
          'Wild numbers',
          rules.wild,
          [
            ['', 'None'],
            ['last-digit', 'Same last digit as the first ball'],
            ['odd-even', 'Odd or even, as the first ball'],
          ],
          (wild) => Object.assign(rules, { wild }),
        )}
        ${textField('Cards that count', rules, 'only', { hint: 'All, or a range: 1001-1300' })}
      </div>
      <div class="row end"><button class="primary">Save</button></div>
    </form>`;
  openDialog({ title, body, wide: true });
}

export const editRules = () => edit('Stages and prizes', structuredClone(state.desk.rules));

/** @param {PlanView} [plan] Without one, a new game is planned. */
export function editPlan(plan) {
  if (plan) return edit(plan.name, structuredClone(plan.rules), { name: plan.name, isNew: false });
  const stage = newStage(ask('patterns', '').find(({ own }) => !own)?.name ?? '');
  edit('Plan a game', { stages: [stage], wild: '', only: '' }, { name: '', isNew: true });
}
