// What the voice says of a ball.

import { itemOf } from '../../parts/decks.js';
import { message } from '../../platform/language/words.js';

/** @import { GameShape } from '#engine' */

/** @type {(shape: GameShape, ball: number, language: string, nicknames: boolean) => string} */
function leadOf({ columns, letters, balls }, ball, language, nicknames) {
  const name = columns.find(({ last }) => ball <= last)?.name ?? '';
  if (letters) return message('spoken-letter', { letter: name }, language);
  if (balls === 80) return message(`colour-${name}`, {}, language);
  return balls === 90 && nicknames ? message('spoken-nickname', { ball }, language) : '';
}

/**
 * The sentences of one call, such as `B, 12` and `1, 2`. They are spoken one by one, because
 * "12. 1" in one breath is read as a date or an ordinal in some languages.
 * @param {GameShape} shape
 * @param {number} ball
 * @param {{ language: string, repeat: boolean, nicknames: boolean, isCorrection?: boolean }} how
 */
export function callWords(shape, ball, { language, repeat, nicknames, isCorrection }) {
  const correction = isCorrection ? [message('spoken-correction', {}, language)] : [];
  const item = itemOf(shape, ball);
  if (item) return [...correction, ...Array(repeat ? 2 : 1).fill(item.clue ?? item.text)];
  const lead = leadOf(shape, ball, language, nicknames);
  const call = lead ? message('spoken-call', { lead, ball }, language) : `${ball}`;
  const again = ball < 10 ? call : [...String(ball)].join(', ');
  return [...correction, call, ...(repeat ? [again] : [])];
}
