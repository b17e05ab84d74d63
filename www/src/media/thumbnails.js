// A deck's pictures, small and decoded, for a canvas, which cannot wait for them.
import { redraw } from '../state.js';
import { mediaBlob } from './store.js';
import { mediaUrl } from './urls.js';

/** In pixels: about the largest cell on the desk. */
const SIDE = 128;

/** Only one deck's are kept. @type {number | undefined} */
let deck;
/** @type {Map<string, ImageBitmap | undefined>} */
const images = new Map();
/** Those still to be made, and those of them that a canvas has gone without. @type {Set<string>[]} */
const [due, missed] = [new Set(), new Set()];
let [arrived, isBusy] = [0, false];

/** Grows with each one that was missed, for what must then be painted again. */
export const thumbnailsArrived = () => arrived;

/** @param {Blob} blob */
async function shrunk(blob) {
  const whole = await createImageBitmap(blob);
  const scale = Math.min(1, SIDE / Math.max(whole.width, whole.height));
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'medium' }).finally(() =>
    whole.close(),
  );
}

/** One at a time, since a whole deck at full size could fill the memory. */
async function makeAll() {
  isBusy = true;
  while (due.size > 0) {
    const [id] = missed.size > 0 ? missed : due;
    const blob = await mediaBlob(id);
    // A picture that cannot be shown leaves its item's text.
    const image = blob && (await shrunk(blob).catch(() => undefined));
    if (due.delete(id)) images.set(id, image);
    if (!missed.delete(id)) continue;
    arrived++;
    redraw();
  }
  isBusy = false;
}

/** Begins all of a deck's, so that no later card has to wait. @param {import('#engine').DeckView} view */
export function prepareThumbnails({ key, list }) {
  if (deck !== key) for (const kept of [images, due, missed]) kept.clear();
  deck = key;
  for (const { picture } of list.items)
    if (picture && !images.has(picture) && mediaUrl(picture)) due.add(picture);
  if (!isBusy) makeAll();
}

/** Nothing until it is ready. @param {string} id */
export function thumbnail(id) {
  if (due.has(id)) missed.add(id);
  return images.get(id);
}
