// The colours of a card's sketch.
import { html, render } from 'lit-html';

/** @type {Map<string, ReturnType<typeof readInks>>} */
const inks = new Map();

/** The colours of a column, read from a grid, so that the two never differ. @param {string} hue */
function readInks(hue) {
  const sample = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const cell = (/** @type {string} */ kind) => html`<td class=${kind} data-hue=${hue}><span></span></td>`;
  const cells = ['marked', 'winning', 'needed', 'blank'].map(cell);
  render(
    html`<div class="nearest"><div class="card"><table><tr><th data-hue=${hue}></th>${cells}</tr></table></div></div>`,
    sample,
  );
  const styleOf = (/** @type {string} */ part) =>
    getComputedStyle(/** @type {Element} */ (sample.querySelector(part)));
  const [heading, daub, blank] = ['th', '.marked span', '.blank'].map(styleOf);
  const read = {
    heading: heading.backgroundColor,
    onHeading: heading.color,
    daub: daub.backgroundColor,
    onDaub: daub.color,
    winning: styleOf('.winning').backgroundColor,
    needed: styleOf('.needed').backgroundColor,
    blank: blank.backgroundColor,
    line: blank.borderBottomColor,
    ink: blank.color,
    typeface: blank.getPropertyValue('--display'),
  };
  sample.remove();
  return read;
}

/** @param {string} hue */
export function inksOf(hue) {
  const key = `${document.documentElement.dataset.theme} ${hue}`;
  const known = inks.get(key) ?? readInks(hue);
  inks.set(key, known);
  return known;
}
