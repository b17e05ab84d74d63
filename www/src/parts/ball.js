// Balls, and the colours of columns.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';

/** @import { GameShape, RoomView } from '#engine' */

/** @type {Record<number, string[]>} */
const HUES = {
  75: ['blue', 'red', 'purple', 'green', 'orange'],
  90: ['blue', 'red', 'purple', 'green', 'orange', 'teal', 'pink', 'yellow', 'silver'],
  80: ['red', 'yellow', 'blue', 'silver'],
  30: ['blue', 'red', 'green'],
};

/** @type {(shape: GameShape, column: number) => string} */
export const hueOf = (shape, column) => HUES[shape.balls][column];

/** @type {(shape: GameShape, number: number) => number} */
export const columnOf = (shape, number) => shape.columns.findIndex(({ last }) => number <= last);

/** @type {(shape: GameShape, number: number) => string} */
const letterOf = (shape, number) => (shape.letters ? shape.columns[columnOf(shape, number)].name : '');

/** `B 12`, or `12`. @type {(shape: GameShape, number: number) => string} */
export const ballName = (shape, number) => `${letterOf(shape, number)} ${number}`.trim();

/**
 * @param {GameShape} shape
 * @param {number} number
 */
export const ball = (shape, number) => html`
  <span class="ball" data-hue=${hueOf(shape, columnOf(shape, number))} role="img" aria-label=${ballName(shape, number)}>
    <span class="face">${shape.letters ? html`<span class="letter">${letterOf(shape, number)}</span>` : nothing}<span class="number">${number}</span></span>
  </span>`;

/** @param {RoomView} room */
export function currentBall({ shape, calls }) {
  const last = calls.at(-1);
  const idle = html`<span class="ball idle" data-hue="red" role="img" aria-label="No ball yet"><span class="face"><span class="number">Eyes<br>down</span></span></span>`;
  // A new element for each call restarts the roll.
  return html`<div class="current">${keyed(last, last ? ball(shape, last) : idle)}</div>`;
}

/**
 * The calls before the current one, the latest first.
 * @param {RoomView} room
 */
export const recentBalls = ({ shape, calls }) => html`
  <ol class="recent" aria-label="Recent calls, latest first">
    ${calls
      .slice(-6, -1)
      .reverse()
      .map((number) => html`<li>${ball(shape, number)}</li>`)}
  </ol>`;
