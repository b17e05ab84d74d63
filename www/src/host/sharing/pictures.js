// A deck's pictures and the cause's, made small enough for a phone and a relay.
import { mediaBlob } from '../../platform/media/store.js';

/** Pixels a side. */
const SIDE = 320;

/** @param {Blob} blob */
async function thumbnail(blob) {
  const picture = await createImageBitmap(blob);
  const scale = Math.min(1, SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // JPEG is the one small format that every browser writes, and it has no transparency.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.7 });
}

/**
 * Sends each in turn, after its id. One that is missing or unreadable leaves its item with its text.
 * @param {string[]} ids
 * @param {number | undefined} deck
 * @param {import('../../platform/relay/relay.js').Relay} worker
 * @returns {() => void} Stops it.
 */
export function sharePictures(ids, deck, worker) {
  let isWanted = true;
  (async () => {
    // By id, since the list's order would tell a player which place each picture has.
    for (const id of [...new Set(ids)].sort()) {
      const blob = await mediaBlob(id);
      const small = blob && (await thumbnail(blob).catch(() => undefined));
      const bytes = small && new Uint8Array(await new Blob([id, small]).arrayBuffer());
      if (!isWanted) return;
      if (bytes) worker.order('picture', { deck, bytes });
    }
  })();
  return () => {
    isWanted = false;
  };
}
