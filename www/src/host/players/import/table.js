// The file as a table, in which the host says what each column is and which rows count.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { selectField, typedIn } from '../../../parts/form.js';
import { upTo } from '../../../parts/grid.js';
import { counted } from '../../../parts/words.js';
import { choices, choose, chooseAfresh, chooseColumns } from './choices.js';

/** @import { Preview, PreviewRow, Use } from '#files' */

/** @type {Record<Use, string>} */
const USES = {
  name: 'Name',
  'first-name': 'First name',
  'last-name': 'Last name',
  count: 'How many',
  ids: 'Card ids',
  serial: 'Serial',
  status: 'Status',
  email: 'Email',
  cell: 'A card’s cell',
  unused: 'Not used',
};

/** @type {(value: string | number, text: string) => [string, string]} */
const option = (value, text) => [`${value}`, text];

/** @param {Preview} table */
function settings({ sheets, sheet, headings, rows, deal, may_deal, is_remembered }) {
  const sheetOptions = [
    ...(sheet ? [] : [option('', 'Choose one')]),
    ...sheets.map((name) => option(name, name)),
  ];
  const rowOptions = rows
    .slice(0, 30)
    .map(({ line, cells }) => option(line, `${line}: ${cells.filter(Boolean).join(', ').slice(0, 24)}`));
  const counts = [...new Set([1, 2, 3, 4, 6, 12, deal?.cards || 1])];
  const dealings = [
    { cards: 0, per_row: false },
    ...[false, true].flatMap((per_row) => counts.map((cards) => ({ cards, per_row }))),
  ];
  const dealing = dealings.findIndex(
    ({ cards, per_row }) => cards === deal?.cards && per_row === deal.per_row,
  );
  const dealOptions = dealings.map(({ cards, per_row }, place) =>
    option(place, cards ? `${cards} a ${per_row ? 'row' : 'player'}` : 'None'),
  );
  return html`
    <div class="row">
      ${sheets.length > 1 ? selectField('Sheet', sheet ?? '', sheetOptions, (sheet) => chooseAfresh({ sheet })) : nothing}
      ${rows.length > 0 ? selectField('Headings are in row', `${headings ?? 0}`, [option(0, 'None'), ...rowOptions], (line) => choose({ headings: Number(line), skip: [] })) : nothing}
      ${may_deal ? selectField('Cards to deal', `${Math.max(dealing, 0)}`, dealOptions, (place) => choose({ deal: dealings[Number(place)] })) : nothing}
      ${is_remembered || choices.columns.length > 0 || choices.headings !== undefined ? html`<button @click=${() => chooseAfresh({ sheet: choices.sheet, guess: true })}>Guess afresh</button>` : nothing}
    </div>
    ${is_remembered ? html`<p class="hint">It is read as you chose for an earlier file with these headings.</p>` : nothing}`;
}

/** @type {(use: Use | undefined, place: number) => unknown} */
const columnHead = (use, place) => html`<th scope="col">
  <select aria-label="Column ${place + 1}" class=${use && use !== 'unused' ? 'used' : nothing} @change=${(/** @type {Event} */ event) => chooseColumns([[`${place + 1}`, /** @type {Use} */ (typedIn(event))]])}>
    ${use ? nothing : html`<option value="unused" selected>As found</option>`}
    ${Object.entries(USES).map(([value, text]) => html`<option value=${value} .selected=${live(value === use)}>${text}</option>`)}
  </select></th>`;

/** @type {(table: Preview, row: PreviewRow, isFaulty: boolean) => unknown} */
function tableRow({ uses, headings }, { line, cells, remark, is_passed_over }, isFaulty) {
  const isSkipped = choices.skip.includes(line);
  const isOut = isSkipped || is_passed_over;
  const toggle = () =>
    choose({ skip: isSkipped ? choices.skip.filter((other) => other !== line) : [...choices.skip, line] });
  const box = html`<input type="checkbox" aria-label="Use row ${line}" .checked=${live(!isOut)} ?disabled=${is_passed_over} @change=${toggle}>`;
  const tag = isFaulty ? 'Fault' : remark;
  return html`<tr class=${line === headings ? 'headings' : isFaulty ? 'faulty' : isOut ? 'out' : nothing}>
    <th scope="row"><label class="check">${line === headings ? nothing : box}${line}${tag ? html`<span class="tag">${tag}</span>` : nothing}</label></th>
    ${upTo(uses.length).map((place) => html`<td class=${uses[place] === 'unused' ? 'unused' : nothing}><bdi>${cells[place]}</bdi></td>`)}
  </tr>`;
}

/** Cells that are drawn at first. A wide sheet of a thousand rows would hold up every choice. */
const CELLS = 1000;
/** A row's tick box costs as much as this many cells. */
const BOX = 6;

/**
 * @param {Preview} table
 * @param {number[]} faulty The lines that have faults.
 */
export function fileTable(table, faulty) {
  const most = choices.showsAll ? Infinity : CELLS / (table.uses.length + BOX);
  const rows = table.rows.filter(
    ({ line }, place) => place < most || faulty.includes(line) || choices.skip.includes(line),
  );
  const [hidden, beyond] = [table.rows.length - rows.length, table.more_rows];
  return html`
    ${settings(table)}
    ${table.account ? html`<p class="hint">${table.account}</p>` : nothing}
    ${
      rows.length > 0
        ? html`<div class="sheet-view" role="region" aria-label="The file" tabindex="0"><table>
            <thead><tr><th scope="col">Row</th>${table.uses.map(columnHead)}</tr></thead>
            <tbody>${rows.map((row) => tableRow(table, row, faulty.includes(row.line)))}</tbody>
          </table></div>`
        : nothing
    }
    ${hidden > 0 ? html`<div><button @click=${() => choose({ showsAll: true })}>Show ${counted(hidden, 'more row')}</button></div>` : nothing}
    ${hidden === 0 && beyond > 0 ? html`<p class="hint">It has ${counted(beyond, 'more row')}, which are read in the same way.</p>` : nothing}`;
}
