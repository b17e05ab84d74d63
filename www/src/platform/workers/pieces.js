// Long text as a list of pieces, so that the page never copies much of it at once.

/** Characters that take a few milliseconds to copy. */
export const PIECE = 1 << 20;

/** @param {string} text */
export const piecesOf = (text) =>
  Array.from({ length: Math.ceil(text.length / PIECE) }, (_, place) =>
    text.slice(place * PIECE, (place + 1) * PIECE),
  );

/** @param {string[]} pieces */
export const lengthOf = (pieces) => pieces.reduce((sum, { length }) => sum + length, 0);

/**
 * The text from `start` on, with short pieces joined.
 * @param {string[]} pieces
 * @param {number} start
 */
export function* piecesFrom(pieces, start) {
  let [skip, joined] = [start, ''];
  for (const piece of pieces) {
    if (joined && joined.length + piece.length > PIECE) {
      yield joined;
      joined = '';
    }
    if (skip < piece.length) joined += piece.slice(Math.max(skip, 0));
    skip -= piece.length;
  }
  if (joined) yield joined;
}

/** Lets other tasks run. A timer would be slowed to one a second in a hidden tab. */
export const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
