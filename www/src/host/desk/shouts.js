// What the caller must know of the live room: who has shouted, who waits, and whether phones hear.

import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { counted, grouped } from '../../parts/words.js';
import { worded } from '../../platform/language/words.js';
import { commandButton } from '../controls/button.js';
import { state } from '../state.js';
import { checkCard } from './check.js';

/** More would push the desk off the screen. */
const SHOWN = 3;

/** @param {import('#engine').ShoutView} shout */
const shoutRow = ({ card, name, what, call, accept, prospect }) => html`<li>
  <p><strong><bdi>${name ?? `Card ${card}`}</bdi></strong> shouts Bingo! Card ${card} has <bdi>${what}</bdi>, on call ${call}. ${prospect}</p>
  <button aria-label="Check card ${card}" @click=${() => checkCard(`card ${card}`)}>Check</button>
  ${accept && commandButton('Accept', accept, { kind: 'primary', name: `Accept card ${card}` })}
</li>`;

/** The true shouts that wait for the host. */
export function shoutQueue() {
  const { shouts = [], unanswered = 0, accept_all } = state.desk.live ?? {};
  if (unanswered === 0) return nothing;
  const shown = shouts.slice(0, Math.min(SHOWN, unanswered));
  return html`
    <section class="banner shouts" role="alert">
      <ul aria-label="Shouts">${repeat(shown, ({ card, what }) => `${card} ${what}`, shoutRow)}</ul>
      ${unanswered > SHOWN ? html`<p>and ${grouped(unanswered - SHOWN)} more</p>` : nothing}
      ${accept_all && commandButton('Accept all', accept_all, { kind: 'primary' })}
    </section>`;
}

/** One line that never changes height, so that a false shout moves nothing under the caller's hand. */
export function liveLine() {
  const { live } = state.desk;
  if (!live) return nothing;
  const [miss, paid] = [live.misses[0], live.shouts.filter(({ is_paid }) => is_paid)];
  const news = [
    paid.length > 0 && `Shouted and won: ${[...new Set(paid.map(({ name }) => name))].join(', ')}.`,
    miss && `Shout turned down: ${live.misses.map(([name]) => name).join(', ')}. ${worded(miss[1])}`,
  ]
    .filter(Boolean)
    .join(' ');
  const waiting = live.waiting.length > 0 ? `, ${live.waiting.length} waiting` : '';
  return html`<p class="live-line" title=${news || nothing}><a href="#phones">Live: ${counted(live.players, 'player')}${waiting}</a> <bdi role="status">${news}</bdi></p>`;
}
