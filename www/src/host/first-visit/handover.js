// The real desk takes over from the one that a first visit was shown.
import { drawOrMoveOn } from '../caller/actions.js';
import { state } from '../state.js';
import { hasVisited } from './visited.js';

/** Acts on a press that came early, unless there has turned out to be a game that the host has not seen. */
export function takeEarlyPress() {
  hasVisited.set(true);
  const { dataset } = document.documentElement;
  const draw = () => state.desk.is_untouched && !state.isFollowing && drawOrMoveOn();
  if (dataset.early === 'pressed') draw();
  // A finger may be on it at this moment.
  else document.querySelector('#early .draw')?.addEventListener('click', draw, { once: true });
  if (dataset.early) dataset.early = '';
}
