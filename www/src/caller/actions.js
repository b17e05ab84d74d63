// What the desk's buttons and keys do.
import { confirm } from '../dialogs/confirm.js';
import { datedName } from '../files/download.js';
import { press } from '../hall/hall.js';
import { preferences } from '../preferences.js';
import { draw, state, update } from '../state.js';

export const toggleAuto = () => press(state.autoDue === undefined ? `auto ${preferences.pace}` : 'pause');

export const toggleVoice = () => press(`voice ${preferences.speak ? 'off' : 'on'}`);

export const toggleWinners = () =>
  press(state.desk.winners && !state.desk.room.winners ? 'show winners' : 'show board');

export const saveFile = () => press(`save ${datedName('hall', 'bingo')}`, { tell: true });

/**
 * Runs a command that ends the game, and asks first if it has not been won to its last stage.
 * @param {string} line
 */
export function endGame(line) {
  const { room, winners } = state.desk;
  const isOver = winners && room.stage === room.stages.length - 1;
  if (room.calls.length === 0 || isOver) return press(line);
  const why = winners ? 'It has another stage to play.' : 'Nobody has won it yet.';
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
