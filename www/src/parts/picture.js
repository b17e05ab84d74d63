// An item's picture, of which a screen may have hundreds.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { inTurn } from '../platform/media/turns.js';

/** Those that the browser has begun to load, which are quick to show again. @type {Set<string>} */
const begun = new Set();
/** An element may be given another while it waits. @type {WeakMap<Element, string>} */
const wanted = new WeakMap();

/** @param {Element} image */
function show(image) {
  const url = wanted.get(image) ?? '';
  begun.add(url);
  if (image.getAttribute('src') !== url) image.setAttribute('src', url);
}

/** @type {(image: Element, url: string) => void} */
function load(image, url) {
  wanted.set(image, url);
  if (begun.has(url)) show(image);
  // Another item's picture must not stand in while it waits.
  else if (!inTurn(() => show(image))) image.removeAttribute('src');
}

/** @type {(url: string, alt?: string) => unknown} */
export const pictureAt = (url, alt = '') =>
  html`<img alt=${alt} draggable="false" ${guard([url], () => ref((image) => image && load(image, url)))}>`;
