// The commands that `growth` times in the page, and `programs` in the terminal and the library.
import { growthRow, sum } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {(first: string[], timed: string[][], size: number) => Promise<number[]>} Play Runs the first lines in a new hall, and gives the milliseconds of each lot of timed ones. */

export const [RUN, HALL] = [300, 3000];
/** Milliseconds below which a clock or a pipe is too coarse for a ratio. */
const COARSE = 0.5;

export const WON = 'mark 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15';
export const BOOKS = [
  'plan Red pattern line prize 50%',
  'plan Blue pattern coverall prize 10',
  'set price book 5',
];

/**
 * What comes first, and the line that is then run N times. `#` counts from 1. With `*`, a first line is run N times too.
 * A check looks for a card that was complete sooner, undoing an accept judges the stage's other claims again, and a
 * raffle sums up its drum. So runs of those would grow with a larger hall too.
 * @type {[first: string[], line: string, usual?: number][]}
 */
export const RUNS = [
  [['*add user P#'], 'undo'],
  [['*add card #'], 'undo'],
  [['add card 1-50', '*mark 1; new game'], 'undo'],
  [['*add card #', '*undo'], 'redo'],
  [['set declare claim', 'prize 100', 'add card 1-@', WON], 'accept #'],
  [['set declare claim', 'add card 1-3000', WON], 'check #'],
  [[], 'add user P# deal 2'],
  [[], 'add card #'],
  [['add user Ann'], 'deal 1 to Ann'],
  [['add card 1-@'], 'remove card #'],
  [['*add user P# deal 2'], 'remove user P#'],
  [['*add user P# deal 2'], 'rename user P# to Q#'],
  [['add user Ann', 'add card 1-@'], 'give # to Ann'],
  [['add card 1-50'], 'mark 1; new game'],
  [[], 'print fresh 20 to a.pdf', 30],
  [[...BOOKS, 'print books @ to a.pdf'], 'sell books # to P#'],
  [[...BOOKS, 'print books @ to a.pdf', 'sell books all'], 'unsell books #'],
  [[...BOOKS, 'print books @ to a.pdf', 'sell books all', 'next game', WON], 'unsell books #'],
  [[], 'raffle tickets 1-5000', 30],
];

/** @param {string} text */
export const lines = (text) => text.split(/;\s+/);

/** Each is run once, in this order, in a hall with N players, cards, changes and books. */
export const EACH =
  lines(`display; display user P1; display card 1; add user Ann and Bo deal 2; add card 900000-900009 to Ann; deal @; add user Di; deal 1 each;
give 1-@ to Ann; rename user Ann to Anne; set declare auto; link user Bo; link card 1; remove card 1-@; undo; redo; undo; remove user Anne; undo;
set title Fair; set language fr; set currency $; set coin 0.05; set split player; set last-number off; set skip-columns off; set one-prize off; set fresh-row off; set date 2027-01-09;
set address https://example.org/; set colour green; set house-rules Quiet; pattern line then coverall; prize 10; jackpot 50 within 40;
wild off; only all; rules; patterns; define pattern Dot #..../...../...../...../.....; remove pattern Dot; decks; use deck 75;
draw; undo; ${WON}; mark 16; correct 16 to 17; unmark 17; calls; nearest; winners; check 1; check paper 1 2 3 4 5; show card 1; show winners;
show board; next stage; chances; previous stage; set declare claim; accept 1-@; withdraw 1; accept paper Cy 1 2 3 4 5; withdraw paper Cy;
new game; review 1; report; history; odds @; sim @ 10; print 1-300 to a.pdf; print fresh 300 to a.pdf; print sheet to a.pdf; export cards a.csv;
export links a.csv; export report a.csv; export reports a.csv; ${BOOKS.join('; ')}; plan Pink pattern line; rename game Pink to Grey;
move game Grey to 1; remove game Grey; programme; print programme to a.pdf; export programme a.txt; print books ~ to a.pdf;
reprint books 1-~ to a.pdf; set price sheet 1; sell sheets 1 for Red; unsell sheets 1 for Red; sell books all; reprice books; books; planner;
next game; check book 1; play Blue; unsell books 1-~; sell books 1-~; takings add cost 5; takings remove 1; takings; print takings to a.pdf;
export takings a.csv; raffle books; raffle again; show raffle; show welcome; show break 5 raised; live; live cards 2; live approval on;
live door open; live daubs on; live helpers; live checkers accept on; new evening; random; update 1; help; save a.bingo; new hall; halls`);

export const CROWD = ['*add user P#', '*add card # to P#'];

/** `@` is the size, and `~` a tenth of it. @param {string} line @param {number} size */
function written(line, size) {
  const sized = line.replaceAll('@', `${size}`).replaceAll('~', `${size / 10}`);
  if (!line.startsWith('*')) return [sized];
  return Array.from({ length: size }, (_, place) => sized.slice(1).replaceAll('#', `${place + 1}`)).flatMap(
    lines,
  );
}

/**
 * The best of some turns, at a size and at ten times that.
 * @param {Play} play
 * @param {{ size: number, first: string[], timed: string[], turns: number }} job
 * @returns {Promise<(Row & { longest: number })[]>}
 */
export async function compare(play, { size, first, timed, turns }) {
  /** @param {number} size */
  const once = (size) =>
    play(
      first.flatMap((line) => written(line, size)),
      timed.map((line) => written(line, size)),
      size,
    );
  /** @type {number[][][]} */
  const [small, large] = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    // Ten small ones last as long as a large one, and so meet as much of the machine's noise.
    /** @type {number[][]} */
    const ten = [];
    while (ten.length < 10) ten.push(await once(size));
    small.push(ten[0].map((_, place) => sum(ten.map((times) => times[place])) / 10));
    large.push(await once(size * 10));
  }
  return timed.map((name, place) => {
    const [from, to] = [small, large].map((turns) => Math.min(...turns.map((turn) => turn[place])));
    return { ...growthRow(name, from, to, { least: COARSE }), longest: to };
  });
}
