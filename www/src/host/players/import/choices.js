// What the host has said of the file in hand, as the words that follow `import`.
import { redraw } from '../../../platform/drawing.js';
import { line, quoted, word } from '../../hall/lines.js';

const untouched = () => ({
  sheet: '',
  headings: '',
  /** Phrases such as `column 2 name`. A later one overrides an earlier. @type {string[]} */
  columns: [],
  /** @type {number[]} */
  skip: [],
  deal: '',
  guess: false,
  /** Whether players who hold cards get the file's as well, and not only what is new. */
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

/** @param {string} words */
export const chooseColumns = (words) => choose({ columns: [...choices.columns, words] });

/** @param {string} file */
export function importLine(file) {
  const { sheet, headings, columns, skip, deal, guess } = choices;
  return line(
    'import',
    word(file),
    sheet && `sheet ${quoted(sheet)}`,
    headings && `headings ${headings}`,
    ...columns,
    skip.length > 0 && `skip ${skip.join(',')}`,
    deal && `deal ${deal}`,
    guess && 'guess',
  );
}
