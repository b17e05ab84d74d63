// Selling books. Whoever is on the door needs only the first field and Enter.

import { html, nothing } from 'lit-html';
import { pager, selectField, submit, textField, typedIn } from '../../parts/form.js';
import { counted } from '../../parts/words.js';
import { redraw } from '../../platform/drawing.js';
import { askFor } from '../controls/confirm.js';
import { press } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { printBooks } from './print.js';

/** @import { DoorView, SaleRow } from '#engine' */

/** Lots that went for another price than the one that is set. Any sale can also be found under Sold. */
const OTHER_PRICES = 4;

const form = { numbers: '', name: '', game: '', unsold: '', search: '', page: 0, selling: 0 };

/** @param {DoorView} door */
async function sell({ next }) {
  // A second Enter on the emptied field is no order for the next book.
  if (form.selling > 0 && !form.numbers.trim()) return;
  const typed = { numbers: form.numbers, name: form.name };
  const { game } = form;
  // The fields empty at once, so that the next buyer's number is not added to this one.
  const field = /** @type {HTMLInputElement} */ (document.getElementById('book-numbers'));
  Object.assign(form, { numbers: '', name: '', selling: form.selling + 1 });
  for (const input of field.form?.querySelectorAll('input') ?? []) input.value = '';
  field.focus();
  const what = { numbers: typed.numbers.trim() || `${next}`, game };
  const isSold = await press({ sell: { what, to: typed.name } }).finally(() => {
    form.selling--;
    redraw();
  });
  if (isSold || form.numbers) return;
  // What was refused comes back selected, to be mended or typed over.
  Object.assign(form, typed);
  field.value = typed.numbers;
  field.select();
}

async function sellTheRest() {
  if (await press({ sellAll: { except: form.unsold } })) form.unsold = '';
}

/** @type {(label: string, what: 'book' | 'sheet', value: string) => unknown} */
export function priceField(label, what, value) {
  /** @param {Event} event */
  const send = (event) =>
    press({ set: what === 'book' ? { bookPrice: typedIn(event) } : { sheetPrice: typedIn(event) } });
  return html`<label class="field short">${label}<input .value=${value} inputmode="decimal" autocomplete="off" @change=${send}></label>`;
}

/** @param {SaleRow} sale */
const mendPrice = ({ what, price, numbers, game }) =>
  askFor({
    title: `Change the price of ${what}`,
    label: 'What each really went for',
    value: price,
    yes: 'Change it',
    command: (to) => ({ reprice: { what: { numbers, game }, to } }),
  });

/** @param {SaleRow} sale */
const otherPrice = (sale) => html`<div class="row apart">
  <p class="hint grow first-capital">${sale.what} went for ${sale.price === '0' ? 'nothing' : `${sale.each} each`}.</p>
  <button aria-label="Change the price of ${sale.what}" @click=${() => mendPrice(sale)}>Change</button>
</div>`;

/** @param {DoorView} door */
function till(door) {
  const { stock, left, next, games, book_price, sheet_price, mismatches } = door;
  if (!games.includes(form.game)) form.game = '';
  /** @type {[string, string][]} */
  const sheets = games.map((game) => [game, `Only the sheet for ${game}`]);
  return html`
    <section class="panel stack">
      <div class="row apart"><h2>Sell books</h2><p role="status"><strong>${stock}</strong></p></div>
      ${mismatches.map((text) => html`<p class="caution">${text}</p>`)}
      <form class="stack till" @submit=${submit(() => sell(door))}>
        <div class="row">
          ${textField('Book numbers', form, 'numbers', { id: 'book-numbers', hint: next ? `${next}` : '', required: !next })}
          ${textField('Buyer’s name', form, 'name', { hint: 'None' })}
          <button class="primary">Sell</button>
        </div>
        <p class="hint">One number, several, or a range such as 12-15.${next ? ` Left empty, it sells book ${next}.` : ''}</p>
      </form>
      <div class="row">
        ${selectField('What', form.game, [['', 'Whole books'], ...sheets], (game) => Object.assign(form, { game }))}
        ${priceField('A book costs', 'book', book_price)}
        ${priceField('An extra sheet', 'sheet', sheet_price)}
      </div>
      ${(form.game ? sheet_price : book_price) === '0' ? html`<p class="caution">Set the price first. It holds for sales from then on.</p>` : nothing}
      ${door.other_prices.slice(0, OTHER_PRICES).map(otherPrice)}
    </section>
    <section class="panel stack">
      <h2>Or count what is left over</h2>
      <form class="row" @submit=${submit(sellTheRest)}>
        ${textField('Books that were not sold', form, 'unsold', { hint: 'None, or 138-150' })}
        <button ?disabled=${left === 0}>Sell all the others</button>
      </form>
      <div class="row apart">
        <p class="hint grow">${left > 0 ? `${counted(left, 'book')} cannot win until sold: ${door.unsold}` : 'Every book is sold.'}</p>
        <button @click=${() => printBooks()}>Print more</button>
      </div>
    </section>`;
}

/** @param {SaleRow} sale */
const saleRow = (sale) => html`<li class="sale">
  <p class="grow"><strong class="first-capital">${sale.what}</strong> <bdi>${sale.buyer}</bdi></p>
  <button class="link" title="Change the price" aria-label="${sale.paid} for ${sale.what}: change" @click=${() => mendPrice(sale)}>${sale.paid}</button>
  <button aria-label="Reprint ${sale.what}" @click=${() => printBooks(sale.numbers)}>Reprint</button>
  <button aria-label="Refund ${sale.what}" @click=${() => press({ unsell: { numbers: sale.numbers, game: sale.game } })}>Refund</button>
</li>`;

async function load() {
  const door = await ask('door', { search: form.search, page: form.page });
  return { door, isPlanned: Boolean(door.stock) || (await ask('programme')).length > 0 };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function draw({ door, isPlanned }) {
  if (!door.stock) {
    return html`<div class="empty">
      <p>A book has a sheet for each game of the evening. Once books are printed, they are sold here, and only sold ones can win.</p>
      ${isPlanned ? html`<button class="primary" @click=${() => printBooks()}>Print books</button>` : html`<a class="button primary" href="#evening">Plan the games</a>`}
    </div>`;
  }
  return html`
    <div class="columns">
      <div class="stack">${till(door)}</div>
      <section class="panel stack">
        <h2>Sold</h2>
        ${textField('Find a name or a book', form, 'search', { search: true })}
        <ul class="rows" aria-label="Sales">${door.sales.items.map(saleRow)}</ul>
        ${pager('sales', door.sales, (page) => Object.assign(form, { page }))}
      </section>
    </div>`;
}

export const doorScreen = { load, draw };
