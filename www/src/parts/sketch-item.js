// The items of a host's deck on a card's sketch, set out as items.css sets them out in a grid.
import { prepareThumbnails, thumbnail } from '../media/thumbnails.js';
import { deckOf, hasPictures, itemOf } from './decks.js';
import { EM, FONT, fit, LINE, wrapped } from './fit.js';
import { MARGINS, TEXT_BOXES } from './item.js';

/** Its middle, width and height. @typedef {{ x: number, y: number, wide: number, high: number }} Cell */

/** From the middle of a line to its baseline, in ems. */
export const DROP = 0.35;

/** @type {(text: string, cell: Cell, box: import('./item.js').TextBox) => { size: number, room: number, lines: string[] }} */
function typeset(text, { wide, high }, { height, most }) {
  const size = fit(text, wide / high - MARGINS, height, most);
  const room = (wide / high - MARGINS) / size;
  return { size: size * high, room, lines: wrapped(text, room) };
}

/**
 * One font is scaled, since each new size of type is slow to open.
 * @type {(pen: CanvasRenderingContext2D, type: ReturnType<typeof typeset>, x: number, y: number) => void}
 */
function write(pen, { size, room, lines }, x, y) {
  pen.save();
  pen.font = FONT;
  pen.transform(size / EM, 0, 0, size / EM, x, y);
  lines.forEach((line, place) => {
    const down = (place - (lines.length - 1) / 2) * LINE + DROP;
    // The marks around it do what a `bdi` does.
    pen.fillText(`\u2068${line}\u2069`, 0, down * EM, room * EM);
  });
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, name: string, cell: Cell) => void} */
export const sketchHeading = (pen, name, cell) =>
  write(pen, typeset(name, cell, TEXT_BOXES.heading), cell.x, cell.y);

/** @type {(pen: CanvasRenderingContext2D, shape: import('#engine').GameShape) => (number: number, cell: Cell, isMarked: boolean) => void} */
export function itemSketcher(pen, shape) {
  const deck = deckOf(shape);
  if (deck && hasPictures(shape)) prepareThumbnails(deck);
  return (number, cell, isMarked) => {
    const { text, picture } = itemOf(shape, number) ?? { text: `#${number}` };
    const [{ x, y, wide, high }, image] = [cell, picture && thumbnail(picture)];
    if (!image) return write(pen, typeset(text, cell, TEXT_BOXES.small), x, y);
    const caption = deck?.list.wordless ? undefined : typeset(text, cell, TEXT_BOXES.caption);
    // The daub shows as a frame.
    const margins = high * MARGINS * (isMarked ? 2 : 1);
    const [inside, below] = [high - margins, caption ? caption.lines.length * LINE * caption.size : 0];
    const scale = Math.min((wide - margins) / image.width, (inside - below) / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    const place = /** @type {const} */ ([x - width / 2, y - (below + height) / 2, width, height]);
    if (isMarked) {
      // A daub must not show through a picture's clear parts.
      pen.save();
      pen.fillStyle = '#fff';
      pen.fillRect(...place);
      pen.restore();
    }
    pen.drawImage(image, ...place);
    if (caption) write(pen, caption, x, y + (inside - below) / 2);
  };
}
