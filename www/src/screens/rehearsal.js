// Plays a small game out of sight, so that a crowded hall's first ball and first win do not wait for their code to be
// compiled and their fonts to be opened.
import { html, render } from 'lit-html';
import { restOfEngine } from '../engine/thread.js';
import { request } from '../hall/engine.js';
import { sketch } from '../parts/sketch.js';
import { isCrowd } from '../parts/tray.js';
import { redraw, state } from '../state.js';
import { deskScreen } from './desk.js';

/** So many of the hall's own cards take part, since they may have words and pictures. */
const OWN = 4;

/** The desks that are still to be drawn, once they have been asked for. @type {import('#engine').DeskView[] | undefined} */
let due;

/** All in one task, so nothing else ever sees it. */
function layOutNext() {
  const [real, place] = [state.desk, document.querySelector('.desk')];
  const desk = place && state.screen === 'desk' && due?.shift();
  if (!desk) return;
  const wings = Object.assign(document.createElement('div'), { className: 'wings' });
  Object.assign(wings.style, { width: `${place.clientWidth}px`, height: `${place.clientHeight}px` });
  const options = { missing: true, width: 120, row: 24, heading: 1, look: '' };
  const cards = [desk.closest[0], ...real.closest.slice(0, OWN)].map((view) => sketch(view, options));
  try {
    // There is only one tray, and it stays on the real desk.
    state.desk = { ...desk, closest: [] };
    render(html`${deskScreen()}<div class="nearest">${cards}</div>`, wings);
    document.body.appendChild(wings).getBoundingClientRect();
  } finally {
    state.desk = real;
    wings.remove();
  }
  redraw();
}

async function play() {
  due = [];
  await restOfEngine();
  // A cancelled command takes the engine with it, and the game is then only a little slower.
  due = await request('rehearse').catch(() => []);
  redraw();
}

/** Called at each drawing. */
export function rehearse() {
  if (state.screen !== 'desk' || !isCrowd(state.desk.counting) || state.desk.winners) return;
  if (!due) play();
  else if (due.length > 0) setTimeout(layOutNext);
}
