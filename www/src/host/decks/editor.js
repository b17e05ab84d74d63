// The deck editor.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { isList } from '../../parts/decks.js';
import { caution, checkField, selectField, textField, typedIn, untipped } from '../../parts/form.js';
import { draw, redraw } from '../../platform/drawing.js';
import { chosenFile, offerFile, startOf } from '../../platform/files/chosen.js';
import { pickFiles, pickFolder } from '../../platform/files/picker.js';
import { say } from '../../platform/language/say.js';
import { message } from '../../platform/language/words.js';
import { whyNotStored } from '../../platform/storage/database.js';
import { tool } from '../../platform/workers/files-tool.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import { fileTable } from '../controls/file-table.js';
import { press, refusal, run, tell } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { Draft } from './draft.js';
import { offerDropped } from './folders.js';
import { itemRows, PAGE, stopTrying } from './items.js';
import { keepDeck } from './kept.js';
import { withPictures } from './ready.js';
import { cardsInRoom, sample } from './sample.js';
import { isKept, lookForDecks, sources } from './sources.js';

/** @import { DeckChoice, DraftView, FitDraft, List } from '#engine' */

/**
 * @typedef {object} Opening
 * @property {string} [name] A deck of this hall to edit.
 * @property {(name: string) => void} [onSave] Called after a save.
 * @property {() => void} [back] Reopens the form that the editor has replaced, if it is closed without a save.
 * @property {List} [list] One that a link has brought.
 * @property {string[]} [files] Chosen files to start from.
 * @property {FileSystemEntry[]} [dropped] Dropped files and folders to start from.
 */

/**
 * @typedef {object} Editing
 * @property {Draft} draft
 * @property {string} key The key of the deck that it started from, or nothing for a new one.
 * @property {Opening} opening
 * @property {boolean} [keeps] Whether the host wants it kept for other halls, if they have said.
 * @property {Draft} [cleared] The draft before the host started again, or dropped files.
 * @property {boolean} [isSaving]
 */

const FILE = 'edited.deck';
const SAMPLE_ID = 1;

/** A stray Escape must not lose a long list, so a draft waits here until it is saved. @type {Map<string, Draft>} */
const unsaved = new Map();
addEventListener('beforeunload', (event) => {
  if ([...unsaved.values()].some(({ isChanged, text }) => isChanged && text)) event.preventDefault();
});
/** @type {{ editing: Editing, dialog: import('../state.js').Dialog } | undefined} */
let shown;

/** `My deck`, or the first such name that no deck has. @param {DeckChoice[]} decks */
function freeName(decks) {
  const taken = decks.map(({ name }) => name.toLowerCase());
  const names = Array.from({ length: taken.length + 1 }, (_, place) =>
    place ? say('my-deck-numbered', { number: `${place + 1}` }) : say('my-deck'),
  );
  return names.find((name) => !taken.includes(name.toLowerCase())) ?? '';
}

/** @type {(draft: Draft) => Promise<DraftView>} */
async function judged({ name, size, free, headings, wordless, songs, items, measured }) {
  const form = {
    name: name.trim() || freeName(await ask('decks')),
    size,
    free,
    headings,
    wordless,
    songs,
    items,
    measured,
  };
  return ask('draftDeck', { form, cards: cardsInRoom(), sample: SAMPLE_ID });
}

