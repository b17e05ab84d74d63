// A card as one picture, which is far quicker to replace or resize than a grid's sixty elements.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { ballName, hueOf } from './ball.js';
import { framed, squareOf, titleOf } from './card.js';
import { hasHeadings, isList } from './decks.js';
import { has } from './grid.js';
import { inksOf } from './sketch-inks.js';
import { DROP, itemSketcher, sketchHeading } from './sketch-item.js';

/** @import { CardView } from '#engine' */
/** @import { Cell } from './sketch-item.js' */

/**
 * @typedef {object} SketchOptions
 * @property {boolean} missing Ring the numbers that the nearest way lacks.
 * @property {number} width In pixels.
 * @property {number} row In pixels.
 * @property {number} heading In rows.
 * @property {string} look Changes when the same card would be painted otherwise.
 */

/** It is drawn with rows this high and then scaled, since each new size of type is slow to open. */
const ROW = 24;
/** As cards.css and tray.css have them. */
const [DAUB, TYPE] = [ROW * 0.84, ROW * 0.58];

/** Its width, height and corners, and its middle. @type {(pen: CanvasRenderingContext2D, colour: string, shape: [number, number, number | number[]], x: number, y: number) => void} */
function blot(pen, colour, [wide, high, round], x, y) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - wide / 2, y - high / 2, wide, high, round);
  pen.fill();
}

/** Clears a canvas, and gives its pen in the sketch's own units. @type {(canvas: HTMLCanvasElement, wide: number, high: number, scale: number) => CanvasRenderingContext2D | null} */
function cleared(canvas, wide, high, scale) {
  const [width, height] = [Math.round(wide * scale), Math.round(high * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  pen?.setTransform(scale, 0, 0, scale, 0, 0);
  pen?.clearRect(0, 0, wide + 1, high + 1);
  return pen;
}

/** What is under a cell's number or item. The pen is left with the ink for that. @type {(pen: CanvasRenderingContext2D, square: ReturnType<typeof squareOf>, colours: ReturnType<typeof inksOf>, cell: Cell, isItem: boolean) => void} */
function daub(pen, { kind, isMarked, isWinning, isNeeded }, colours, { x, y, wide }, isItem) {
  /** @type {(colour: string, inset?: number) => void} */
  const flood = (colour, inset = 0) => blot(pen, colour, [wide - 1 - inset, ROW - 1 - inset, 0], x, y - 0.5);
  const ground = isWinning ? colours.winning : isNeeded ? colours.needed : kind === 'blank' && colours.blank;
  if (ground) flood(ground);
  if (isNeeded) pen.strokeRect(x - wide / 2 + 1, y - ROW / 2 + 1, wide - 2, ROW - 2);
  if (isItem && isWinning) {
    flood(colours.ink);
    flood(colours.winning, 3);
  } else if (isItem && isMarked) {
    flood(colours.daub);
  } else if (isMarked) {
    if (isWinning) blot(pen, colours.ink, [DAUB + 4, DAUB + 4, DAUB * 0.3], x, y);
    blot(pen, colours.daub, [DAUB, DAUB, DAUB * (isWinning ? 0.22 : 0.5)], x, y);
  }
  pen.fillStyle = isMarked && !(isItem && isWinning) ? colours.onDaub : colours.ink;
}

/** @type {(canvas: HTMLCanvasElement, view: CardView, options: SketchOptions) => void} */
function paint(canvas, view, { missing, width, row, heading }) {
  const { columns, rows, letters } = view.shape;
  const [wide, top] = [(width * ROW) / row, ROW * heading];
  const [across, high] = [wide / columns.length, top + ROW * rows];
  const pen = cleared(canvas, wide, high, (row / ROW) * devicePixelRatio);
  if (!pen) return;
  const { ink, line, typeface } = inksOf(hueOf(view.shape, 0));
  const item = isList(view.shape) && itemSketcher(pen, view.shape);
  Object.assign(pen, {
    font: `600 ${TYPE}px ${typeface}`,
    textAlign: 'center',
    strokeStyle: ink,
    lineWidth: 2,
  });
  pen.setLineDash([5, 3]);

  columns.forEach(({ name }, column) => {
    const [colours, x] = [inksOf(hueOf(view.shape, column)), (column + 0.5) * across];
    const corners = [column === 0 ? 8 : 0, column === columns.length - 1 ? 8 : 0, 0, 0];
    blot(pen, colours.heading, [across + 0.5, top, corners], x, top / 2);
    pen.fillStyle = colours.onHeading;
    if (letters) pen.fillText(name, x, top / 2 + TYPE * DROP);
    if (hasHeadings(view.shape)) sketchHeading(pen, name, { x, y: top / 2, wide: across, high: ROW });
    for (let place = 0; place < rows; place++) {
      const square = squareOf(view, column * rows + place, missing);
      const cell = { x, y: top + ROW * (place + 0.5), wide: across, high: ROW };
      const number = view.numbers[column * rows + place];
      daub(pen, square, colours, cell, Boolean(item && number));
      if (item && number) item(number, cell, square.isMarked);
      else pen.fillText(`${square.sign}`, x, cell.y + TYPE * DROP);
    }
  });
  pen.fillStyle = line;
  for (let place = 0; place <= columns.length; place++)
    pen.fillRect((place * (wide - 1)) / columns.length, top, 1, high);
  for (let place = 1; place <= rows; place++) pen.fillRect(0, top + place * ROW - 1, wide, 1);
}

/** @type {(view: CardView, missing: boolean) => string} */
function described(view, missing) {
  /** @type {(word: string, cells: number) => string} */
  const some = (word, cells) => {
    const numbers = view.numbers.filter((number, cell) => number > 0 && has(cells, cell));
    const names = isList(view.shape) ? numbers.map((number) => ballName(view.shape, number)) : numbers;
    return names.length > 0 ? ` ${word}: ${names.join(', ')}.` : '';
  };
  const needed = missing ? view.missing : 0;
  return `${titleOf(view)}.${some('Winning', view.winning)}${some('Needed', needed)}${some('Marked', view.marks)}`;
}

/** @type {(view: CardView, options: SketchOptions) => unknown} */
export function sketch(view, options) {
  const { numbers, marks, winning, missing } = view;
  const painted = guard(
    [`${numbers}`, view.shape.deck, marks, winning, missing, ...Object.values(options)],
    () => ref((canvas) => canvas instanceof HTMLCanvasElement && paint(canvas, view, options)),
  );
  const name = described(view, options.missing);
  return framed(view, html`<canvas role="img" aria-label=${name} ${painted}></canvas>`);
}
