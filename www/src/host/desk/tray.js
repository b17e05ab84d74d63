// The cards on the desk: as many as can be read in the room that there is, and as large as that allows.

import { html, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { card } from '../../parts/card.js';
import { hasHeadings, hasPictures, isList } from '../../parts/decks.js';
import { upTo } from '../../parts/grid.js';
import { onceDrawn } from '../../platform/drawing.js';
import { mediaLoaded } from '../../platform/media/urls.js';

/** @import { CardView, GameShape } from '#engine' */

// In pixels, as `.nearest` in tray.css draws them.
const GAP = 8;
const EDGES = 12;
const CAPTION_LINE = 19;
/** A card this wide has its caption on one line. */
const WIDE = 250;
/** The smallest cell that can be read, and the largest that is of any use. */
const NUMBER_CELL = { width: 21, height: 18, most: 72, aspect: 1.7 };
const ITEM_CELL = { width: 52, height: 22, most: 130, aspect: 2.4 };
const PICTURE_CELL = { ...ITEM_CELL, height: 30 };
/** A laptop shows six cards, and a larger tray one more for each such area. */
const AREA = 50_000;
/** A hall with no more cards than this has them all on the desk, even if some must be scrolled to. */
const FEW = 12;

/** It is drawn apart from the desk, which decides its size. */
const element = Object.assign(document.createElement('div'), { className: 'tray' });
const room = { width: 0, height: 0 };
/** @type {[closest: CardView[], counting: number]} */
let wanted = [[], 0];

/** In rows. @param {GameShape} shape */
const headingOf = (shape) => (shape.letters ? 0.84 : hasHeadings(shape) ? 0.5 : 0.2);

/**
 * So many cards in so many rows.
 * @param {GameShape} shape
 * @param {typeof NUMBER_CELL} limits
 * @param {number} count
 * @param {number} rows
 */
function arranged(shape, limits, count, rows) {
  const across = Math.ceil(count / rows);
  const [columns, lines] = [shape.columns.length, shape.rows + headingOf(shape)];
  const slot = { width: (room.width + GAP) / across - GAP, height: (room.height + GAP) / rows - GAP };
  const widest = Math.min((slot.width - EDGES) / columns, limits.most);
  /** @param {number} captionLines */
  const cell = (captionLines) => {
    const height = Math.min(widest, (slot.height - EDGES - captionLines * CAPTION_LINE - 4) / lines);
    return { height, width: Math.min(widest, height * limits.aspect) * columns + EDGES, captionLines };
  };
  const { height, width, captionLines } = cell(1).width >= WIDE ? cell(1) : cell(2);
  return {
    places: across * rows,
    rows,
    width,
    height,
    captionLines,
    fits: widest >= limits.width && height >= limits.height,
  };
}

/**
 * @param {GameShape} shape
 * @param {number} cards
 */
function bestFit(shape, cards) {
  const limits = hasPictures(shape) ? PICTURE_CELL : isList(shape) ? ITEM_CELL : NUMBER_CELL;
  const most = Math.min(cards, Math.max(6, Math.floor((room.width * room.height) / AREA)));
  for (let count = most; count > 1; count--) {
    const fitting = upTo(4)
      .map((rows) => arranged(shape, limits, count, rows + 1))
      .filter(({ fits }) => fits);
    if (fitting.length > 0)
      return fitting.reduce((best, other) => (other.height > best.height ? other : best));
  }
  return arranged(shape, limits, 1, 1);
}

/** @type {CardView[]} */
let shown = [];

/**
 * Among cards that are as close as each other, each stays where it was. That is easier to follow, and
 * quicker to draw.
 * @param {CardView[]} cards
 */
function steadied(cards) {
  const places = [...cards];
  /** @param {CardView} view */
  const rank = ({ away, winning, late }) => `${away} ${Boolean(winning)} ${late}`;
  shown.slice(0, cards.length).forEach(({ id }, was) => {
    const now = places.findIndex((view) => view.id === id);
    if (now >= 0 && rank(places[now]) === rank(places[was]))
      [places[was], places[now]] = [places[now], places[was]];
  });
  return places;
}

/**
 * @param {CardView[]} closest
 * @param {number} counting
 */
function cardsIn(closest, counting) {
  const { places, rows, width, height, captionLines } = bestFit(closest[0].shape, closest.length);
  const count = Math.min(places, closest.length);
  // Where all are in view, each keeps its place, so that a player can follow their own.
  const isSettled = count === counting && closest.every(({ away }) => away !== 0);
  /** @type {(one: CardView, other: CardView) => number} */
  const byHolder = (one, other) =>
    (one.holder ?? '').localeCompare(other.holder ?? '') || Number(one.id) - Number(other.id);
  const ordered = isSettled ? closest.toSorted(byHolder) : steadied(closest);
  shown = counting <= FEW ? ordered : ordered.slice(0, count);
  // Narrower cards let the next one peep in, which shows that there are more.
  const peep = shown.length > count ? 0.92 : 1;
  const { shape } = closest[0];
  const aspect = isList(shape)
    ? Math.max(1, (width * peep - EDGES) / shape.columns.length / height)
    : undefined;
  const style = `--across-tray: ${Math.ceil(shown.length / rows)}; --card: ${Math.floor(width * peep)}px; --row: ${Math.floor(height)}px`;
  return html`
    <div class="nearest ${captionLines === 1 ? 'wide' : ''}" .style=${style}>
      ${shown.map((view) => card(view, { missing: (view.away ?? 9) <= 2, aspect }))}
    </div>`;
}

function fill() {
  const { width, height } = element.getBoundingClientRect();
  if (width === 0) return;
  Object.assign(room, { width, height });
  render(
    guard([wanted[0], width, height, mediaLoaded()], () => cardsIn(...wanted)),
    element,
  );
}

new ResizeObserver(fill).observe(element);

/**
 * @param {CardView[]} closest Those that matter most first.
 * @param {number} counting How many cards there are in all.
 */
export function tray(closest, counting) {
  wanted = [closest, counting];
  onceDrawn(fill);
  return element;
}
