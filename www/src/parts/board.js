// The board of all the numbers.

import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../platform/language/words.js';
import { ballName, columnOf, hueOf } from './ball.js';
import { moveInGrid, upTo } from './grid.js';

/** @import { RoomView } from '#engine' */

/**
 * @param {RoomView} room
 * @param {(number: number) => void} [choose] Without it, the board is only to look at.
 */
export function board({ shape, calls, wild, skipped }, choose) {
  // 75-ball has a row for each letter. The other games are shown in tens, as halls do.
  const across = shape.letters ? shape.balls / shape.columns.length : 10;

  /** @param {number} number */
  function cell(number) {
    const hue = hueOf(shape, columnOf(shape, number));
    const status = calls.includes(number)
      ? 'called'
      : wild.includes(number)
        ? 'wild'
        : skipped.includes(number)
          ? 'skipped'
          : '';
    const told =
      status && message({ called: 'ball-called', wild: 'ball-wild', skipped: 'ball-skipped' }[status]);
    const classes = `spot ${status} ${number === calls.at(-1) ? 'latest' : ''}`;
    if (!choose)
      return html`<span role="cell" class=${classes} data-hue=${hue}>${number}${status && html`<span class="unseen">, ${told}</span>`}</span>`;
    const name = [ballName(shape, number), told].filter(Boolean).join(', ');
    return html`<span role="gridcell"><button class=${classes} data-hue=${hue} aria-label=${name} tabindex=${number === 1 ? 0 : -1} @click=${() => choose(number)}>${number}</button></span>`;
  }

  const rows = upTo(shape.balls / across).map(
    (row) => html`<div role="row">
      ${shape.letters ? html`<span role="rowheader" data-hue=${hueOf(shape, row)}>${shape.columns[row].name}</span>` : nothing}
      ${upTo(across).map((place) => cell(row * across + place + 1))}
    </div>`,
  );
  return keyed(
    shape.balls,
    html`<div class="board" data-balls=${shape.balls} role=${choose ? 'grid' : 'table'} aria-label=${message('board')} @keydown=${moveInGrid}>${rows}</div>`,
  );
}
