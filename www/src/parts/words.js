/** `1,200`. @param {number} number */
export const grouped = (number) => number.toLocaleString('en');

/** `1 card`, `1,200 cards`. @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} chance */
export const percent = (chance) => `${(chance * 100).toFixed(1)}%`;

/** @param {string} stamp */
export const localTime = (stamp) =>
  new Date(stamp).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** @param {string} stamp */
export const localDate = (stamp) => new Date(stamp).toLocaleDateString(undefined, { dateStyle: 'long' });