/** @param {Draft} draft */
async function load(draft) {
  const [view, decks] = await Promise.all([judged(draft), ask('decks')]);
  return { view, decks };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/** @type {(editing: Editing, fit: FitDraft) => boolean} */
const keeps = (editing, fit) => editing.keeps ?? isKept(fit.name);

/** @type {(editing: Editing, plays: boolean) => Promise<void>} */
async function save(editing, plays) {
  const { draft, key, opening } = editing;
  if (editing.isSaving) return;
  editing.isSaving = true;
  try {
    await draft.settled;
    const fit = await judged(draft);
    if ('refused' in fit || !fit.deck || draft.unread) return;
    stopTrying();
    draw();
    offerFile(FILE, fit.file);
    const [from, entries] = [state.dialog, state.desk.entries];
    const said = await run({ defineDeck: { name: fit.deck.list.name, file: FILE } });
    // One undo takes back both. Only the last reply is told, since the first says how to play.
    const after = state.desk.entries > entries ? state.desk.entries : undefined;
    if (!(said?.ok && plays ? await press({ useDeck: fit.name }, { after }) : tell(said))) return;
    if (state.dialog === from) closeDialog();
    unsaved.delete(key);
    if (keeps(editing, fit)) {
      await keepDeck({ ...fit.deck.list, name: fit.name }).catch((error) =>
        tell(refusal(say('deck-not-kept', { name: fit.name, why: whyNotStored(error) }))),
      );
    }
    opening.onSave?.(fit.name);
  } finally {
    editing.isSaving = false;
    redraw();
  }
}

/** Makes a ready deck as it stands. @param {List} list */
export async function defineReady(list) {
  const draft = new Draft();
  await draft.startFrom(() => withPictures(list));
  const fit = await judged(draft);
  if ('refused' in fit) return tell(refusal(draft.refusal?.text ?? fit.refused));
  offerFile(FILE, fit.file);
  return press({ defineDeck: { name: list.name, file: FILE } });
}

/** Takes the host to an item. @type {(draft: Draft, number: number) => Promise<void>} */
async function goToItem(draft, number) {
  draft.page = Math.floor((number - 1) / PAGE);
  if (draft.view === 'table') await draft.show('list');
  await draw();
  const field = document.querySelector(`.deck-editor :is(textarea, [data-item="${number}"])`);
  if (field instanceof HTMLTextAreaElement) {
    const lines = draft.text.split('\n').slice(0, draft.lines[number - 1] ?? number);
    const end = lines.join('\n').length;
    field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    field.scrollTop = (field.scrollHeight * (lines.length - 3)) / draft.text.split('\n').length;
  }
  if (field instanceof HTMLElement) field.focus();
}

/** What stands between the draft and a deck, or what saving it will do. @type {(draft: Draft, view: DraftView) => unknown} */
function verdict(draft, view) {
  if (draft.busy)
    return html`${draft.cancel && html`<button class="link" @click=${draft.cancel}>${say('cancel')}</button>`}<p class="hint">${draft.busy}</p>`;
  if (draft.unread) return html`<p class="problem">${untipped(draft.unread)}</p>`;
  if (!('refused' in view)) {
    return html`<p class=${view.is_new_deck ? 'caution' : ''}>${untipped(say('deck-summary-and-fate', { summary: view.summary, fate: view.fate ?? '' }))}</p>`;
  }
  if (draft.items.length === 0) return html`<p class="hint">${say('deck-is-empty')}</p>`;
  const last = view.places.at(-1);
  return html`
    <p class=${last ? 'problem' : 'caution'}>${untipped(view.refused)}</p>
    ${last ? html`<button class="link" @click=${() => goToItem(draft, last)}>${say('deck-show-fault')}</button>` : nothing}
    ${view.can_tidy ? html`<button class="link" @click=${() => draft.changeItems((items) => tool('tidied', JSON.stringify(items)))}>${say('deck-tidy')}</button>` : nothing}`;
}

/** @type {(editing: Editing, loaded: Loaded) => unknown} */
function footer(editing, { view, decks }) {
  const { draft, opening, isSaving } = editing;
  const fit = 'refused' in view ? undefined : view;
  const isInUse = decks.some(({ name, in_use }) => in_use && name === fit?.name);
  const canPlay = !opening.onSave && !isInUse && state.desk.room.calls.length === 0;
  /** @type {(label: string, plays: boolean) => unknown} */
  const button = (label, plays) =>
    html`<button class=${plays === canPlay ? 'primary' : ''} ?disabled=${!fit || Boolean(draft.busy || draft.unread) || isSaving} @click=${() => save(editing, plays)}>${label}</button>`;
  const { text, remedy } = draft.refusal ?? {};
  return html`
    <div class="deck-footer">
      ${text ? html`<div class="verdicts" role="alert"><p class="problem">${untipped(text)}</p>${remedy && html`<button class="link" @click=${remedy.act}>${remedy.label}</button>`}</div>` : nothing}
      <div class="verdicts grow" role="status">${isSaving ? html`<p class="hint">${say('deck-saving')}</p>` : verdict(draft, view)}</div>
      <div class="row end">${button(say('save'), false)}${canPlay ? button(say('deck-save-and-play'), true) : nothing}</div>
    </div>`;
}

/** @param {Draft} draft */
function gridField(draft) {
  /** @type {[string, string][]} */
  const grids = ['3', '3 free', '4', '5', '5 free'].map((grid) => [
    grid,
    say(grid.length > 1 ? 'deck-grid-free' : 'deck-grid', { size: grid[0] }),
  ]);
  const setGrid = (/** @type {string} */ grid) =>
    Object.assign(draft, { size: Number(grid[0]), free: grid.length > 1 });
  return selectField(message('card'), `${draft.size}${draft.free ? ' free' : ''}`, grids, setGrid);
}

/** @type {(editing: Editing, loaded: Loaded) => unknown} */
function itemsSide({ draft, key, opening, cleared }, { view, decks }) {
  const isEmpty = !draft.text && draft.items.length === 0;
  /** @type {(label: string, which: Draft['view']) => unknown} */
  const tab = (label, which) =>
    html`<button aria-pressed=${draft.view === which} @click=${() => draft.show(which)}>${label}</button>`;
  /** @param {Draft} [next] */
  const restart = (next) => {
    if (next) unsaved.set(key, next);
    else unsaved.delete(key);
    begin({ ...opening, files: undefined, dropped: undefined, list: undefined }, isEmpty ? undefined : draft);
  };
  const note = caution(draft.note ?? '');
  const { table, choices } = draft;
  const hasTable =
    table &&
    (table.uses.length > 1 ||
      table.headings > 0 ||
      draft.view === 'table' ||
      table.rows.some((row) => row.is_passed_over));
  const account = table?.account && html`<p class="hint">${table.account}</p>`;
  const list = html`
    <label class="field">${say('deck-how-to-list')}
      <textarea class=${isEmpty ? 'short' : ''} aria-label=${say('deck-as-list')} dir="auto" wrap="off" autocapitalize="off" placeholder=${say('deck-list-example')} .value=${live(draft.text)} @input=${(/** @type {Event} */ event) => draft.type(typedIn(event))}></textarea>
    </label>`;
  return html`
    <div class="stack">
      <div class="row">${textField(message('name'), draft, 'name', { hint: freeName(decks), focus: isEmpty })}${gridField(draft)}</div>
      <div class="row">
        <button @click=${() => pickFiles((names) => draft.addFiles(names), true)}>${say('deck-add-files')}</button>
        <button @click=${() => pickFolder((names, folder) => draft.addFiles(names, folder))}>${say('deck-add-folder')}</button>
        <p class="hint grow">${say('deck-or-drop')}</p>
      </div>
      <div class="row">
        <div class="row tight" role="group" aria-label=${say('deck-edit-as')}>${tab(say('deck-as-list'), 'list')}${tab(say('deck-as-items'), 'items')}${hasTable ? tab(say('deck-as-table'), 'table') : nothing}</div>
        <span class="hint">${say('deck-item-count', { count: draft.items.length })}</span>
        ${isEmpty ? nothing : html`<button class="link" @click=${() => restart()}>${say('deck-start-again')}</button>`}
        ${cleared?.text ? html`<button class="link" @click=${() => restart(cleared)}>${say('deck-bring-back')}</button>` : nothing}
      </div>
      ${draft.view === 'items' ? [note, itemRows(draft, 'refused' in view ? view.places : [])] : draft.view === 'table' && table ? [fileTable(table, [], { choices, choose: (changes) => draft.choose(changes) }), note] : [list, account, note]}
    </div>`;
}

/** @type {(editing: Editing, fit: FitDraft | undefined) => unknown} */
function cardSide(editing, fit) {
  const { draft } = editing;
  const hasPictures = draft.wordless || draft.items.some(({ picture }) => picture);
  return html`
    <div class="stack">
      ${textField(say('deck-headings'), draft, 'headings', { hint: say('deck-headings-hint', { size: draft.size }) })}
      ${hasPictures ? checkField(say('deck-wordless'), draft.wordless, (wordless) => Object.assign(draft, { wordless })) : nothing}
      ${sample(draft, fit)}
      ${hasPictures && !draft.songs ? nothing : checkField(say('deck-songs'), draft.songs, (songs) => Object.assign(draft, { songs }))}
      ${checkField(say('deck-keep'), fit ? keeps(editing, fit) : Boolean(editing.keeps), (isOn) => Object.assign(editing, { keeps: isOn }))}
    </div>`;
}

/** @type {(editing: Editing, loaded: Loaded) => unknown} */
function body(editing, loaded) {
  const [{ view }, { draft }] = [loaded, editing];
  const isEmpty = !draft.text && draft.items.length === 0 && !draft.table;
  return html`
    <div class="deck-editor ${isEmpty ? 'unbegun' : `as-${draft.view}`}">${itemsSide(editing, loaded)}${
      isEmpty
        ? sources(
            draft,
            loaded.decks.some(({ shape }) => isList(shape)),
          )
        : cardSide(editing, 'refused' in view ? undefined : view)
    }</div>
    ${footer(editing, loaded)}`;
}

/** @param {string | undefined} wanted */
async function deckNamed(wanted) {
  const key = (await ask('decks')).find(({ name }) => name === wanted)?.shape.deck;
  return key === undefined ? undefined : ask('deck', key);
}

/** @type {(opening: Opening, cleared?: Draft) => Promise<Draft>} */
async function begin(opening, cleared) {
  const deck = await deckNamed(opening.name);
  // One that a link brings must not displace the host's own draft.
  const key = opening.list ? 'sent' : `${deck?.key ?? ''}`;
  const waiting = opening.files || opening.dropped || opening.list ? undefined : unsaved.get(key);
  const draft = waiting ?? new Draft();
  const editing = { draft, key, opening, cleared: cleared ?? (waiting ? undefined : unsaved.get(key)) };
  unsaved.set(key, draft);
  const list = opening.list ?? (waiting ? undefined : deck?.list);
  if (list) draft.startFrom(() => withPictures(list));
  shown = {
    editing,
    dialog: {
      title: say(opening.list ? 'deck-was-sent' : deck ? 'edit-a-deck' : 'make-a-deck'),
      kind: 'editor',
      back: opening.back,
      load: () => load(draft),
      body: (loaded) => body(editing, loaded),
    },
  };
  openDialog(shown.dialog);
  lookForDecks();
  // So that it is there by the first letter.
  tool('rules').catch(() => {});
  return draft;
}

/** Files that are dropped on an open editor go into its draft. @param {Opening} [opening] */
export async function openDeckEditor(opening = {}) {
  const { files, dropped } = opening;
  const draft =
    (files || dropped) && shown && shown.dialog === state.dialog ? shown.editing.draft : await begin(opening);
  const names = dropped ? await offerDropped(dropped).catch(() => []) : files;
  if (names) await draft.addFiles(names, dropped?.find((entry) => entry.isDirectory)?.name);
}

/** Opens a chosen file if it is a saved deck, whatever its name, and tells whether it was. @param {string} name */
export async function openIfDeck(name) {
  const isDeck = await tool('is_deck', await startOf(chosenFile(name))).catch(() => false);
  if (isDeck) openDeckEditor({ files: [name] });
  return isDeck;
}
