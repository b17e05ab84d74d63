// What every helper's job shares.

import { html, nothing } from 'lit-html';
import { untipped } from '../parts/form.js';
import { redraw } from '../platform/drawing.js';
import { say } from '../platform/language/say.js';
import { act, canAct, desk, isWaiting } from './desk.js';

/** @import { Does } from '#engine' */

/** @type {(label: unknown, does: Does, options?: { kind?: string, isUsable?: boolean }) => unknown} */
export const deedButton = (label, does, { kind = '', isUsable = true } = {}) =>
  html`<button type="button" class=${kind} ?disabled=${!isUsable || !canAct()} @click=${() => act(does)}>${label}</button>`;

/** The deed that waits for a second press. @type {string | undefined} */
let doubted;

/** @param {string | undefined} key */
function doubt(key) {
  doubted = key;
  redraw();
}

/**
 * A button that asks first, in its own place.
 * @param {{ label: string, name?: string, question: string, yes: string, kind?: string }} words
 * @param {Does} does
 */
export function carefulButton({ label, name, question, yes, kind = '' }, does) {
  const key = JSON.stringify([does, question]);
  if (doubted !== key)
    return html`<button type="button" class=${kind} aria-label=${name ?? nothing} ?disabled=${!canAct()} @click=${() => doubt(key)}>${label}</button>`;
  const agree = () => {
    doubt(undefined);
    act(does);
  };
  return html`<div class="doubt" role="group" aria-label=${question}>
    <p>${question}</p>
    <button type="button" @click=${() => doubt(undefined)}>${say('helper-no')}</button>
    <button type="button" class="danger" ?disabled=${!canAct()} @click=${agree}>${yes}</button>
  </div>`;
}

/** What has come of the last deed. It keeps its room, so that no button moves. @param {boolean} [isEvident] Whether the page shows a success anyway. */
export function outcome(isEvident) {
  const { link, outcome: last } = desk;
  const line = () => {
    if (isWaiting())
      return html`<p class="caution">${say(link.isConnected ? 'deed-on-its-way' : 'deed-is-stuck')}</p>`;
    if (!link.isConnected) return html`<p class="caution">${say('nothing-can-be-done')}</p>`;
    if (!last || (last.ok && isEvident)) return nothing;
    return html`<p class=${last.ok ? 'done' : 'problem'}>${last.ok ? '✓ ' : ''}${untipped(last.text)}</p>`;
  };
  return html`<div class="outcome" role="status">${line()}</div>`;
}
