// The board's place on the desk. A browser tries two heights for the desk whenever it lays it out, and a board that
// followed them would be restyled twice at each call. So the board is told the height that was settled on.
import { html } from 'lit-html';
import { onceDrawn, state } from '../state.js';

/** Above and below the board, in pixels, as desk.css has it. */
const MARGINS = 20;
/** Winners may take a little of the board's room. Down to this share it is scaled, which is far quicker than a layout. */
const LEAST = 0.85;

/** @type {HTMLElement | null} */
let frame = null;
/** The height at which the board was laid out. */
let settled = 0;
const resizes = new ResizeObserver(settle);

function settle() {
  if (!frame?.isConnected) return;
  const place = /** @type {HTMLElement} */ (frame.firstElementChild);
  const height = frame.clientHeight - MARGINS;
  // On a phone, the frame follows the board.
  if (getComputedStyle(place).position === 'static') return place.removeAttribute('style');
  if (!state.desk.winners || height > settled || height < settled * LEAST) settled = height;
  Object.assign(place.style, { height: `${settled}px`, scale: height / settled });
}

function follow() {
  if (!frame?.isConnected) {
    resizes.disconnect();
    frame = document.querySelector('.board-frame');
    settled = 0;
    if (frame) resizes.observe(frame);
  }
  settle();
}

/** @param {unknown} board */
export function boardFrame(board) {
  onceDrawn(follow);
  return html`<div class="board-frame stage"><div>${board}</div></div>`;
}
