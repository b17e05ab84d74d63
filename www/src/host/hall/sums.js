// What a field for a prize or a price holds: a sum, or a thing.

import { decimalMark } from '../../platform/language/words.js';
import { state } from '../state.js';
import { quoted } from './lines.js';
import { ask } from './questions.js';

/** @param {string} text */
export const sumIn = (text) => ask('sum', text, decimalMark(state.desk.room.language));

/** A thing that would read as a sum stands in quotes in its field. @param {string} text */
export async function thingIn(text) {
  const inner = text.trim().replace(/^"(.*)"$/, '$1');
  return (await sumIn(inner)) ? inner : text.trim();
}

/** A sum goes bare, with any sign, and a thing in quotes. @param {string} text */
export async function prizeWord(text) {
  const sum = await sumIn(text);
  return sum ? `${sum[1] ?? ''}${sum[0]}` : quoted(await thingIn(text));
}
