// Addresses of pictures and sounds, for templates, which cannot wait.
import { redraw } from '../drawing.js';
import { turn } from './turns.js';

/** Milliseconds before a missing file is looked for again. A restored hall may have brought it. */
const RETRY = 3000;

/** Undefined while the file is loading, or missing. @type {Map<string, string | undefined>} */
const urls = new Map();
let loaded = 0;

/** Grows with each file, for templates that are drawn only when something has changed. */
export const mediaLoaded = () => loaded;

/** @type {(id: string) => Promise<Blob | undefined>} */
let find = async () => undefined;
/** @param {typeof find} source This browser's store, or what has come over a relay. */
export function findMediaWith(source) {
  find = source;
}

/** @param {string} id */
export function mediaArrived(id) {
  if (!urls.get(id)) load(id);
}

/** @param {string} id */
async function load(id) {
  urls.set(id, undefined);
  await turn();
  const blob = await find(id);
  if (!blob) return void setTimeout(() => urls.get(id) ?? urls.delete(id), RETRY);
  await turn();
  urls.set(id, URL.createObjectURL(blob));
  loaded++;
  redraw();
}

/**
 * Gives nothing until the file has loaded, and then has the page drawn again.
 * @param {string} id
 */
export function mediaUrl(id) {
  if (!urls.has(id)) load(id);
  return urls.get(id);
}
