// Printing cards, and putting the sold ones in play.

import { html, nothing } from 'lit-html';
import { deckOf, gameOf } from '../../parts/decks.js';
import { checkField, isRefused, pager, problem, selectField, submit, textField } from '../../parts/form.js';
import { counted, grouped } from '../../parts/words.js';
import { redraw } from '../../platform/drawing.js';
import { eventually } from '../../platform/workers/background.js';
import { goTo } from '../controls/address.js';
import { commandButton } from '../controls/button.js';
import { press } from '../hall/hall.js';
import { ask, askThen } from '../hall/questions.js';
import { sheetPicture } from '../jobs/sheet.js';
import { state } from '../state.js';
import { askWhichWereSold } from './sold.js';

/** @import { BatchView, PageJob, Printed, PrintOptions, Refused } from '#engine' */

/** @typedef {{ what: Printed, numbers: string, options: PrintOptions } | Refused} Order */

export const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4';

const form = {
  what: 'fresh',
  count: '24',
  ids: '',
  perPage: '',
  paper: usualPaper,
  books: '100',
  lost: '',
  cards: '',
  byGame: false,
  title: '',
  large: false,
  inkSaving: false,
  cutMarks: true,
  names: true,
  page: 0,
  /** The new cards that were last handed to the browser, which does not say whether it printed them. */
  sent: '',
};

/** @param {Partial<typeof form>} changes */
function set(changes) {
  Object.assign(form, changes);
  redraw();
}

const isCards = () => form.what === 'fresh' || form.what === 'ids';
const isBooks = () => form.what === 'books' || form.what === 'lost';

/**
 * Goes to the printing of more books, or of these again.
 * @param {string} [lost]
 * @param {string} [count]
 */
export function printBooks(lost, count = '') {
  const books = count.trim() || (state.desk.books > 0 ? '20' : form.books);
  set({ what: lost ? 'lost' : 'books', lost: lost ?? '', books, page: 0 });
  goTo('print');
}

/**
 * The command, without its file. Fresh ids are settled here, so that the preview is what gets printed.
 * @returns {Promise<Order>}
 */
async function order() {
  const fresh =
    form.what === 'fresh'
      ? await ask('freshIds', { print: { what: { fresh: form.count }, file: 'cards.pdf' } })
      : undefined;
  if (isRefused(fresh)) return fresh;
  if (form.what === 'ids' && !form.ids.trim()) return { refused: 'Type the numbers of the cards to print.' };
  if (form.what === 'lost' && !form.lost.trim())
    return { refused: 'Type the numbers of the books to print again.' };
  const options = {
    by_game: isBooks() && form.byGame,
    per_page: isBooks() ? '' : form.perPage,
    paper: form.paper,
    large: form.large,
    ink_saving: form.inkSaving,
    no_cut_marks: !form.cutMarks,
    no_names: !form.names,
    title: form.title,
  };
  const cards = fresh ?? form.ids.trim();
  const books = `${state.desk.books + 1}-${state.desk.books + Number(form.books.replaceAll(',', ''))}`;
  if (isCards()) return { what: { cards }, numbers: cards, options };
  if (form.what === 'books')
    return { what: { books: { count: form.books, cards: form.cards } }, numbers: books, options };
  if (form.what === 'lost') return { what: { booksAgain: form.lost }, numbers: form.lost.trim(), options };
  return { what: form.what === 'sheet' ? 'sheet' : 'programme', numbers: '', options };
}

/** @param {boolean} byBrowser */
const print = (byBrowser) => askThen(order, (wanted) => send(wanted, byBrowser));

/** @type {(wanted: Order, byBrowser: boolean) => Promise<void>} */
async function send(wanted, byBrowser) {
  if (isRefused(wanted)) return;
  const { what, numbers, options } = wanted;
  const file =
    isCards() || isBooks()
      ? `${isCards() ? 'cards' : 'books'}-${/^\d+(-\d+)?/.exec(numbers)?.[0] ?? ''}.pdf`
      : `${form.what}.pdf`;
  const isSent = await press({ print: { what, file, options: { ...options, by_browser: byBrowser } } });
  if (isSent && form.what === 'fresh' && byBrowser) set({ what: 'ids', ids: numbers, sent: numbers });
  // Pressing again must not make another batch.
  if (isSent && form.what === 'books') set({ what: 'lost', lost: numbers, page: 0 });
}

