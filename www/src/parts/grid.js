// Grids: their cells, and the arrow keys in one that has a single tab stop.

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -99],
  End: [0, 99],
};

/** @param {KeyboardEvent} event */
export function moveInGrid(event) {
  const step = STEPS[event.key];
  if (!step) return;
  const grid = /** @type {HTMLElement} */ (event.currentTarget);
  const rows = [...grid.querySelectorAll('[role=row], tr')]
    .map((row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll('[tabindex]')]))
    .filter((cells) => cells.length > 0);
  const from = /** @type {HTMLElement} */ (event.target);
  const row = rows.findIndex((cells) => cells.includes(from));
  if (row < 0) return;
  /** @type {<T>(items: T[], place: number) => T} */
  const nearest = (items, place) => items[Math.max(0, Math.min(items.length - 1, place))];
  const to = nearest(nearest(rows, row + step[0]), rows[row].indexOf(from) + step[1]);
  event.preventDefault();
  for (const cell of rows.flat()) cell.tabIndex = cell === to ? 0 : -1;
  to.focus();
}

/** @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, place) => place);

/** Whether a set of cells, as the engine gives it, holds one. @type {(cells: number, cell: number) => boolean} */
export const has = (cells, cell) => ((cells >> cell) & 1) === 1;
