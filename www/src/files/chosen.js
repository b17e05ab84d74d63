// The files that the user has chosen, dropped or pasted, which commands find by name.

/** @type {Map<string, Uint8Array>} */
const chosen = new Map();
let offers = 0;

/** Grows with each file, so that an answer about an older one of the same name is not reused. */
export const filesOffered = () => offers;

/** @param {string} name */
const keyOf = (name) => name.normalize().toLowerCase();

/** @param {string} name */
export const chosenFile = (name) => chosen.get(keyOf(name));

/**
 * @param {string} name
 * @param {Uint8Array | string} content
 */
export function offerFile(name, content) {
  chosen.set(keyOf(name), typeof content === 'string' ? new TextEncoder().encode(content) : content);
  offers++;
}
