// The open hall's journal and the kept halls, in IndexedDB.
//
// `journal` has the text without its end line, in pieces keyed by where they start. Each write checks the revision in
// `head` inside its transaction, so that two tabs cannot fork a hall. `kept` lists the kept halls, and in `keptText`,
// piece p of the n of hall h has the key h + p/n, counting from 0.
import { lengthOf, PIECE, piecesFrom } from '../workers/pieces.js';
import { database, Final, reading } from './database.js';

/** @import { KeptHall } from '#engine' */
/** @import { Effect } from '../engine/requests.js' */

/**
 * Where the stored journal stands. Lengths count UTF-16 units of its text.
 * @typedef {object} Head
 * @property {number} revision Grows with every write.
 * @property {number} [begun] Differs each time that an empty store is written, since revisions start again.
 * @property {number} opened Differs each time that the journal is written from its start.
 * @property {number} length
 * @property {number} packed Where the last run of small records starts.
 * @property {number} small How many of those there are.
 */

/** @type {Head} */
export const NOTHING = { revision: 0, opened: 0, length: 0, packed: 0, small: 0 };

const STORES = ['head', 'journal', 'kept', 'keptText'];
/** Small records are joined at this many, because reading many of them is what makes reopening slow. */
const PACK = 200;

/** Another tab has written since this one last read. */
export class Conflict extends Final {}

/** The store has lost what this tab read or wrote, as when the site's data is cleared. */
export class Cleared extends Final {}

/** @type {(head: Head, known: Head) => boolean} */
const wasCleared = (head, known) =>
  head.revision < known.revision || (known.revision > 0 && head.begun !== known.begun);

let onLoss = () => {};

/** @param {() => void} look Called when the browser takes the connection away. */
export function whenConnectionIsLost(look) {
  onLoss = look;
}

const withDatabase = database('bingo-hall', STORES, () => onLoss());

/**
 * What is stored. Where it is still the hall that `known` describes, `text` is only what is new.
 * @param {Head} known
 * @returns {Promise<{ head: Head, text: string[], isWhole: boolean, kept: KeptHall[] }>}
 */
export function read(known) {
  return withDatabase(async (database) => {
    const transaction = reading(database, STORES);
    /** @type {Head} */
    const head = (await transaction.objectStore('head').get('head')) ?? NOTHING;
    if (wasCleared(head, known)) throw new Cleared();
    const isWhole = known.length === 0 || head.opened !== known.opened || head.length < known.length;
    const journal = transaction.objectStore('journal');
    /** @type {string[][]} */
    const records = [];
    for (let from = isWhole ? 0 : known.packed, to = 0; to !== Infinity; from = to) {
      to = from + PIECE < head.length ? from + PIECE : Infinity;
      records.push(await journal.getAll(IDBKeyRange.bound(from, to, false, true)));
    }
    const text = [...piecesFrom(records.flat(), isWhole ? 0 : known.length - known.packed)];
    return { head, isWhole, text, kept: await transaction.objectStore('kept').getAll() };
  });
}

/** A kept hall's pieces lie from its number up to the next. @param {number} number */
const keysOf = (number) => IDBKeyRange.bound(number, number + 1, false, true);

/**
 * @param {number} number
 * @returns {Promise<string[] | undefined>}
 */
export function readKept(number) {
  return withDatabase(async (database) => {
    const pieces = [];
    for await (const { value } of reading(database, ['keptText'])
      .objectStore('keptText')
      .iterate(keysOf(number)))
      pieces.push(value);
    return pieces.length > 0 ? pieces : undefined;
  });
}

/**
 * Goes through the text of the open hall and of every kept one, as they are at one moment.
 * @param {(piece: string) => void} visit
 */
export function readAllText(visit) {
  return withDatabase(async (database) => {
    const transaction = reading(database, STORES);
    for (const name of ['journal', 'keptText'])
      for await (const { value } of transaction.objectStore(name)) visit(value);
  });
}

/**
 * Brings the store up to this journal, all or nothing, and resolves once it is on the disk.
 * @param {Head} known
 * @param {{ text: string[], replaced: boolean, shelf: Effect[] }} change
 * @returns {Promise<Head>}
 */
export function write(known, { text, replaced, shelf }) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const [heads, journal, kept, keptText] = STORES.map((name) => transaction.objectStore(name));
    const head = { ...known, revision: known.revision + 1, length: lengthOf(text), small: known.small + 1 };
    // A failed request aborts the transaction, which is where its error is reported.
    /** @param {Promise<unknown>} request */
    const send = (request) => void request.catch(() => {});

    /** The page has its turn after each long piece. @type {(store: typeof journal, piece: string, key: number) => unknown} */
    const put = (store, piece, key) =>
      piece.length < PIECE / 8
        ? send(store.put(piece, key))
        : store.put(piece, key).catch(() => transaction.done);

    async function fill() {
      const stored = (await heads.get('head')) ?? NOTHING;
      if (wasCleared(stored, known)) throw new Cleared();
      if (stored.revision !== known.revision) throw new Conflict();
      if (known.revision === 0) head.begun = Math.random();
      let from = known.length;
      if (replaced || known.small >= PACK) {
        from = replaced ? 0 : known.packed;
        Object.assign(head, { packed: head.length, small: 0 }, replaced && { opened: Math.random() });
        send(journal.delete(IDBKeyRange.lowerBound(from)));
      }
      for (const piece of piecesFrom(text, from)) {
        await put(journal, piece, from);
        from += piece.length;
      }
      for (const step of shelf) {
        if (step.effect === 'keep') {
          send(kept.put(step.hall, step.hall.number));
          send(keptText.delete(keysOf(step.hall.number)));
          for (const [place, piece] of step.saved.entries())
            await put(keptText, piece, step.hall.number + place / step.saved.length);
        } else if (step.effect === 'discard') {
          send(kept.delete(step.number));
          send(keptText.delete(keysOf(step.number)));
        }
      }
      send(heads.put(head, 'head'));
    }

    const filled = fill().catch((error) => {
      // Without this, the requests that were already sent would be committed.
      try {
        transaction.abort();
      } catch {}
      throw error;
    });
    await Promise.all([filled, transaction.done]);
    return head;
  });
}
