// A card of numbers as one picture, which is far quicker to replace or resize than a grid's sixty elements.
import { html, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { hueOf } from './ball.js';
import { framed, squareOf, titleOf } from './card.js';
import { has } from './grid.js';

/** @import { CardView } from '#engine' */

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
/** From the middle of a number to its baseline. */
const DROP = TYPE * 0.35;

/** @type {Map<string, ReturnType<typeof readInks>>} */
const inks = new Map();

/** The colours of a column, read from a grid, so that the two never differ. @param {string} hue */
function readInks(hue) {
  const sample = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const cell = (/** @type {string} */ kind) => html`<td class=${kind} data-hue=${hue}><span></span></td>`;
  const cells = ['marked', 'winning', 'needed', 'blank'].map(cell);
  render(
    html`<div class="nearest"><div class="card"><table><tr><th data-hue=${hue}></th>${cells}</tr></table></div></div>`,
    sample,
  );
  const styleOf = (/** @type {string} */ part) =>
    getComputedStyle(/** @type {Element} */ (sample.querySelector(part)));
  const [heading, daub, blank] = ['th', '.marked span', '.blank'].map(styleOf);
  const read = {
    heading: heading.backgroundColor,
    onHeading: heading.color,
    daub: daub.backgroundColor,
    onDaub: daub.color,
    winning: styleOf('.winning').backgroundColor,
    needed: styleOf('.needed').backgroundColor,
    blank: blank.backgroundColor,
    line: blank.borderBottomColor,
    ink: blank.color,
    font: `600 ${TYPE}px ${blank.getPropertyValue('--display')}`,
  };
  sample.remove();
  return read;
}

/** @param {string} hue */
function inksOf(hue) {
  const key = `${document.documentElement.dataset.theme} ${hue}`;
  const known = inks.get(key) ?? readInks(hue);
  inks.set(key, known);
  return known;
}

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

/** @type {(canvas: HTMLCanvasElement, view: CardView, options: SketchOptions) => void} */
function paint(canvas, view, { missing, width, row, heading }) {
  const { columns, rows, letters } = view.shape;
  const [wide, top] = [(width * ROW) / row, ROW * heading];
  const [across, high] = [wide / columns.length, top + ROW * rows];
  const pen = cleared(canvas, wide, high, (row / ROW) * devicePixelRatio);
  if (!pen) return;
  const { ink, line, font } = inksOf(hueOf(view.shape, 0));
  Object.assign(pen, { font, textAlign: 'center', strokeStyle: ink, lineWidth: 2 });
  pen.setLineDash([5, 3]);

  columns.forEach(({ name }, column) => {
    const [colours, x] = [inksOf(hueOf(view.shape, column)), (column + 0.5) * across];
    const corners = [column === 0 ? 8 : 0, column === columns.length - 1 ? 8 : 0, 0, 0];
    blot(pen, colours.heading, [across + 0.5, top, corners], x, top / 2);
    pen.fillStyle = colours.onHeading;
    if (letters) pen.fillText(name, x, top / 2 + DROP);
    pen.fillStyle = ink;
    for (let place = 0, y = top + ROW / 2; place < rows; place++, y += ROW) {
      const { kind, sign, isMarked, isWinning, isNeeded } = squareOf(view, column * rows + place, missing);
      const ground = isWinning
        ? colours.winning
        : isNeeded
          ? colours.needed
          : kind === 'blank' && colours.blank;
      if (ground) blot(pen, ground, [across - 1, ROW - 1, 0], x, y - 0.5);
      if (isNeeded) pen.strokeRect(x - across / 2 + 1, y - ROW / 2 + 1, across - 2, ROW - 2);
      if (isWinning) blot(pen, ink, [DAUB + 4, DAUB + 4, DAUB * 0.3], x, y);
      if (isMarked) blot(pen, colours.daub, [DAUB, DAUB, DAUB * (isWinning ? 0.22 : 0.5)], x, y);
      if (isMarked || ground) pen.fillStyle = isMarked ? colours.onDaub : ink;
      pen.fillText(`${sign}`, x, y + DROP);
      if (isMarked) pen.fillStyle = ink;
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
    return numbers.length > 0 ? ` ${word}: ${numbers.join(', ')}.` : '';
  };
  const needed = missing ? view.missing : 0;
  return `${titleOf(view)}.${some('Winning', view.winning)}${some('Needed', needed)}${some('Marked', view.marks)}`;
}

/** @type {(view: CardView, options: SketchOptions) => unknown} */
export function sketch(view, options) {
  const { numbers, marks, winning, missing } = view;
  const painted = guard([`${numbers}`, marks, winning, missing, ...Object.values(options)], () =>
    ref((canvas) => canvas instanceof HTMLCanvasElement && paint(canvas, view, options)),
  );
  const name = described(view, options.missing);
  return framed(view, html`<canvas role="img" aria-label=${name} ${painted}></canvas>`);
}
