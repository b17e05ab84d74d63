// Whether this device is up to date, which it always shows.

import { html } from 'lit-html';
import { message } from '../../platform/language/words.js';
import { isClosed, isFresh, room } from './following.js';

function standing() {
  if (isClosed()) return 'room-closed';
  if (isFresh()) return 'up-to-date';
  if (!room.known.view) return room.why ? 'not-connected' : 'looking';
  return room.why ? 'stale-offline' : 'stale-waiting';
}

export const status = () =>
  html`<p class="signal ${isFresh() && !isClosed() ? 'fresh' : ''}" role="status">${message(standing())}</p>`;
