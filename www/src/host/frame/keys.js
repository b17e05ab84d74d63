// The keyboard. One table drives both the keys and the list that `?` shows.
//
// Typing never plays the game. A letter's shortcut needs Alt, and a key that is also text acts only
// where it does not follow other text.
import { html } from 'lit-html';
import { preferences } from '../../platform/preferences.js';
import {
  drawOrMoveOn,
  focusDesk,
  nextGame,
  nextStage,
  saveFile,
  toggleAuto,
  toggleVoice,
  toggleWinners,
} from '../caller/actions.js';
import { repeatCall } from '../caller/announcer.js';
import { pauseAuto } from '../caller/auto.js';
import { goTo } from '../controls/address.js';
import { openDialog, pressAndClose } from '../controls/dialog.js';
import { openLog } from '../controls/log.js';
import { SCREENS } from '../controls/places.js';
import { redoHere, undoHere } from '../controls/undo.js';
import { press } from '../hall/hall.js';
import { choosePattern } from '../rules/patterns.js';
import { editRules } from '../rules/rules.js';
import { state, update } from '../state.js';
import { openSettings } from './settings.js';

/** @param {number} step */
function turnScreen(step) {
  const place = SCREENS.findIndex(({ name }) => name === state.screen) + step;
  update({ notice: undefined });
  goTo(SCREENS[(place + SCREENS.length) % SCREENS.length].name);
}

/** On a Mac, Option with a letter types another letter. Elsewhere Ctrl+Alt does, as AltGr. */
const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);
const ALT = IS_MAC ? 'Ctrl+Option' : 'Alt';

/** Each key is pressed with Alt. @type {{ key: string, code?: string, does: string, act: () => unknown }[]} */
const SHORTCUTS = [
  { key: 'C', does: 'Check a claim', act: () => focusDesk('claim') },
  { key: 'M', does: 'Mark a ball or an item', act: () => focusDesk('cage') },
  { key: 'U', does: 'Undo', act: undoHere },
  { key: 'Y', does: 'Redo', act: redoHere },
  { key: 'A', does: 'Start or pause auto-call', act: toggleAuto },
  { key: 'R', does: 'Say or play the last call again', act: repeatCall },
  { key: 'X', does: 'Show the audience the answer to a clue or a song', act: () => press('showAnswer') },
  { key: 'V', does: 'Turn the voice on or off', act: toggleVoice },
  { key: 'P', does: 'Choose the pattern', act: () => choosePattern() },
  { key: 'E', does: 'Edit stages and prizes', act: () => editRules() },
  { key: 'S', does: 'Next stage', act: nextStage },
  { key: 'N', does: 'Next game', act: nextGame },
  { key: 'O', does: 'Open the audience screen', act: () => press('audience') },
  { key: 'W', does: 'Show the audience the winners, or the board', act: toggleWinners },
  { key: 'F', does: 'Save a file', act: saveFile },
  { key: ']', code: 'BracketRight', does: 'Next screen', act: () => turnScreen(1) },
  { key: '[', code: 'BracketLeft', does: 'Previous screen', act: () => turnScreen(-1) },
  { key: ',', code: 'Comma', does: 'Settings', act: () => openSettings() },
];

/** @type {[keys: string[], does: string][]} */
const OTHER_KEYS = [
  [['Space', 'Page Down', '→'], 'Draw a ball'],
  [['A–Z'], 'Type a name, to check a claim'],
  [['0–9'], 'Type a ball from a real cage or, once you draw here, a card to check'],
  [['Esc'], 'Pause auto-call, or leave a field'],
  [['Ctrl+Z'], 'Undo, outside a field'],
  [['←', '→'], 'Move about the board or a card'],
  [['/'], 'Type a command'],
  [['?'], 'This list'],
];

function listCommands() {
  pressAndClose('help').then(openLog);
}

export function showKeys() {
  /** @type {(keys: string[], does: string) => unknown} */
  const row = (keys, does) =>
    html`<div><dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${does}</dd></div>`;
  const body = () => html`
    <dl class="keys">
      ${OTHER_KEYS.map(([keys, does]) => row(keys, does))}
      ${SHORTCUTS.map(({ key, does }) => row([`${ALT}+${key}`], does))}
    </dl>
    <div><button @click=${listCommands}>List the typed commands</button></div>`;
  openDialog({ title: 'Keys', body, wide: true });
}

