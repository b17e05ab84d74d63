/**
 * A picture's width and height, once it is shrunk to fit a square.
 * @param {{ width: number, height: number }} picture
 * @param {number} side
 */
export function sizeWithin({ width, height }, side) {
  const scale = Math.min(1, side / Math.max(width, height));
  return [width, height].map((length) => Math.ceil(length * scale));
}
