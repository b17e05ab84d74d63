// What the page only passes from one worker to another. Where it is long, it crosses as a file, which is not copied.
import { PIECE } from './pieces.js';

const [TEXT, BYTES] = ['application/x-packed-text', 'application/x-packed-bytes'];

/**
 * @template {string | Uint8Array<ArrayBuffer>} T
 * @param {T} content
 * @returns {T | File}
 */
export const packed = (content) =>
  content.length > PIECE
    ? new File([content], `${Math.random()}`, { type: typeof content === 'string' ? TEXT : BYTES })
    : content;

/** Anything that was not packed is given back as it is. @param {unknown} value */
export async function unpacked(value) {
  if (!(value instanceof File)) return value;
  return value.type === TEXT ? value.text() : new Uint8Array(await value.arrayBuffer());
}

/** Tells one packed text from another. @param {string | File} text */
export const keyOf = (text) => (typeof text === 'string' ? text : text.name);
