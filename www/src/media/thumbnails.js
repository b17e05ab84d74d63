// A deck's pictures, small and decoded, for a canvas, which cannot wait for them.
import { redraw } from '../state.js';
import { mediaBlob } from './store.js';
import { mediaUrl } from './urls.js';

/** In pixels. No cell on the desk is wider. */
const WIDTH = 128;

/** Only one deck's are kept. @type {{ key?: number, images: Map<string, ImageBitmap | undefined> }} */
let kept = { images: new Map() };
let made = 0;

/** Grows with each one, for what must then be painted again. */
export const thumbnailsMade = () => made;

/** @type {(images: typeof kept.images, id: string) => Promise<void>} */
async function make(images, id) {
  images.set(id, undefined);
  const blob = await mediaBlob(id);
  const small = blob && createImageBitmap(blob, { resizeWidth: WIDTH, resizeQuality: 'medium' });
  // A picture that cannot be shown leaves its item's text.
  images.set(id, await small?.catch(() => undefined));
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
  for (const { picture } of list.items)
    if (picture && !images.has(picture) && mediaUrl(picture)) make(images, picture);
  return images;
}
