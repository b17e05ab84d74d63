// Plays a small game out of sight, so that a crowded hall's first ball and first win do not wait for their code to be
// compiled and their fonts to be opened.
import { html, render } from 'lit-html';
import { request } from '../hall/engine.js';
import { sketch } from '../parts/sketch.js';
import { isCrowd } from '../parts/tray.js';
import { state } from '../state.js';
import { deskScreen } from './desk.js';

let isRehearsed = false;

/** All in one task, so nothing else ever sees it. @param {import('#engine').DeskView} desk */
function layOut(desk) {
  const [real, place] = [state.desk, document.querySelector('.desk')];
  if (!place) return;
  const wings = Object.assign(document.createElement('div'), { className: 'wings' });
  Object.assign(wings.style, { width: `${place.clientWidth}px`, height: `${place.clientHeight}px` });
  const options = { missing: true, width: 120, row: 24, heading: 1, look: '' };
  try {
    // There is only one tray, and it stays on the real desk.
    state.desk = { ...desk, closest: [] };
    render(html`${deskScreen()}<div class="nearest">${sketch(desk.closest[0], options)}</div>`, wings);
    document.body.appendChild(wings).getBoundingClientRect();
  } finally {
    state.desk = real;
    wings.remove();
  }
}

export async function rehearse() {
  if (isRehearsed || !isCrowd(state.desk.counting) || state.desk.winners) return;
  isRehearsed = true;
  // A cancelled command takes the engine with it, and the game is then only a little slower.
  for (const desk of await request('rehearse').catch(() => [])) setTimeout(layOut, 0, desk);
}
