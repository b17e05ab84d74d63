// An item's picture, of which a screen may have hundreds.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { inTurn } from '../media/turns.js';

/** @type {(image: Element, url: string) => void} */
function load(image, url) {
  if (image.getAttribute('src') === url) return;
  // Another item's picture must not stand in while it waits.
  if (!inTurn(() => image.setAttribute('src', url), image)) image.removeAttribute('src');
}

/** @type {(url: string, alt?: string) => unknown} */
export const pictureAt = (url, alt = '') =>
  html`<img alt=${alt} draggable="false" ${guard([url], () => ref((image) => image && load(image, url)))}>`;
