// The decks that this browser keeps for other halls.
import { readMedia, storeMedia, withMedia } from '../../platform/media/store.js';
import { sweepMedia } from '../hall/sweep.js';

/** @import { List } from '#engine' */

/** @returns {Promise<List[]>} */
export const keptDecks = () => readMedia('decks', (decks) => decks.getAll()).catch(() => []);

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
