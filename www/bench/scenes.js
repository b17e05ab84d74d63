// Halls that between them use every command that needs no page, each with the files that it reads at a size.
import writeWorkbook from 'write-excel-file/node';
import { song } from '../tests/files.js';
import { stockRows } from '../tests/loto.js';
import { BOOKS, CROWD, EACH, HALL, lines, WON } from './jobs.js';
import { itemFor, longestWordFor } from './own-decks.js';

/** @typedef {Record<string, string | Uint8Array>} Files */
/** @typedef {{ size: number, first: string[], timed: string[], hasMedia?: boolean, files?: (size: number, photo: Buffer) => Files | Promise<Files> }} Scene */

/** @type {<T>(count: number, make: (place: number) => T) => T[]} */
const many = (count, make) => Array.from({ length: count }, (_, place) => make(place));

const NAMES = ['Zoë', 'Mei Ling', "O'Neil", 'Håkon', 'Priya', 'José', 'Оксана'];

/** As a ticket site lists them, with repeats and refunds. @param {number} count */
const orders = (count) => [
  ['Order #', 'Order date', 'First name', 'Last name', 'Email', 'Quantity', 'Status'],
  ...many(count, (row) => {
    const buyer = row - (row % 5 === 4 ? 3 : 0);
    const name = [
      NAMES[buyer % NAMES.length],
      `${longestWordFor(buyer % 997)
        .slice(0, 9)
        .trim()}-${buyer}`,
    ];
    return [
      `${8e9 + row}`,
      '2027-01-09',
      ...name,
      `b${buyer}@example.org`,
      `${1 + (row % 3)}`,
      row % 20 ? 'Paid' : 'Refunded',
    ];
  }),
];

/** @param {string[][]} rows */
const csv = (rows) => rows.map((row) => row.join(',')).join('\r\n');

/** @type {Scene[]} */
export const SCENES = [
  { size: HALL, first: CROWD, timed: EACH },
  // Lists and saved halls
  {
    size: HALL,
    first: ['set address https://example.org/'],
    timed:
      lines(`import orders.csv; import more.csv again; export cards a.csv; save a.bingo; export room b.bingo; new hall;
import orders.xlsx; new hall; import a.csv; restore a.bingo; salvage a.bingo; rename hall 1 to Old; export hall 1 b.bingo; reopen 1;
delete hall 2; new hall; load script.txt; undo; redo; open card.txt; update 7; update undo`),
    files: async (size) => ({
      'orders.csv': csv(orders(size)),
      'more.csv': csv(orders(1.1 * size)),
      'orders.xlsx': await writeWorkbook(
        orders(size).map((row) => row.map((value) => ({ value }))),
      ).toBuffer(),
      'script.txt': many(size, (place) => `add user P${place}\nadd card ${place} to P${place}`).join('\n'),
      'card.txt': '3 17 45 57 73\n7 29 44 50 63\n10 16 X 56 72\n8 18 40 54 70\n15 23 35 53 74',
    }),
  },
  // Books that are paid ahead
  {
    size: HALL / 10,
    first: [...BOOKS, 'print books @ to a.pdf', 'print books @ to a.pdf'],
    timed: lines(`import orders.csv books; next game; raffle tickets 1-@; show leaders; takings`),
    files: (size) => ({ 'orders.csv': csv(orders(size / 2)) }),
  },
  // A loto
  {
    size: 900,
    first: ['new hall 90', 'set price card 3', 'set price card 15 for 6'],
    timed:
      lines(`import stock.csv stock; add stock 100001-100300; remove stock 100001-100300; plan A pattern quine prize Ham then carton-plein;
import orders.csv; sell cards all; stock; reprice cards 1-@ to 2; next game; ${WON} 23 47 61 84; nearest; chances; accept 1, 8; raffle tie;
raffle cards; odds @; sim @ 100; play to 3 winners; unsell cards 20-@; print 1-@ to a.pdf; export cards a.csv; new evening`),
    files: (size) => ({ 'stock.csv': stockRows(size), 'orders.csv': csv(orders(size / 10)) }),
  },
  // Words
  {
    size: 100,
    first: ['set address https://example.org/'],
    timed:
      lines(`define deck Quiz from cards.json; define deck Songs from playlist.csv; define deck Words from list.txt; decks Words;
export deck Quiz a.deck; remove deck Quiz; define deck Quiz from a.deck; link deck Words; use deck Words; add card 1-100; *draw; nearest;
new game; chances; odds 30; sim 30 1000; print 1-@ to a.pdf; print 1-@ to a.pdf elegant; print sheet to a.pdf;
new game pattern line no-caller; use deck 75; link anyone; add card 42; check code #play=1.75.c42.kb0a724;
daub 42 3 17 45 57 73; turn down 42`),
    files: (size) => ({
      'list.txt': many(size, itemFor).join('\n'),
      'cards.json': JSON.stringify(
        many(size, (place) => ({ term: itemFor(place), definition: `Not ${itemFor(place)}` })),
      ),
      'playlist.csv': csv([
        ['Track URI', 'Track Name', 'Artist Name'],
        ...many(size, (place) => [`spotify:track:${place}`, itemFor(place), `Band ${place % 9}`]),
      ]),
    }),
  },
  // Photos and songs
  {
    size: 10,
    first: [],
    hasMedia: true,
    timed:
      lines(`define deck Photos from photos size 3; define deck Songs from songs size 3; set logo photos/0.jpg; add sponsor photos/1.jpg;
set picture Ham photos/2.jpg; remove sponsor 1; use deck Photos; print fresh 30 to a.pdf; export deck Photos a.deck; save a.bingo; restore a.bingo`),
    files: (size, photo) =>
      Object.fromEntries([
        // What follows a JPEG's end is no part of it, and makes each file another.
        ...many(size, (place) => [`photos/${place}.jpg`, Buffer.concat([photo, Buffer.from(`${place}`)])]),
        ...many(size, (place) => [`songs/Song ${place}.wav`, song(60, 220 + place)]),
      ]),
  },
];
