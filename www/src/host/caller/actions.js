// What the desk's buttons and keys do.

import { draw } from '../../platform/drawing.js';
import { datedName } from '../../platform/files/download.js';
import { preferences } from '../../platform/preferences.js';
import { goTo } from '../controls/address.js';
import { confirm } from '../controls/confirm.js';
import { press } from '../hall/hall.js';
import { state, update } from '../state.js';
import { askAfterWin } from './won.js';

/**
 * Goes on, but asks first where that would pass over a true shout from a phone, such as one for a tie.
 * @template T
 * @param {() => T} goOn
 */
function mindingShouts(goOn) {
  const { live, progress } = state.desk;
  const passed = live?.shouts.find(({ is_paid, accept }) => !is_paid && (progress.step || !accept));
  if (!passed || progress.step?.ends_game) return goOn();
  const text = `${passed.name ?? 'A player'} has shouted for ${passed.what}, and card ${passed.card} wins. After another ball, it is too late.`;
  confirm({ title: 'A shout is waiting', text, yes: 'Go on without it', line: goOn });
  return false;
}

/** The big button, and the space bar. */
export const drawOrMoveOn = () => mindingShouts(drawOrStep);

/** @returns {unknown} */
function drawOrStep() {
  const { phase, step } = state.desk.progress;
  const seen = () => `${state.desk.progress.phase} ${state.desk.won_by}`;
  const before = seen();
  if (step?.ends_game) {
    const isLast = phase === 'evening-over';
    const go = isLast ? 'See the report' : 'Next game';
    const onGo = isLast ? () => goTo('evening') : nextGame;
    return askAfterWin({ stay: 'Draw another ball', onStay: () => press('draw'), go, onGo });
  }
  // A quick second press must not call past a win that has not been seen yet, or move on twice.
  return press(() => (seen() === before ? (step?.line ?? 'draw') : undefined));
}

/**
 * Takes the step that is due, and then calls. One undo takes back both.
 * @param {string} step
 * @param {string} line
 * @param {{ tell?: boolean }} [options]
 */
async function callAfter(step, line, options) {
  if (!(await press(step))) return false;
  if (!state.desk.winners) return press(line, { ...options, after: state.desk.entries });
  update({ notice: { ok: true, text: 'The next stage is won already, so nothing more was called.' } });
  return false;
}

/**
 * Sends a command that calls balls, after any step that is due.
 * @param {string} line
 * @param {{ tell?: boolean }} [options]
 * @returns {Promise<boolean>}
 */
export const call = async (line, options) => mindingShouts(() => callInTurn(line, options));

/** @type {typeof call} */
async function callInTurn(line, options) {
  // A ball that was typed just before this one may turn out to win, so this looks when its turn comes.
  let step = /** @type {typeof state.desk.progress.step} */ (undefined);
  const unlessDue = () => {
    step = state.desk.progress.step;
    return step ? undefined : line;
  };
  const ok = await press(unlessDue, options);
  if (!step) return ok;
  const { line: due, ends_game } = step;
  const goOn = () => callAfter(due, line, options);
  if (!ends_game) return goOn();
  // A shout for a tie may come while the question is open.
  const onGo = () => (state.desk.live?.unanswered ? askToEnd(goOn) : goOn());
  askAfterWin({
    stay: 'Call in this game',
    onStay: () => press(line, options),
    go: 'Call in the next game',
    onGo,
  });
  return false;
}

export const toggleAuto = () =>
  state.autoDue === undefined ? call(`auto ${preferences.pace}`) : press('pause');

/**
 * Opens an empty hall, and asks first if there is one to leave.
 * @param {{ title: string, line: string }} game
 * @param {() => void} [then]
 */
export function newHall({ title, line }, then = () => goTo('desk')) {
  const open = async () => {
    if (await press(line)) then();
  };
  if (state.desk.is_untouched) return open();
  const text = 'The open hall will be kept, and you can reopen it under Hall.';
  confirm({ title: `Open an empty ${title} hall?`, text, yes: 'New hall', line: open });
}

export const toggleVoice = () => press(`voice ${preferences.speak ? 'off' : 'on'}`);

export const toggleWinners = () =>
  press(state.desk.winners && !state.desk.room.winners ? 'show winners' : 'show board');

export const saveFile = () => press(`save ${datedName('hall', 'bingo')}`);

/**
 * Runs a command that ends the game, and asks first if it has not been won to its last stage.
 * @param {string} line
 */
export const endGame = (line) => (state.desk.progress.unfinished ? askToEnd(line) : press(line));

/** @param {string | (() => unknown)} line */
function askToEnd(line) {
  confirm({
    title: 'End this game?',
    text: `${state.desk.progress.unfinished} Undo will bring it back.`,
    yes: 'End the game',
    line,
  });
}

/** Asks first where that would leave a true shout or a complete card without its prize. */
export function nextStage() {
  const { live, progress, unclaimed } = state.desk;
  if (!live?.unanswered && !(progress.phase === 'playing' && unclaimed > 0)) return press('next stage');
  const text = `${progress.unfinished} Undo will bring this stage back.`;
  return confirm({ title: 'Leave this stage?', text, yes: 'Leave the stage', line: 'next stage' });
}

export const nextGame = () => endGame(state.desk.progress.next_game);

/**
 * Goes to a field of the desk, from whichever screen.
 * @param {string} id
 */
export async function focusDesk(id) {
  if (state.screen !== 'desk') {
    goTo('desk');
    await draw();
  }
  document.getElementById(id)?.focus();
}
