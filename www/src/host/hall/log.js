// What has been asked and answered.
import { redraw } from '../../platform/drawing.js';

/**
 * @typedef {object} LogEntry
 * @property {number} key
 * @property {'command' | 'reply' | 'refusal' | 'bingo'} kind
 * @property {string} text
 * @property {number} [folded] How many replies the text holds, where it is a run of them.
 */

/** The log keeps all the replies to so many commands, so that a long evening does not fill the memory. */
const COMMANDS = 200;

/** @type {LogEntry[]} */
export const entries = [];
/** The key at which each command starts. @type {number[]} */
const starts = [];
let keys = 0;

/**
 * @param {string} line
 * @param {boolean} [goesOn] Whether it was pasted after another, and is kept as long as that.
 */
export function logCommand(line, goesOn = false) {
  if (!goesOn) starts.push(keys);
  if (starts.length > COMMANDS) {
    starts.shift();
    entries.splice(0, starts[0] - entries[0].key);
  }
  entries.push({ key: keys++, kind: 'command', text: line });
  redraw();
}

/** The key of the last win since the last command, or the last paste of them. */
export function latestWin() {
  const from = starts.at(-1) ?? 0;
  const found = entries.findLast(({ key, kind }) => key < from || kind === 'bingo');
  return found && found.key >= from ? found.key : undefined;
}

/** @param {import('#engine').Said} said */
export function logReply({ ok, bingo, text, folded }) {
  entries.push({ key: keys++, kind: ok ? (bingo ? 'bingo' : 'reply') : 'refusal', text, folded });
  redraw();
}

export const logText = () =>
  entries.map(({ kind, text }) => `${kind === 'command' ? '> ' : ''}${text}\n`).join('');
