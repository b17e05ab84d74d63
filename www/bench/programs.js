// Every command in the terminal and in the library, at a usual size and at ten times that. The terminal's time
// is from writing a line to reading its reply, and with `--hall` includes the wait for the disk.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { folderOf } from '../tests/files.js';
import { bingo, library, terminal } from './hosts.js';
import { compare, RUN, RUNS } from './jobs.js';
import { photo } from './own-decks.js';
import { SCENES } from './scenes.js';
import { median, tenfold } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('./scenes.js').Files} Files */

const [TURNS, SLOWEST] = [2, 8];

/** @type {Record<string, (folder: string, files: Files) => import('./hosts.js').Host>} */
const HOSTS = {
  Terminal: (folder) => terminal(folder),
  'With --hall': (folder) => terminal(folder, '--hall', 'kept.bingo'),
  Library: library,
};

/** @type {(host: string, files: Files, first: string[], timed: string[][]) => Promise<number[]>} */
async function play(host, files, first, timed) {
  const folder = await folderOf(await mkdtemp(join(tmpdir(), 'programs-')), files);
  const program = HOSTS[host](folder, files);
  const times = [];
  try {
    await program.run(first);
    for (const lines of timed) times.push(await program.run(lines));
    return times;
  } finally {
    await program.close();
    await rm(folder, { recursive: true });
  }
}

/** The slowest at the larger size, and any that grow too fast. @type {(host: string, jpeg: Buffer) => AsyncIterable<Row>} */
async function* everyCommand(host, jpeg) {
  /** @type {typeof SCENES} */
  const runs = RUNS.map(([first, line, size = RUN]) => ({ size, first, timed: [`*${line}`] }));
  const rows = [];
  for (const { files, hasMedia, ...job } of [...SCENES, ...runs]) {
    if (hasMedia && host === 'Library') continue;
    const given = new Map();
    for (const size of [job.size, 10 * job.size]) given.set(size, (await files?.(size, jpeg)) ?? {});
    /** @type {import('./jobs.js').Play} */
    const here = (first, timed, size) => play(host, given.get(size), first, timed);
    const timed = (await compare(here, { ...job, turns: TURNS })).filter(({ longest }) => longest > 0);
    rows.push(...timed.map((row) => ({ ...row, name: `${host}, at ${job.size}: ${row.name}` })));
  }
  rows.sort((a, b) => b.longest - a.longest);
  yield* rows.filter(({ ok }, place) => place < SLOWEST || !ok);
  yield {
    name: `${host}: within the target`,
    value: `${rows.filter(({ ok }) => ok).length} of ${rows.length}`,
  };
}

/** A hundred games, mostly of draws, by turns in the two. @type {(cards: number) => Promise<Row>} */
async function evening(cards) {
  const game = [...Array(40).fill('draw'), 'check 1', 'calls', 'new game'];
  const lines = Array.from({ length: 100 }, (_, place) => [`add user P${place}`, ...game]).flat();
  /** @type {number[][]} */
  const times = [[], []];
  for (let turn = 0; turn < 5; turn++)
    for (const [place, host] of ['Library', 'Terminal'].entries())
      times[place].push(...(await play(host, {}, ['set declare claim', `add card 1-${cards}`], [lines])));
  const [own, other] = times.map((all) => (1000 * median(all)) / lines.length);
  return {
    name: `A command with ${cards} cards: library ${own.toFixed(0)} µs, terminal ${other.toFixed(0)} µs`,
    value: (own / other).toFixed(2),
    target: 'at most 2',
    ok: own <= 2 * other,
  };
}

/** The library's functions that need no hall. @param {number} count */
async function oneCard(count) {
  /** @param {() => unknown} work */
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const { log } = console;
  const markOne = () => {
    const card = bingo.generate_random_card();
    bingo.update_bingo_card(card, ['B12', 'I22', 'G55']);
    bingo.check_bingo(card);
  };
  // Each card that is marked is printed.
  console.log = () => {};
  const marking = time(() => Array.from({ length: count }, markOne));
  console.log = log;
  return {
    'make, mark and check cards': marking,
    'simulate 100 times as many games of 10': time(() => bingo.simulate_bingo(10, 100 * count)),
  };
}

/**
 * @param {import('@playwright/test').Page} page
 * @returns {AsyncIterable<Row>}
 */
export async function* measure(page) {
  // First, since after the rest the terminal measures slower, which flatters the library.
  for (const cards of [100, 10_000]) yield await evening(cards);
  const jpeg = Buffer.from(await page.evaluate(photo), 'base64');
  for (const host of Object.keys(HOSTS)) yield* everyCommand(host, jpeg);
  yield* await tenfold(oneCard, { size: 1000, turns: 5, name: 'Library, at 1000: ' });
}
