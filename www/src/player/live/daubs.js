// A player's own daubs, by game, so that the next game starts clean and an undone one comes back.
import { redraw } from '../../platform/drawing.js';
import { storedItem } from '../../platform/storage/web-storage.js';

/** @typedef {{ isAuto?: boolean, games?: Record<number, Record<string, number>> }} Stored */
/** @typedef {import('#engine').HeldCard} HeldCard */

/** An id means another card in another deck. @param {HeldCard} card */
const faceOf = ({ id, numbers }) => `${id} ${numbers}`;

/** @param {string} seat */
export function daubsOf(seat) {
  /** @type {ReturnType<typeof storedItem<Stored>>} */
  const item = storedItem('localStorage', `daubs ${seat}`);
  let stored = item.get() ?? {};
  // Another tab may show the same seat.
  addEventListener('storage', () => {
    stored = item.get() ?? stored;
    redraw();
  });

  /** @param {Stored} changes */
  function keep(changes) {
    stored = { ...stored, ...changes };
    item.set(stored);
    redraw();
  }

  return {
    /** @type {(game: number, card: HeldCard) => number} */
    on: (game, card) => stored.games?.[game]?.[faceOf(card)] ?? 0,
    /** @type {(game: number, card: HeldCard, cell: number) => void} */
    toggle(game, card, cell) {
      const daubs = { ...stored.games?.[game], [faceOf(card)]: this.on(game, card) ^ (1 << cell) };
      keep({ games: { [game - 1]: stored.games?.[game - 1] ?? {}, [game]: daubs } });
    },
    isAuto: () => stored.isAuto ?? true,
    /** @param {boolean} isAuto */
    setAuto: (isAuto) => keep({ isAuto }),
  };
}
