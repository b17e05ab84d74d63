// A deck that is being edited, and each way in which its items change.

import { untipped } from '../../parts/form.js';
import { redraw } from '../../platform/drawing.js';
import { chosenFile, isChosen } from '../../platform/files/chosen.js';
import { locale, withoutMedia } from '../../platform/files/reader.js';
import { say } from '../../platform/language/say.js';
import { takeFiles } from '../../platform/media/intake.js';
import { secondsOf } from '../../platform/media/length.js';
import { mediaBlob } from '../../platform/media/store.js';
import { tool } from '../../platform/workers/files-tool.js';
import { untouched } from '../controls/file-table.js';
import { CANCELLED } from '../hall/hall.js';
import { mediaOf } from './kept.js';

/** @import { Item, ItemRows, List, MediaKind, Preview, Sound } from '#files' */
/** @import { Choices } from '../controls/file-table.js' */

class Refused extends Error {
  /** @param {{ refused: string, names?: string[] }} why */
  constructor({ refused, names }) {
    super(refused);
    this.files = names;
  }
}

/** @param {Error} error */
const told = (error) =>
  error instanceof Refused ? error.message : say('deck-unreadable', { why: error.message });

/** @typedef {'start' | 'length'} Time */

/** @type {(items: Item[], mentions: object[]) => Promise<Item[]>} */
const added = (items, mentions) => tool('added', JSON.stringify([items, mentions]));

const BLANK = { text: '' };

export class Draft {
  name = '';
  size = 5;
  free = false;
  headings = '';
  wordless = false;
  songs = false;
  /** @type {Item[]} */
  items = [];
  /** The items' texts and clues, as typed. */
  text = '';
  /** Those items with one for each blank line, which may be one that is being written over. @type {Item[]} */
  #typed = [];
  /** Counts the edits of that text, of which only the latest is read. */
  #typings = 0;
  /** Whether the items have changed since that was read or written. */
  #isTextStale = false;
  /** The line of each item in that text. @type {(number | undefined)[]} */
  lines = [];
  /** Why that text cannot be read. @type {string | undefined} */
  #unread;
  /** The times of clips as they were typed, each with why it is no time. @type {WeakMap<Sound, Partial<Record<Time, { text: string, why?: string }>>>} */
  times = new WeakMap();
  /** The seconds of each sound file that has a later start. @type {Record<string, number | undefined>} */
  measured = {};
  /** Whether it holds work that is in no deck. */
  isChanged = false;
  /** What was assumed in the last reading. @type {string | undefined} */
  note;
  /** Why the last files changed nothing, and how to go on without the fault. @type {{ text: string, remedy?: { label: string, act: () => void } } | undefined} */
  refusal;
  /** What is being waited for. @type {string | undefined} */
  busy;
  /** Stops that, where it may be long. @type {(() => void) | undefined} */
  cancel;
  /** The last file or text as it was read, while it can still be read in another way. @type {Preview | undefined} */
  table;
  choices = untouched();
  /** Does that. @type {(() => Promise<void>) | undefined} */
  #readAgain;
  view = /** @type {'list' | 'items' | 'table'} */ ('list');
  page = 0;
  /** What the last reading of that text gave besides words and clues. */
  #guessed = { songs: false, extras: false };
  /** Items that have left the list, so that a line which is cut and pasted keeps its picture. @type {Item[]} */
  #gone = [];
  /** Resolves once all that was asked for is done. @type {Promise<void>} */
  settled = Promise.resolve();

  /** Why something that was typed cannot be read. */
  get unread() {
    const whys = this.items.flatMap(({ sound }, place) =>
      Object.values((sound && this.times.get(sound)) ?? {}).flatMap(({ why }) =>
        why ? say('deck-item-fault', { number: `${place + 1}`, why }) : [],
      ),
    );
    return this.#unread ?? whys[0];
  }

