// Scaling pictures down. Only the pixels are kept, so an SVG leaves its scripts behind, and a photo its place.
import { base64Of } from './blob.js';

const QUALITY = 0.85;

/** @type {(canvas: HTMLCanvasElement, type: string) => Promise<Blob | null>} */
const encoded = (canvas, type) => new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));

/** Whether it has clear parts, and whether it has the flat ones without which a PNG is seldom the smaller. @param {ImageData} image */
function partsOf({ data }) {
  const pixels = new Int32Array(data.buffer);
  let [common, repeats] = [pixels[0], 0];
  for (let place = 1; place < pixels.length; place++) {
    common &= pixels[place];
    if (pixels[place] === pixels[place - 1]) repeats++;
  }
  return { isClear: common >>> 24 < 255, isFlat: repeats > pixels.length / 2 };
}

/**
 * As PNG where it has clear parts, and else as the smaller of that and JPEG.
 * @param {CanvasImageSource} picture
 * @param {number[]} size
 * @param {number} scale
 */
async function drawn(picture, size, scale) {
  const [width, height] = size.map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, height);
  const { isClear, isFlat } = partsOf(pen.getImageData(0, 0, width, height));
  const [png, jpeg] = await Promise.all([
    isClear || isFlat ? encoded(canvas, 'image/png') : null,
    isClear ? null : encoded(canvas, 'image/jpeg'),
  ]);
  // Safari counts a canvas against its limit until it is collected.
  canvas.width = 0;
  return (jpeg && png && jpeg.size < png.size ? jpeg : (png ?? jpeg)) ?? undefined;
}

/** A bitmap is decoded off the page's thread, which a photo would hold for a tenth of a second. @type {typeof scaled} */
async function fromPixels(file, side) {
  const bitmap = await createImageBitmap(file);
  const size = [bitmap.width, bitmap.height];
  return drawn(bitmap, size, Math.min(side / Math.max(...size), 1)).finally(() => bitmap.close());
}

/** @type {typeof scaled} */
async function fromSvg(file, side) {
  // As data, it is no page of this site even if it is opened.
  const src = `data:image/svg+xml;base64,${await base64Of(file)}`;
  const picture = new Image();
  // Not `decode`, which waits for as long as the tab is hidden.
  await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror, src }));
  const size = [picture.naturalWidth || side, picture.naturalHeight || side];
  return drawn(picture, size, side / Math.max(...size));
}

/**
 * Gives nothing for a file that the browser cannot show as a picture.
 * @param {Blob} file
 * @param {number} side
 * @returns {Promise<Blob | undefined>}
 */
export async function scaled(file, side) {
  try {
    const isSvg = file.type === 'image/svg+xml' || /^\s*</.test(await file.slice(0, 200).text());
    return await (isSvg ? fromSvg : fromPixels)(file, side);
  } catch {
    return undefined;
  }
}
