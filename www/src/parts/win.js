import { html } from 'lit-html';
import { hueOf } from './ball.js';

/** @type {Record<import('#engine').Verdict, string>} */
export const VERDICTS = { win: '✓ It wins', late: '✕ Too late', 'no-win': '✕ No win', 'not-in-play': '✕ Not in play' };

const SHAPE = /** @type {import('#engine').GameShape} */ ({ balls: 75 });

/**
 * BINGO, spelt in bouncing balls.
 * @param {boolean} jackpot
 */
export function bingoBanner(jackpot) {
  const text = jackpot ? 'JACKPOT' : 'BINGO';
  const letters = [...text].map((letter, place) => html`<span class="ball" data-hue=${hueOf(SHAPE, place % 5)}><span class="face"><span class="number">${letter}</span></span></span>`);
  return html`<p class="bingo" role="img" aria-label="${text}!">${letters}</p>`;
}
