import { html } from 'lit-html';

/** @type {Record<import('#engine').Verdict, string>} */
export const VERDICTS = {
  win: '✓ It wins',
  late: '✕ Too late',
  'no-win': '✕ No win',
  'not-in-play': '✕ Not in play',
};

const HUES = ['blue', 'red', 'purple', 'green', 'orange', 'pink', 'yellow'];

/**
 * BINGO, spelt in bouncing balls.
 * @param {boolean} jackpot
 */
export function bingoBanner(jackpot) {
  const text = jackpot ? 'JACKPOT' : 'BINGO';
  const letters = [...text].map(
    (letter, place) =>
      html`<span class="ball" data-hue=${HUES[place]}><span class="face"><span class="number">${letter}</span></span></span>`,
  );
  return html`<p class="bingo" role="img" aria-label="${text}!">${letters}</p>`;
}

const PIECES = Array.from({ length: 60 }, (_, place) => ({
  hue: HUES[place % HUES.length],
  style: `--at: ${place / 60}; --slow: ${Math.random()}; --late: ${Math.random()}`,
}));

export const confetti = () =>
  html`<div class="confetti" aria-hidden="true">${PIECES.map(({ hue, style }) => html`<i data-hue=${hue} .style=${style}></i>`)}</div>`;