/** @param {PageJob | Refused} job */
function printButtons(job) {
  if (!isRefused(job) && eventually(job, 'layout').result?.unprintable)
    return html`<button class="primary" type="button" @click=${() => print(true)}>Print, or save as a PDF…</button>`;
  return html`<button class="primary">Download PDF</button><button type="button" @click=${() => print(true)}>Print from the browser</button>`;
}

async function load() {
  const [wanted, batches, inPlay, links] = await Promise.all([
    order(),
    ask('batches', undefined),
    ask('unprinted'),
    isCards() && ask('links', { search: '', page: 0 }),
  ]);
  const job = isRefused(wanted)
    ? wanted
    : await ask('job', { print: { what: wanted.what, file: 'preview.pdf', options: wanted.options } });
  const isUnreachable = links && (links.address?.reach ?? 'this-device') === 'this-device';
  return { wanted, job, batches, inPlay, isUnreachable };
}

/** @typedef {Awaited<ReturnType<typeof load>>} Loaded */

/** @param {Loaded} loaded */
function preview({ wanted, job, batches }) {
  if (isRefused(job)) return problem(job.refused);
  const { result: layout, error } = eventually(job, 'layout');
  if (error) return problem(error);
  const page = Math.min(form.page, (layout?.pages ?? 1) - 1);
  const sheet = eventually(job, 'sheet', page).result;
  return html`
    <div class="row apart">
      <p>${form.what === 'fresh' && !isRefused(wanted) ? html`${batches.length > 0 ? 'The next batch, not yet printed:' : 'Cards'} <strong>${wanted.numbers}</strong>. ` : nothing}${form.what === 'books' ? 'A sample: the cards will be others. ' : nothing}${layout && counted(layout.pages, 'page')}</p>
      ${layout && pager('the preview', { page, pages: layout.pages }, (to) => set({ page: to }))}
    </div>
    ${layout?.unprintable ? html`<p class="caution">The PDF’s font cannot show “<bdi>${layout.unprintable}</bdi>”, so the browser will print these pages. It can save them as a PDF too.</p>` : nothing}
    ${layout?.cautions.map((text) => html`<p class="caution">${text}</p>`)}
    <div class="preview">${sheet && sheetPicture(sheet, `Preview of page ${page + 1}`)}</div>`;
}

/** @param {BatchView} batch */
function batchRow(batch) {
  const { ids, count, unsold, in_play } = batch;
  return html`
    <li class="stack">
      <p><strong>${ids.length > 40 ? `${ids.slice(0, 40)}…` : ids}</strong> <span class="hint">${grouped(in_play)} of ${grouped(count)} in play</span></p>
      <div class="row">
        ${unsold && commandButton('Put all in play', { addCards: { ids: unsold } }, { kind: 'primary' })}
        <button @click=${() => askWhichWereSold(batch)}>Only those sold…</button>
        <button @click=${() => set({ what: 'ids', ids })}>Reprint</button>
      </div>
    </li>`;
}

/** @param {BatchView[]} batches */
function printed(batches) {
  if (batches.length === 0) return nothing;
  return html`
    <section class="panel stack">
      <h2>Printed cards</h2>
      <p>Only cards in play can win, so unsold ones stay out.</p>
      <ul class="stack">${batches.map(batchRow)}</ul>
    </section>`;
}

/** @param {import('#engine').CardsView} inPlay */
function unprinted({ ids, count }) {
  if (count === 0 || form.what !== 'fresh') return nothing;
  const choose = html`<button type="button" class="link" @click=${() => set({ what: 'ids', ids, page: 0 })}>Print the ${count === 1 ? 'card' : 'cards'} in play</button>`;
  return html`<p class="caution">This hall has ${counted(count, 'card')} in play that it has not printed. New cards will have other numbers. ${choose}</p>`;
}

