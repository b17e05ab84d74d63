// How an import grows from 10,000 rows to 100,000.
import { median } from './shared.js';

/** @typedef {import('./run.js').Row} Row */

const MOST_GROWTH = 12;

/**
 * Runs in the page, on fresh instances of the reader and the engine, whose memory is added up.
 * @param {{ kind: string, rows: number }} file
 */
async function importFile({ kind, rows }) {
  const glue = await import(`/files.js?${Math.random()}`);
  const memories = [await bench.load(), (await glue.default({ module_or_path: 'files_bg.wasm' })).memory];
  /** @param {number} row */
  const card = (row) =>
    Array.from({ length: 25 }, (_, cell) => {
      const column = Math.floor(cell / 5);
      return cell === 12 ? 0 : 15 * column + 1 + ((Math.floor(row / 15 ** column) + (cell % 5)) % 15);
    });
  /** @param {number} row */
  const order = (row) => {
    const buyer = row - (row % 5 === 4 ? 3 : 0);
    return `${row + 1},Buyer ${buyer},b${buyer}@example.org,${1 + (row % 3)},${row % 20 ? 'Paid' : 'Refunded'}`;
  };
  const lines = Array.from({ length: rows }, (_, row) =>
    kind === 'orders' ? order(row) : `A-${row},${card(row)}`,
  );
  const cells = Array.from({ length: 25 }, (_, cell) => cell + 1);
  const headings = kind === 'orders' ? 'Order,Buyer,Email,Qty,Status' : `code,${cells}`;
  const bytes = new TextEncoder().encode([headings, ...lines].join('\n'));
  const engine = bench.engine();
  const size = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  const empty = size();
  const time = bench.time(() => {
    const { need } = engine.run('import list.csv');
    const { replies } = engine.ask(
      'resume',
      need?.need === 'reading' ? new glue.FileJob(need.job).read(bytes, 'en') : undefined,
    );
    if (!replies[0].ok) throw new Error(replies[0].text);
  });
  return { time, memory: (size() - empty) / 1e6 };
}

/**
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  const rows = [];
  for (const kind of ['orders', 'cards']) {
    /** @type {Awaited<ReturnType<typeof importFile>>[][]} */
    const [small, large] = [[], []];
    for (let turn = 0; turn < 5; turn++) {
      small.push(await page.evaluate(importFile, { kind, rows: 10_000 }));
      large.push(await page.evaluate(importFile, { kind, rows: 100_000 }));
    }
    for (const [cost, unit] of /** @type {const} */ ([
      ['time', 'ms'],
      ['memory', 'MB'],
    ])) {
      const [from, to] = [small, large].map((turns) => median(turns.map((turn) => turn[cost])));
      const value = `${from.toFixed(1)} ${unit}, then ${to.toFixed(1)} ${unit}: ${(to / from).toFixed(1)} times`;
      rows.push({
        name: `${kind}: ${cost}`,
        value,
        target: `at most ${MOST_GROWTH}`,
        ok: to / from <= MOST_GROWTH,
      });
    }
  }
  return rows;
}
