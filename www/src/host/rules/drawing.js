// Drawing a pattern of the host's own.

import { html } from 'lit-html';
import { checkField, isRefused, submit, textField } from '../../parts/form.js';
import { has, moveInGrid, upTo } from '../../parts/grid.js';
import { positions } from '../../parts/pattern.js';
import { redraw } from '../../platform/drawing.js';
import { openDialog } from '../controls/dialog.js';
import { press } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';

const MOVES = /** @type {const} */ ([
  ['turning', 'It may turn'],
  ['sliding', 'It may slide'],
  ['twice', 'It is needed twice'],
  ['apart', 'Twice, sharing no cell'],
]);

/**
 * @param {(name: string) => void} use
 * @param {() => void} [back]
 */
export function drawPattern(use, back) {
  const { shape } = state.desk.room;
  const form = { name: '', cells: 0, turning: false, sliding: false, twice: false, apart: false };
  const rows = upTo(shape.rows).map((row) => shape.columns.map((_, column) => column * shape.rows + row));

  /** @param {string} name */
  const command = (name) => ({ definePattern: { ...form, name } });
  /** @type {(cell: number, row: number, column: number) => unknown} */
  const square = (cell, row, column) => {
    const flip = () => {
      form.cells ^= 1 << cell;
      redraw();
    };
    return html`<span role="gridcell"><button type="button" tabindex=${cell === 0 ? 0 : -1} aria-pressed=${has(form.cells, cell)}
      aria-label="Row ${row + 1}, column ${shape.columns[column].name || column + 1}" @click=${flip}>${has(shape.free, cell) ? '★' : ''}</button></span>`;
  };
  const save = async () => (await press(command(form.name))) && use(form.name);
  const load = () => ask('preview', command('drawing'));
  /** @param {Awaited<ReturnType<typeof load>>} answer */
  const body = (answer) => html`
      <form class="drawing" @submit=${submit(save)}>
        <div class="canvas" role="grid" aria-label="Cells to mark" @keydown=${moveInGrid}>
          ${rows.map((cells, row) => html`<div role="row">${cells.map((cell, column) => square(cell, row, column))}</div>`)}
        </div>
        <div class="stack">
          ${textField('Name', form, 'name', { required: true })}
          ${MOVES.map(([move, label]) => checkField(label, form[move], (isOn) => Object.assign(form, { [move]: isOn })))}
          <button class="primary">Save and use it</button>
        </div>
      </form>
      ${isRefused(answer) ? html`<p role="status">${answer.refused}</p>` : answer.pattern && positions(shape, answer.pattern)}`;
  openDialog({ title: 'Draw a pattern', load, body, wide: true, back });
}
