// A deck's pictures, small and decoded, for a canvas, which cannot wait for them.
import { redraw } from '../state.js';
import { mediaBlob } from './store.js';
import { mediaUrl } from './urls.js';

/** In pixels: about the largest cell on the desk. */
const SIDE = 128;

/** Only one deck's are kept. @type {{ key?: number, images: Map<string, ImageBitmap | undefined> }} */
let kept = { images: new Map() };
let made = 0;
/** One at a time, since a whole deck at full size could fill the memory. */
let queue = Promise.resolve();

/** Grows with each one, for what must then be painted again. */
export const thumbnailsMade = () => made;

/** @param {Blob} blob */
async function shrunk(blob) {
  const whole = await createImageBitmap(blob);
  const scale = Math.min(1, SIDE / Math.max(whole.width, whole.height));
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'medium' }).finally(() =>
    whole.close(),
  );
}

/** @type {(images: typeof kept.images, id: string) => Promise<void>} */
async function make(images, id) {
  const blob = images === kept.images && (await mediaBlob(id));
  if (!blob) return;
  images.set(id, await shrunk(blob));
  made++;
  redraw();
}

/**
 * Those that are ready. All the others are begun, so that no later card has to wait.
 * @param {import('#engine').DeckView} deck
 */
export function thumbnailsOf({ key, list }) {
  if (kept.key !== key) kept = { key, images: new Map() };
  const { images } = kept;
  for (const { picture } of list.items) {
    if (!picture || images.has(picture) || !mediaUrl(picture)) continue;
    images.set(picture, undefined);
    // A picture that cannot be shown leaves its item's text.
    queue = queue.then(() => make(images, picture)).catch(() => {});
  }
  return images;
}
