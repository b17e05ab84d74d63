// What the desk's buttons and keys do.
import { confirm } from '../dialogs/confirm.js';
import { askAfterWin, isEveningOver, isGameWon } from '../dialogs/won.js';
import { datedName } from '../files/download.js';
import { press } from '../hall/hall.js';
import { counted } from '../parts/words.js';
import { preferences } from '../preferences.js';
import { draw, state, update } from '../state.js';

/**
 * What must happen before another ball. Calling on in a stage that is won, or outside a programme that
 * is waiting, would play for the wrong prize.
 * @returns {{ label: string, line: string } | undefined}
 */
export function dueStep() {
  const { room, winners } = state.desk;
  const next = room.stages[room.stage + 1];
  if (winners && next) return { label: `Play on: ${next.title}`, line: 'next stage' };
  if (room.next && !room.name && room.calls.length === 0)
    return { label: `Start ${room.next}`, line: 'next game' };
  return undefined;
}

/** The game that the host chose to play on in after its win. */
let playingOn = 0;

/** Whether a ball now would go into a game that is over. */
export function isFinished() {
  if (!isGameWon()) playingOn = 0;
  return isGameWon() && playingOn !== state.desk.room.game;
}

/** @param {() => unknown} then What the host was about to do. */
function playOn(then) {
  playingOn = state.desk.room.game;
  return then();
}

/** The big button, and the space bar. @returns {unknown} */
export function drawOrMoveOn() {
  if (isFinished()) {
    const go = isEveningOver() ? 'See the report' : 'Next game';
    const onGo = isEveningOver() ? () => Object.assign(location, { hash: 'evening' }) : nextGame;
    return askAfterWin({ stay: 'Draw another ball', onStay: () => playOn(drawOrMoveOn), go, onGo });
  }
  const [line, hadWinners] = [dueStep()?.line ?? 'draw', Boolean(state.desk.winners)];
  // A quick second press must not call past a win that has not been seen yet, or move on twice.
  return press(() =>
    (dueStep()?.line ?? 'draw') === line && Boolean(state.desk.winners) === hadWinners ? line : undefined,
  );
}

/**
 * Sends a command that calls balls, after any step that is due.
 * @param {string} line
 * @param {{ tell?: boolean }} [options]
 * @returns {Promise<boolean>}
 */
export async function call(line, options) {
  if (isFinished()) {
    const again = () => call(line, options);
    const onGo = async () => (await nextGame()) && again();
    askAfterWin({
      stay: 'Call in this game',
      onStay: () => playOn(again),
      go: 'Call in the next game',
      onGo,
    });
    return false;
  }
  const due = dueStep();
  if (due && !(await press(due.line))) return false;
  if (!due || !state.desk.winners) {
    // A ball that was typed just before this one may turn out to win.
    let isHeld = false;
    const unlessWon = () => {
      isHeld = isFinished();
      return isHeld ? undefined : line;
    };
    const ok = await press(unlessWon, options);
    return isHeld ? call(line, options) : ok;
  }
  update({ notice: { ok: true, text: 'The next stage is won already, so nothing more was called.' } });
  return false;
}

export const toggleAuto = () =>
  state.autoDue === undefined ? call(`auto ${preferences.pace}`) : press('pause');

/**
 * Opens an empty hall, and asks first if there is one to leave.
 * @param {number} balls
 */
export function newHall(balls) {
  const open = async () => {
    if (!(await press(`new hall ${balls}`))) return;
    if (balls === 90) await press('pattern line then double-line then full-house');
    location.hash = 'desk';
  };
  if (state.desk.entries === 0) return open();
  const text = 'The open hall will be kept, and you can reopen it from the Hall screen.';
  confirm({ title: `Open an empty ${balls}-ball hall?`, text, yes: 'New hall', line: open });
}

export const toggleVoice = () => press(`voice ${preferences.speak ? 'off' : 'on'}`);

export const toggleWinners = () =>
  press(state.desk.winners && !state.desk.room.winners ? 'show winners' : 'show board');

export const saveFile = () => press(`save ${datedName('hall', 'bingo')}`, { tell: true });

/**
 * Runs a command that ends the game, and asks first if it has not been won to its last stage.
 * @param {string} line
 */
export function endGame(line) {
  const { room, winners, unclaimed } = state.desk;
  if (room.calls.length === 0 || isGameWon()) return press(line);
  const waiting = `No claim has been accepted, though there ${unclaimed === 1 ? 'is' : 'are'} ${counted(unclaimed, 'complete card')}.`;
  const why = winners ? 'It has another stage to play.' : unclaimed > 0 ? waiting : 'Nobody has won it yet.';
  confirm({ title: 'End this game?', text: `${why} Undo will bring it back.`, yes: 'End the game', line });
}

export const nextGame = () =>
  endGame(
    state.desk.room.next && (state.desk.room.calls.length > 0 || !state.desk.room.name)
      ? 'next game'
      : 'new game',
  );

/**
 * Goes to a field of the desk, from whichever screen.
 * @param {string} id
 */
export function focusDesk(id) {
  if (state.screen !== 'desk') {
    location.hash = 'desk';
    update({ screen: 'desk' });
    draw();
  }
  document.getElementById(id)?.focus();
}
