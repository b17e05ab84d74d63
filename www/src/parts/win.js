import { html } from 'lit-html';
import { message } from '../platform/language/words.js';

/** @type {Record<import('#engine').Verdict, string>} */
const VERDICTS = {
  win: 'verdict-win',
  late: 'verdict-late',
  'no-win': 'verdict-no-win',
  'not-in-play': 'verdict-not-in-play',
};

/** @param {{ verdict: import('#engine').Verdict, paid?: boolean, beaten?: boolean }} judged */
export function verdictLine({ verdict, paid, beaten }) {
  if (beaten) return html`<p class="verdict">✕ ${message('verdict-gone')}</p>`;
  const shown = paid ? 'win' : verdict;
  return html`<p class="verdict ${shown}">${shown === 'win' ? '✓' : '✕'} ${message(VERDICTS[shown])}</p>`;
}

const HUES = ['blue', 'red', 'purple', 'green', 'orange', 'pink', 'yellow'];

/**
 * BINGO, spelt in bouncing balls.
 * @param {boolean} jackpot
 */
export function bingoBanner(jackpot) {
  const text = message(jackpot ? 'banner-jackpot' : 'banner-bingo').split(' ');
  const letters = text.map(
    (letter, place) =>
      html`<span class="ball" data-hue=${HUES[place % HUES.length]}><span class="face"><span class="number">${letter}</span></span></span>`,
  );
  return html`<p class="bingo ${text.length > 5 ? 'long' : ''}" role="img" aria-label="${text.join('')}!">${letters}</p>`;
}

const PIECES = Array.from({ length: 60 }, (_, place) => ({
  hue: HUES[place % HUES.length],
  style: `--at: ${place / 60}; --slow: ${Math.random()}; --late: ${Math.random()}`,
}));

export const confetti = () =>
  html`<div class="confetti" aria-hidden="true">${PIECES.map(({ hue, style }) => html`<i data-hue=${hue} .style=${style}></i>`)}</div>`;