  /** Changes happen one after another. One that throws has changed nothing. @param {() => Promise<unknown>} change */
  #inTurn(change) {
    this.settled = this.settled.then(async () => {
      this.refusal = undefined;
      await change().catch((error) => {
        this.refusal = { text: told(error) };
      });
      for (const { sound } of this.items)
        if (sound?.start) this.measured[sound.file] ??= await secondsOf(sound.file);
      this.busy = this.cancel = undefined;
      redraw();
    });
    return this.settled;
  }

  /** @param {Item[]} items */
  async #setItems(items) {
    const text = await tool('typed', JSON.stringify(items));
    Object.assign(this, { items, text, lines: [], note: undefined, table: undefined });
    [this.#typed, this.#isTextStale, this.#guessed] = [items, false, { songs: false, extras: false }];
  }

  /** @param {List} list */
  async #setList({ name, size, free = false, headings = [], wordless = false, songs = false, items }) {
    await this.#setItems(structuredClone(items));
    const isLetters = headings.every((heading) => heading.length === 1);
    Object.assign(this, {
      name,
      size,
      free,
      wordless,
      songs,
      headings: headings.join(isLetters ? '' : ', '),
      page: 0,
    });
  }

  /** @param {() => List | Promise<List>} list */
  startFrom(list) {
    return this.#inTurn(async () => {
      this.busy = say('deck-reading');
      redraw();
      await this.#setList(await list());
    });
  }

  /** @param {(items: Item[]) => Item[] | Promise<Item[]>} change */
  changeItems(change) {
    this.isChanged = true;
    return this.#inTurn(async () => this.#setItems(await change(this.items)));
  }

  /** For a change that would write over what could not be read. */
  #refuseUnread() {
    if (this.unread) throw new Refused({ refused: say('deck-correct-first') });
  }

  /** For an item's own fields, which must not wait. @type {(item: Item, changes: Partial<Item>) => void} */
  edit(item, changes) {
    Object.assign(item, changes);
    [this.#isTextStale, this.isChanged, this.lines, this.table] = [true, true, [], undefined];
    redraw();
  }

  /** @type {(sound: Sound, name: Time, text: string) => Promise<void>} */
  typeTime(sound, name, text) {
    /** @type {{ text: string, why?: string }} */
    const typed = { text };
    this.times.set(sound, { ...this.times.get(sound), [name]: typed });
    this.isChanged = true;
    return this.#inTurn(async () => {
      const seconds = await tool('seconds', text);
      if (typeof seconds === 'number') sound[name] = seconds;
      else typed.why = seconds;
    });
  }

  /** @param {Draft['view']} view */
  show(view) {
    return this.#inTurn(async () => {
      // The table is where a misreading is put right.
      if (view !== this.view && view !== 'table' && this.view !== 'table') this.#refuseUnread();
      if (this.#isTextStale && view !== 'table' && !this.#unread) await this.#setItems(this.items);
      this.view = view;
    });
  }

  /** Reads the table again as the host now says. @param {Partial<Choices>} changes */
  choose(changes) {
    // In place, so that a second choice before the next drawing adds to the first.
    Object.assign(this.choices, changes);
    redraw();
    return this.#inTurn(async () => this.#readAgain?.());
  }

  /** @type {(name: string, bytes: Uint8Array) => Promise<{ saved: List } | { found: ItemRows, note?: string }>} */
  async #look(name, bytes) {
    const { sheet, headings, columns, skip } = this.choices;
    const choices = { sheet: sheet || undefined, headings, columns, skip: skip.join() || undefined };
    const { listing, note, table } = await tool('deck', name, bytes, JSON.stringify(choices), locale());
    this.table = table.rows.length > 0 ? table : undefined;
    if (!listing) throw new Refused({ refused: note ?? '' });
    return 'saved' in listing
      ? listing
      : { found: 'table' in listing ? listing.table : listing.folder, note };
  }

  /** @param {string} text */
  type(text) {
    const typing = ++this.#typings;
    Object.assign(this, { text, isChanged: true });
    redraw();
    return this.#inTurn(async () => {
      if (typing !== this.#typings) return;
      const read = async () => {
        this.#unread = await this.#read(text).then(() => undefined, told);
      };
      this.#readAgain = () => {
        // What the last guess gave them must not stay.
        if (this.#guessed.extras) this.#typed = this.#typed.map(({ subtitle, link, ...item }) => item);
        this.#isTextStale = true;
        return read();
      };
      [this.choices, this.#isTextStale] = [untouched(), false];
      await read();
    });
  }

  /** @param {string} text */
  async #read(text) {
    const reading = await this.#look(say('deck-typed-list'), new TextEncoder().encode(text));
    if ('saved' in reading) throw new Refused({ refused: say('deck-pasted-is-saved') });
    const { rows, songs } = reading.found;
    const lines = (await this.#withIds(reading.found)).flatMap((row, place) =>
      (row.line ?? 0) > (rows[place - 1]?.line ?? 0) + 1 ? [BLANK, row] : [row],
    );
    const { items, gone, note } = await tool('retyped', JSON.stringify([this.#typed, this.#gone, lines]));
    [this.#typed, this.#gone] = [items, gone];
    Object.assign(this, {
      items: items.filter((_, place) => lines[place] !== BLANK),
      lines: rows.map(({ line }) => line),
      note: [reading.note, note].filter(Boolean).join('\n'),
      // The host's own tick stands until the guess changes.
      songs: songs === this.#guessed.songs ? this.songs : songs,
    });
    this.#guessed = { songs, extras: rows.some(({ subtitle, link }) => subtitle || link) };
  }

  /** @param {[MediaKind, string][]} files */
  async #take(files) {
    const control = new AbortController();
    this.cancel = () => control.abort(new Refused({ refused: CANCELLED.text }));
    const ids = await takeFiles(files, control.signal, (done) => {
      this.busy = say('deck-adding-file', { number: done + 1, count: files.length });
      redraw();
    });
    if ('refused' in ids) throw new Refused(ids);
    return ids;
  }

  /** Takes in the files that rows name, and puts their ids in their place. @param {ItemRows} found */
  async #withIds({ rows: all, songs }) {
    const rows = all.map((row) => (songs && !isChosen(row.sound ?? '') ? { ...row, sound: undefined } : row));
    const kinds = /** @type {const} */ (['picture', 'sound']);
    /** @type {[MediaKind, string][]} */
    const files = rows.flatMap((row) => kinds.flatMap((kind) => (row[kind] ? [[kind, row[kind]]] : [])));
    const ids = files.length > 0 ? await this.#take(files) : [];
    return rows.map((row) => ({
      ...row,
      picture: row.picture && ids.shift(),
      sound: row.sound && ids.shift(),
    }));
  }

  /**
   * Gives an item one chosen file.
   * @type {(item: Item, kind: MediaKind, name: string) => Promise<void>}
   */
  attach(item, kind, name) {
    return this.#inTurn(async () => {
      const [id] = await this.#take([[kind, name]]);
      const [given] = await added([item], [{ text: item.text, [kind]: id }]);
      this.edit(item, { [kind]: given[kind], art: given.art });
    });
  }

  /**
   * Adds what chosen files hold: a list, a saved deck, pictures and sounds, or a table with the files that it names.
   * @param {string[]} names
   * @param {string} [folder] Their folder's name.
   */
  addFiles(names, folder = '') {
    return this.#inTurn(async () => {
      this.#refuseUnread();
      this.busy = say('deck-reading');
      redraw();
      const kinds = await tool('kinds', names);
      const others = names.filter((_, place) => !kinds[place]);
      // A playlist that merely lies in an album's folder is a stray.
      const lists = folder ? /\.(csv|tsv|xlsx|deck)$/i : /\.(csv|tsv|xlsx|deck|m3u8?)$/i;
      const list = names.length === 1 ? others[0] : others.find((name) => lists.test(name));
      try {
        await this.#addFiles(
          list,
          names.filter((name) => name !== list),
        );
        if (!this.refusal) this.name ||= list?.replace(/^.*\/|\.[^.]*$/g, '') ?? folder;
      } catch (error) {
        if (!(error instanceof Refused) || names.length === 1 || !error.files || list) throw error;
        const without = () =>
          this.addFiles(
            names.filter((name) => !error.files?.includes(name)),
            folder,
          );
        this.refusal = {
          text: say('deck-nothing-added', { why: untipped(error.message) }),
          remedy: { label: say('deck-skip-files', { count: error.files.length }), act: without },
        };
      }
    });
  }

  /** @type {(list: string | undefined, media: string[]) => Promise<void>} */
  async #addFiles(list, media) {
    const file = list === undefined ? undefined : chosenFile(list);
    if (!file) {
      const { items, note } = await this.#joined([], media);
      await this.#setItems(items);
      return void Object.assign(this, { note, isChanged: true, view: 'items' });
    }
    const [name, bytes, { items, songs }] = [list ?? '', await withoutMedia(file, tool), this];
    this.choices = untouched();
    this.#readAgain = async () => {
      await this.#setItems(items);
      this.songs = songs;
      try {
        await this.#addList(name, bytes, media);
      } finally {
        const isTable = (this.table?.uses.length ?? 0) > 1 || this.table?.sheets[1] || this.view === 'table';
        if (this.table && isTable) this.view = 'table';
      }
    };
    await this.#readAgain();
  }

  /** @type {(name: string, bytes: Uint8Array, media: string[]) => Promise<void>} */
  async #addList(name, bytes, media) {
    const reading = await this.#look(name, bytes);
    if ('saved' in reading) return this.#addSaved(name, reading.saved, media);
    const [{ rows, songs }, { table }] = [reading.found, this];
    if (rows.length === 0) throw new Refused({ refused: say('deck-file-is-empty', { file: name }) });
    // A table that names files says which of them are wanted.
    const isTold = rows.some(({ picture, sound }) => picture || sound);
    const { items, note } = await this.#joined(await this.#withIds(reading.found), isTold ? [] : media);
    await this.#setItems(items);
    const count = rows.filter(({ sound }) => sound && !isChosen(sound)).length;
    const notes = [reading.note, note, count > 0 && say('deck-songs-not-chosen', { count })];
    Object.assign(this, { table, note: notes.filter(Boolean).join('\n'), isChanged: true });
    this.songs ||= songs;
    if (media.length > 0 && this.view === 'list') this.view = 'items';
  }

  /** The items, with what a list and some files add to them. @type {(listed: object[], media: string[]) => Promise<{ items: Item[], note?: string }>} */
  async #joined(listed, media) {
    const { found, note } = await tool('folder', media);
    return { items: await added(await added(this.items, listed), await this.#withIds(found)), note };
  }

  /** @type {(name: string, saved: List, media: string[]) => Promise<void>} */
  async #addSaved(name, saved, media) {
    const missing = new Set();
    for (const id of new Set(saved.items.flatMap(mediaOf))) if (!(await mediaBlob(id))) missing.add(id);
    /** @param {string | undefined} id */
    const held = (id) => (missing.has(id) ? undefined : id);
    const listed = saved.items.map(({ picture, sound, ...words }) => ({
      ...words,
      ...sound,
      picture: held(picture),
      sound: held(sound?.file),
    }));
    const add = async () => {
      const { items } = await this.#joined(listed, media);
      await (this.items.length > 0 ? this.#setItems(items) : this.#setList({ ...saved, items }));
      this.isChanged = true;
    };
    const text = await tool('lack', name, JSON.stringify([saved, [...missing]]));
    if (!text) return add();
    this.refusal = { text, remedy: { label: say('deck-open-without'), act: () => this.#inTurn(add) } };
  }
}