/** @param {Element} element */
const isField = (element) => element.matches('textarea, select, input:not([type=checkbox], [type=radio])');

/** @param {string} id */
const focusOn = (id) => document.getElementById(id)?.focus();

/** A key that is held down must not empty the cage. @type {(event: KeyboardEvent, act: () => unknown) => void} */
function once(event, act) {
  event.preventDefault();
  if (!event.repeat) act();
}

/** Whether the last key was part of some text. */
let isMidText = false;

/**
 * Keeps a space or an Enter that follows text from drawing a ball, or pressing whatever has the focus.
 * @param {KeyboardEvent} event
 */
function followText(event) {
  const { key, ctrlKey, altKey, metaKey } = event;
  const followsText = isMidText;
  const isCommand = metaKey || (IS_MAC ? ctrlKey : ctrlKey !== altKey);
  if (/^(Enter|Escape|Tab|Arrow|Page)/.test(key) || (isCommand && key.length === 1)) isMidText = false;
  else if (/^(\S|Dead|Process)$/u.test(key)) isMidText = true;
  if (isField(/** @type {Element} */ (event.target)) || isCommand) return;
  if (followsText && [' ', 'Enter', '/', '?'].includes(key)) event.preventDefault();
}

/** Where a character lands that is typed outside any field. @type {(target: Element, key: string) => string} */
function fieldFor(target, key) {
  if (state.dialog) return 'another-claim';
  if (target.closest('.dock')) return 'command';
  return /\d/.test(key) && !state.desk.is_drawing ? 'cage' : 'claim';
}

/** @param {KeyboardEvent} event */
function onPlainKey(event) {
  const [{ key }, target] = [event, /** @type {HTMLElement} */ (event.target)];
  const isCalling = state.screen === 'desk' && !state.dialog && !target.closest('.dock');
  // A clicker works wherever the focus is, since whoever holds it cannot see that.
  if (key === 'PageDown' && isCalling && !target.matches('select')) return once(event, drawOrMoveOn);
  if (isField(target)) return;
  if (key === ' ' || key === 'ArrowRight') {
    // Space presses the control that has the focus, and scrolls the other screens.
    if (isCalling && !target.matches('button, a, summary, input')) once(event, drawOrMoveOn);
  } else if (!state.dialog && (key === '/' || key === '?')) {
    once(event, key === '/' ? () => focusOn('command') : showKeys);
  } else if (/^(\S|Dead)$/u.test(key)) focusOn(fieldFor(target, key));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (state.isClosed || event.defaultPrevented) return;
  const target = /** @type {HTMLElement} */ (event.target);
  const key = event.key.toUpperCase();
  if (event.altKey && event.ctrlKey === IS_MAC && !event.metaKey) {
    // Where the key gives no Latin letter, its place on the keyboard decides.
    const isIt = (/** @type {(typeof SHORTCUTS)[number]} */ one) =>
      /^[ -~]$/.test(key) ? key === one.key : event.code === (one.code ?? `Key${one.key}`);
    const shortcut = SHORTCUTS.find(isIt);
    if (shortcut && !state.dialog) once(event, shortcut.act);
  } else if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    // In a field these keys belong to the text, also once they have emptied it.
    if (!state.dialog && (key === 'Z' || key === 'Y') && (!isField(target) || target.matches('select')))
      once(event, key === 'Y' || event.shiftKey ? redoHere : undoHere);
  } else if (key === 'ESCAPE' && !state.dialog) {
    if (state.autoDue !== undefined) pauseAuto();
    if (isField(target)) target.blur();
    update({ notice: undefined, isLogOpen: false });
  } else if (preferences.keys || target.closest('.dock')) onPlainKey(event);
}

export function listenForKeys() {
  addEventListener('keydown', followText, true);
  addEventListener('keydown', onKey);
  addEventListener('pointerdown', () => {
    isMidText = false;
  });
  // Space draws, so a button that was clicked with the mouse must not keep the focus and swallow it.
  addEventListener('click', (event) => {
    const button = /** @type {Element} */ (event.target).closest?.('button, a');
    if (event.detail > 0 && button instanceof HTMLElement && !button.closest('dialog')) button.blur();
  });
}
