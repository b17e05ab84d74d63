// The decks that this browser keeps for other halls.
import { storeMedia, withMedia } from '../media/store.js';
import { sweepMedia } from '../media/sweep.js';

/** @import { List } from '#engine' */

/** @returns {Promise<List[]>} */
export const keptDecks = () => withMedia((media) => media.getAll('decks')).catch(() => []);

/** @param {List['items'][number]} item */
export const mediaOf = ({ picture, sound }) => [picture ?? [], sound?.file ?? []].flat();

/** @param {List} list */
export async function keepDeck(list) {
  await storeMedia(list.items.flatMap(mediaOf));
  await withMedia((media) => media.put('decks', list, list.name));
}

/** @param {string} name */
export async function forgetDeck(name) {
  await withMedia((media) => media.delete('decks', name));
  sweepMedia();
}
