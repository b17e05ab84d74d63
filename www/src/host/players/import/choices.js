// What the host has said of the file in hand.
import { redraw } from '../../../platform/drawing.js';

/** @import { ImportForm, Use } from '#engine' */

/**
 * @typedef {Required<Pick<ImportForm, 'columns' | 'skip'>> & ImportForm & { isExtra: boolean, showsAll: boolean }} Choices
 * With `isExtra`, players who hold cards get the file's as well, and not only what is new.
 */

/** @returns {Choices} */
const untouched = () => ({
  sheet: '',
  headings: undefined,
  columns: [],
  skip: [],
  deal: undefined,
  guess: false,
  isExtra: false,
  showsAll: false,
});

export const choices = untouched();

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  Object.assign(choices, changes);
  redraw();
}

/** @param {Partial<typeof choices>} [kept] */
export const chooseAfresh = (kept) => choose({ ...untouched(), ...kept });

/** A later choice overrides an earlier one. @param {[string, Use][]} columns */
export const chooseColumns = (columns) => choose({ columns: [...choices.columns, ...columns] });

/** @param {ImportForm} more */
export function importing(more) {
  const { isExtra, showsAll, ...reading } = choices;
  return { import: { ...reading, ...more } };
}
