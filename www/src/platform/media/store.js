// Pictures and sounds by their ids, in a database of their own. Each is committed before the entry that names it.
import { redraw } from '../drawing.js';
import { database, reading, whyNotStored } from '../storage/database.js';
import { blobOf } from './blob.js';

/** `files` has the Blobs, `wanted` when each was last stored, and `decks` the decks kept for other halls. */
export const withMedia = database('bingo-hall-media', ['files', 'wanted', 'decks']);

/** @type {<T>(name: string, read: (store: import('idb').IDBPObjectStore<unknown, string[]>) => Promise<T>) => Promise<T>} */
export const readMedia = (name, read) => withMedia((media) => read(reading(media, [name]).objectStore(name)));

/** What has come in and is not stored: nothing names it yet, or the browser refused. @type {Map<string, Blob>} */
const inMemory = new Map();
/** Those that the browser refused. @type {Set<string>} */
const owed = new Set();
/** @type {string | undefined} */
let failure;

/** Why some pictures or sounds are only in memory. */
export const unsavedMedia = () => failure;

/**
 * @param {string} id
 * @returns {Promise<Blob | undefined>}
 */
export async function mediaBlob(id) {
  return inMemory.get(id) ?? readMedia('files', (files) => files.get(id)).catch(() => undefined);
}

/**
 * Makes content known to this tab, until `storeMedia` is asked for it. Tells whether there was room.
 * @param {import('#files').Content} content
 */
export async function noteMedia({ id, mime, bytes }) {
  const blob = await blobOf(bytes, mime);
  if (blob) inMemory.set(id, blob);
  return Boolean(blob);
}

/**
 * Stores these with any that are owed, all or nothing, so that a part cannot fill the room that the journal needs.
 * A failure is shown. It is not tried again with each change, which would slow every call.
 * @param {string[]} [ids]
 */
export async function storeMedia(ids = []) {
  for (const id of ids) if (inMemory.has(id)) owed.add(id);
  const storing = [...owed];
  try {
    await withMedia(async (media) => {
      const transaction = media.transaction(['files', 'wanted'], 'readwrite', { durability: 'strict' });
      const [files, wanted] = [transaction.objectStore('files'), transaction.objectStore('wanted')];
      // One at a time, since a thousand at once would freeze the page.
      const store = async () => {
        for (const id of new Set([...ids, ...storing])) {
          if (inMemory.has(id) && !(await files.getKey(id))) await files.put(inMemory.get(id), id);
          await wanted.put(Date.now(), id);
        }
      };
      await Promise.all([transaction.done, store()]);
    });
    for (const id of storing) {
      owed.delete(id);
      inMemory.delete(id);
    }
    failure = undefined;
  } catch (error) {
    if (owed.size > 0) failure = whyNotStored(error);
    // Chromium can hold on to the room of a write that failed, until another one succeeds.
    await withMedia((media) => media.delete('files', '')).catch(() => {});
  }
  redraw();
}
