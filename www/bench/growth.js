// Whether any command grows faster than its job: a run of them, and each one in a larger hall.
import { CROWD, compare, EACH, HALL, RUN, RUNS } from './jobs.js';

const TURNS = 5;

/**
 * Runs in the page. Each timed lot includes the desk's view of it.
 * @param {{ first: string[], timed: string[][] }} job
 */
function inPage({ first, timed }) {
  const engine = bench.engine();
  /** @param {string} line */
  const run = (line) => {
    const said = engine.run(line).replies.at(-1);
    if (!said?.ok) throw new Error(`${line}: ${said?.text}`);
  };
  first.forEach(run);
  const times = timed.map((lines) =>
    bench.time(() => {
      lines.forEach(run);
      if (engine.ask('desk').cards === 0) engine.ask('batches', 1);
    }),
  );
  engine.free();
  return times;
}

/**
 * @param {import('@playwright/test').Page} page
 * @returns {AsyncIterable<import('./run.js').Row>}
 */
export async function* measure(page) {
  /** @type {import('./jobs.js').Play} */
  const play = (first, timed) => page.evaluate(inPage, { first, timed });
  for (const [first, line, size = RUN] of RUNS) {
    const [row] = await compare(play, { size, first, timed: [`*${line}`], turns: TURNS });
    yield { ...row, name: `A run of ${line}${/do$/.test(line) ? `, after ${first.at(-1)?.slice(1)}` : ''}` };
  }
  const rows = await compare(play, { size: HALL, first: CROWD, timed: EACH, turns: TURNS });
  yield* rows.filter(({ ok }) => !ok);
  yield {
    name: 'Commands within the target, in a larger hall',
    value: `${rows.filter(({ ok }) => ok).length} of ${rows.length}`,
  };
}
