// How an import grows from 10,000 rows to 100,000, the median of five turns.
import { tenfold } from './shared.js';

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
    return `${row + 1},${['Ann', 'Zoë', 'José', 'Оксана'][buyer % 4]} ${buyer},b${buyer}@example.org,${1 + (row % 3)},${row % 20 ? 'Paid' : 'Refunded'}`;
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

/** @param {import('@playwright/test').Page} page */
export async function* measure(page) {
  for (const kind of ['orders', 'cards'])
    yield* await tenfold((rows) => page.evaluate(importFile, { kind, rows }), {
      size: 10_000,
      turns: 5,
      name: `${kind}: `,
    });
}
