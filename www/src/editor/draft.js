// A deck that is being edited, and each way in which its items change.
import { chosenFile } from '../files/chosen.js';
import { locale, withoutMedia } from '../files/reader.js';
import { CANCELLED } from '../hall/hall.js';
import { grouped } from '../parts/words.js';
import { redraw } from '../state.js';
import { takeFiles } from './intake.js';
import { tool } from './tool.js';

/** @import { Item, ItemRow, List, MediaKind } from '#files' */

class Refused extends Error {
  /** @param {{ refused: string, name?: string }} why */
  constructor({ refused, name }) {
    super(refused);
    this.file = name;
  }
}

/** @param {Error} error */
const told = (error) =>
  error instanceof Refused ? error.message : `That could not be read: ${error.message}`;

/** @type {(item: Item, from: Item | undefined) => Item} */
const withMediaOf = (item, from) => ({
  ...item,
  picture: item.picture ?? from?.picture,
  sound: item.sound ?? from?.sound,
});

/** @param {Item} item */
const keyOf = ({ text }) => text.trim().normalize().toLowerCase();

export class Draft {
  name = '';
  size = 5;
  free = false;
  headings = '';
  wordless = false;
  /** @type {Item[]} */
  items = [];
  /** The items' texts and clues, as typed. */
  text = '';
  /** Counts the edits of that text, of which only the latest is read. */
  #typings = 0;
  /** Whether the items have changed since that was read or written. */
  #isTextStale = false;
  /** The line of each item in that text. @type {(number | undefined)[]} */
  lines = [];
  /** Why that text cannot be read. @type {string | undefined} */
  unread;
  /** What was assumed in the last reading. @type {string | undefined} */
  note;
  /** Why the last files changed nothing, and how to go on without one. @type {{ text: string, without?: () => void } | undefined} */
  refusal;
  /** What is being waited for. @type {string | undefined} */
  busy;
  /** Stops that, where it may be long. @type {(() => void) | undefined} */
  cancel;
  view = /** @type {'list' | 'items'} */ ('list');
  page = 0;
  /** Items that have left the list, so that a line which is cut and pasted keeps its picture. @type {Map<string, Item>} */
  #earlier = new Map();
  /** Resolves once all that was asked for is done. @type {Promise<void>} */
  settled = Promise.resolve();

