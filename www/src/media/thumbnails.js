// A deck's pictures, small and decoded, for a canvas, which cannot wait for them.
import { redraw } from '../state.js';
import { sizeWithin } from './size.js';
import { mediaBlob } from './store.js';
import { mediaUrl } from './urls.js';

/** In pixels: about the largest cell on the desk. */
const SIDE = 128;
/** A whole deck at full size could fill the memory. */
const AT_ONCE = 8;

/** Only one deck's are kept. @type {number | undefined} */
let deck;
/** @type {Map<string, ImageBitmap | undefined>} */
const images = new Map();
/** Those not begun, those being made, and those of either that a canvas has gone without. @type {Set<string>[]} */
const [due, making, missed] = [new Set(), new Set(), new Set()];
let arrivals = 0;

/** Grows when all that were missed have come, for what must then be painted again. */
export const thumbnailsArrived = () => arrivals;

/** @param {Blob} blob */
async function shrunk(blob) {
  const whole = await createImageBitmap(blob);
  const [resizeWidth, resizeHeight] = sizeWithin(whole, SIDE);
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'medium' }).finally(() =>
    whole.close(),
  );
}

/** @param {string} id */
async function make(id) {
  due.delete(id);
  making.add(id);
  const blob = await mediaBlob(id);
  // A picture that cannot be shown leaves its item's text.
  const image = blob && (await shrunk(blob).catch(() => undefined));
  if (making.delete(id)) images.set(id, image);
  if (missed.delete(id) && missed.size === 0) {
    arrivals++;
    redraw();
  }
  makeMore();
}

function makeMore() {
  for (const id of [...missed, ...due]) if (making.size < AT_ONCE && due.has(id)) make(id);
}

/** Begins all of a deck's, so that no later card has to wait. @param {import('#engine').DeckView} view */
export function prepareThumbnails({ key, list }) {
  if (deck !== key) for (const kept of [images, due, making, missed]) kept.clear();
  deck = key;
  for (const { picture } of list.items)
    if (picture && !images.has(picture) && !making.has(picture) && mediaUrl(picture)) due.add(picture);
  makeMore();
}

/** Nothing until it is ready. @param {string} id */
export function thumbnail(id) {
  if (due.has(id) || making.has(id)) missed.add(id);
  return images.get(id);
}