function sentAlready() {
  if (form.what !== 'ids' || !form.sent || form.ids !== form.sent) return nothing;
  const choose = html`<button type="button" class="link" @click=${() => set({ what: 'fresh', page: 0 })}>Print new cards instead</button>`;
  return html`<p class="caution">If these did not come out, print them again. If they did, that would make copies of the same cards. ${choose}</p>`;
}

function sheetSize() {
  /** @type {[string, string][]} */
  const sizes = ['1', '2', '3', '4', '6'].map((size) => [size, size]);
  return selectField(
    'Cards on a sheet',
    form.cards,
    [['', state.desk.books > 0 ? 'As before' : 'One'], ...sizes.slice(state.desk.books > 0 ? 0 : 1)],
    (cards) => set({ cards }),
  );
}

/** @param {Loaded} loaded */
function draw(loaded) {
  const { shape } = state.desk.room;
  const list = deckOf(shape)?.list;
  const six = gameOf(shape) === 90 ? '6, a strip' : '6';
  return html`
    <div class="sided">
      <div class="stack">
        ${printed(loaded.batches)}
        <form class="panel stack" @submit=${submit(() => print(false))}>
          ${isBooks() ? html`<h2>Print books ${state.desk.books > 0 ? html`<a href="#door">Sell them at the door</a>` : nothing}</h2>` : html`<h2>Print <bdi>${list?.name ?? `${shape.balls}-ball`}</bdi> <a href="#hall">Another game?</a></h2>`}
          ${unprinted(loaded.inPlay)}
          <div class="row">
            ${selectField(
              'What',
              form.what,
              [
                ['fresh', 'New cards'],
                ['ids', 'Cards by number'],
                ['books', 'Books for the programme'],
                ['lost', 'Books again, by number'],
                ['sheet', list ? 'A caller’s list' : 'A caller’s sheet'],
                ['programme', 'The programme'],
              ],
              (what) => set({ what, page: 0 }),
            )}
            ${form.what === 'fresh' ? textField('How many', form, 'count', { numeric: true, required: true }) : nothing}
            ${form.what === 'books' ? [textField('How many', form, 'books', { numeric: true, required: true }), sheetSize()] : nothing}
            ${form.what === 'lost' ? textField('Book numbers', form, 'lost', { required: true, hint: '17, or 1-20' }) : nothing}
            ${form.what === 'ids' ? textField('Card numbers', form, 'ids', { required: true, hint: '1001-1300' }) : nothing}
          </div>
          <div class="row">
            ${
              isCards()
                ? selectField(
                    'To a page',
                    form.perPage,
                    [
                      ['', 'Best fit'],
                      ['1', '1'],
                      ['2', '2'],
                      ['4', '4'],
                      ['6', six],
                    ],
                    (perPage) => set({ perPage }),
                  )
                : nothing
            }
            ${selectField(
              'Paper',
              form.paper,
              [
                ['a4', 'A4'],
                ['letter', 'Letter'],
              ],
              (paper) => set({ paper }),
            )}
            ${textField('Title', form, 'title', { hint: (isBooks() && state.desk.room.title) || 'None' })}
          </div>
          <div class="row">
            ${checkField('Large print', form.large, (large) => set({ large }))}
            ${checkField('Save ink', form.inkSaving, (inkSaving) => set({ inkSaving }))}
            ${isBooks() ? checkField('Game by game, for coloured paper', form.byGame, (byGame) => set({ byGame })) : nothing}
            ${isCards() || isBooks() ? [checkField('Cut marks', form.cutMarks, (cutMarks) => set({ cutMarks })), checkField('Holders’ names', form.names, (names) => set({ names }))] : nothing}
          </div>
          ${loaded.isUnreachable ? html`<p class="hint">The QR codes will open on phones once you set a <a href="#phones">public address</a>.</p>` : nothing}
          ${sentAlready()}
          <div class="row">${printButtons(loaded.job)}</div>
        </form>
      </div>
      <section class="panel stack"><h2>Preview</h2>${preview(loaded)}</section>
    </div>`;
}

export const printScreen = { load, draw };