  /** Changes happen one after another. One that throws has changed nothing. @param {() => Promise<unknown>} change */
  #inTurn(change) {
    this.settled = this.settled.then(async () => {
      this.refusal = undefined;
      await change().catch((error) => {
        this.refusal = { text: told(error) };
      });
      this.busy = this.cancel = undefined;
      redraw();
    });
    return this.settled;
  }

  /** @param {Item[]} items */
  async #setItems(items) {
    const text = await tool('typed', JSON.stringify(items));
    Object.assign(this, { items, text, lines: [], unread: undefined, note: undefined });
    this.#isTextStale = false;
  }

  /** @param {List} list */
  async #setList({ name, size, free = false, headings = [], wordless = false, items }) {
    await this.#setItems(structuredClone(items));
    const isLetters = headings.every((heading) => heading.length === 1);
    Object.assign(this, {
      name,
      size,
      free,
      wordless,
      headings: headings.join(isLetters ? '' : ', '),
      page: 0,
    });
  }

  /** @param {() => List | Promise<List>} list */
  startFrom(list) {
    return this.#inTurn(async () => this.#setList(await list()));
  }

  /** @param {(items: Item[]) => Item[]} change */
  changeItems(change) {
    return this.#inTurn(() => this.#setItems(change(this.items)));
  }

  /** For an item's own fields, which must not wait. @type {(item: Item, changes: Partial<Item>) => void} */
  edit(item, changes) {
    Object.assign(item, changes);
    [this.#isTextStale, this.lines, this.unread] = [true, [], undefined];
    redraw();
  }

  /** @param {Draft['view']} view */
  show(view) {
    return this.#inTurn(async () => {
      if (this.#isTextStale) await this.#setItems(this.items);
      this.view = view;
    });
  }

  withoutBlanksAndRepeats(items = this.items) {
    const seen = new Set(['']);
    return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
  }

  /** @param {string} text */
  type(text) {
    const typing = ++this.#typings;
    this.text = text;
    redraw();
    return this.#inTurn(async () => {
      if (typing !== this.#typings) return;
      await this.#read(text).catch((error) => {
        this.unread = told(error);
      });
    });
  }

  /** @param {string} text */
  async #read(text) {
    const reading = await tool('deck', 'The list', new TextEncoder().encode(text), locale());
    if ('refused' in reading) throw new Refused(reading);
    if ('saved' in reading.listing) return this.#setList(reading.listing.saved);
    const { rows } = reading.listing;
    this.items = this.#carried(await this.#itemsOf(rows));
    Object.assign(this, { lines: rows.map(({ line }) => line), note: reading.note, unread: undefined });
  }

  /** An item keeps its picture and sound while its line is edited, and when it moves. @param {Item[]} items */
  #carried(items) {
    const old = this.items;
    const changed = old.filter(({ text }, place) => text !== items[place]?.text);
    const isOneEdit = old.length === items.length && changed.length <= 1;
    const leaving = isOneEdit ? changed.filter((item) => !items[old.indexOf(item)].text) : old;
    for (const item of leaving) if (item.text) this.#earlier.set(keyOf(item), item);
    return items.map((item, place) => {
      const [same, moved] = [isOneEdit ? old[place] : undefined, this.#earlier.get(keyOf(item))];
      return withMediaOf(item, same?.text ? same : (moved ?? same));
    });
  }

  /** @param {[MediaKind, string][]} files */
  async #take(files) {
    const control = new AbortController();
    this.cancel = () => control.abort(new Refused({ refused: CANCELLED.text }));
    const ids = await takeFiles(files, control.signal, (done) => {
      this.busy = `Taking in file ${grouped(done + 1)} of ${grouped(files.length)}…`;
      redraw();
    });
    if ('refused' in ids) throw new Refused(ids);
    return ids;
  }

  /** @param {ItemRow[]} rows */
  async #itemsOf(rows) {
    const kinds = /** @type {const} */ (['picture', 'sound']);
    /** @type {[MediaKind, string][]} */
    const files = rows.flatMap((row) =>
      kinds.flatMap((kind) => (row[kind] ? [[kind, row[kind].replace(/.*[/\\]/, '')]] : [])),
    );
    const ids = files.length > 0 ? await this.#take(files) : [];
    return rows.map(({ text, clue, picture, sound, start, length }) => ({
      text,
      clue,
      picture: picture && ids.shift(),
      sound: sound ? { file: ids.shift() ?? '', start, length } : undefined,
    }));
  }

  /**
   * Gives an item one chosen file.
   * @type {(item: Item, kind: MediaKind, name: string) => Promise<void>}
   */
  attach(item, kind, name) {
    return this.#inTurn(async () => {
      const [[id], { clip_length: length }] = [await this.#take([[kind, name]]), await tool('rules')];
      Object.assign(item, kind === 'picture' ? { picture: id } : { sound: { file: id, start: 0, length } });
    });
  }

  /**
   * Adds what chosen files hold: a list, a saved deck, pictures and sounds, or a table with the files that it names.
   * @param {string[]} names
   * @param {string} [folder] Their folder's name.
   */
  addFiles(names, folder = '') {
    return this.#inTurn(async () => {
      this.busy = 'Reading…';
      redraw();
      const kinds = await tool('kinds', names);
      const others = names.filter((_, place) => !kinds[place]);
      const list =
        names.length === 1 ? others[0] : others.find((name) => /\.(csv|tsv|xlsx|deck)$/i.test(name));
      try {
        await this.#addFiles(
          list,
          names.filter((name) => name !== list),
        );
        this.name ||= list?.replace(/\.[^.]*$/, '') ?? folder;
      } catch (error) {
        if (!(error instanceof Refused) || names.length === 1 || !error.file || list) throw error;
        const without = () =>
          this.addFiles(
            names.filter((name) => name !== error.file),
            folder,
          );
        this.refusal = { text: `${error.message} Nothing was added.`, without };
      }
    });
  }

  /** @type {(list: string | undefined, media: string[]) => Promise<void>} */
  async #addFiles(list, media) {
    const file = list === undefined ? undefined : chosenFile(list);
    const reading = file && (await tool('deck', list ?? '', await withoutMedia(file, tool), locale()));
    if (reading && 'refused' in reading) throw new Refused(reading);
    if (reading && 'saved' in reading.listing) return this.#setList(reading.listing.saved);
    const listed = reading && 'rows' in reading.listing ? reading.listing.rows : [];
    if (reading && listed.length === 0) throw new Refused({ refused: `${list} has no items.` });
    const isTold = listed.some(({ picture, sound }) => picture || sound);
    const items = [...this.items, ...(await this.#itemsOf(listed))];
    const found = await this.#itemsOf(isTold ? [] : await tool('folder', media));
    // A file that is named after an item goes to that item.
    const places = new Map(items.map((item, place) => [keyOf(item), place]));
    for (const item of found) {
      const place = places.get(keyOf(item));
      if (place === undefined) items.push(item);
      else
        items[place] = withMediaOf(
          { ...items[place], picture: item.picture, sound: item.sound },
          items[place],
        );
    }
    await this.#setItems(items);
    this.note = reading?.note;
    if (isTold || found.length > 0) this.view = 'items';
  }
}
