// Small things kept in Web Storage, which may be missing, full or forbidden. None of them is a game.

/**
 * @template T
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} name
 */
export function storedItem(area, name) {
  const key = `bingo-hall:${name}`;
  return {
    /** @returns {T | undefined} */
    get() {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    /**
     * @param {T | undefined} value
     * @returns {boolean} Whether it was kept.
     */
    set(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
