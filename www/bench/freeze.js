// The longest task on the page's own thread, in a usual hall and at the limits, and how long the longest
// work is waited for. Each is done once, as a host would do it.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { longestWordFor, makeDeck, photo } from './own-decks.js';
import { type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */

/** In milliseconds: for up to 10,000 cards or 200 pictures, and for the largest work that the limits allow. */
const BUDGETS = { usual: 100, limits: 1000 };

/** Runs in the page. A browser reports only tasks of over 50 ms. */
function watchTasks() {
  /** @type {number[]} */
  const tasks = [];
  Object.assign(window, { tasks });
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe(
    {
      type: 'longtask',
    },
  );
}

/** @type {(count: number, line: (place: number) => string) => string} */
const lines = (count, line) => Array.from({ length: count }, (_, place) => `${line(place)}\n`).join('');

/** @param {number} row */
const card = (row) =>
  Array.from({ length: 25 }, (_, cell) => {
    const column = Math.floor(cell / 5);
    return cell === 12 ? 0 : 15 * column + 1 + ((Math.floor(row / 15 ** column) + (cell % 5)) % 15);
  });

const FILES = {
  'usual.csv': () => `Name,Cards\n${lines(1000, (row) => `Player ${row},10`)}`,
  'players.csv': () => `Name,Cards\n${lines(100_000, (row) => `Player ${row},10`)}`,
  'cards.csv': () =>
    `code,${Array.from({ length: 25 }, (_, cell) => cell + 1)}\n${lines(750_000, (row) => `A-${row},${card(row)}`)}`,
  'long.txt': () => lines(1_000_000, (row) => `add card ${row}\ndisplay card ${row}`),
};

/**
 * @param {Page} page
 * @returns {AsyncIterable<Row>}
 */
export async function* measure(page) {
  page.setDefaultTimeout(180_000);
  const jpeg = Buffer.from(await page.evaluate(photo), 'base64');
  await page.addInitScript(watchTasks);
  await page.evaluate(watchTasks);
  const folder = await mkdtemp(join(tmpdir(), 'freeze-'));
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text());

  /** Playwright's own search by role and its checks are long tasks on a board of a thousand. @param {string} label */
  const click = async (label) => {
    const find = (/** @type {string} */ label) => {
      const button = [...document.querySelectorAll('button')].find(
        ({ textContent }) => textContent?.trim() === label,
      );
      button?.scrollIntoView({ block: 'center' });
      return button?.getBoundingClientRect().toJSON();
    };
    const { x, y, width, height } = await (
      await page.waitForFunction(find, label, { polling: 200 })
    ).jsonValue();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  /** @type {(button: string, name: string) => Promise<void>} */
  const choose = async (button, name) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(button)]);
    await chooser.setFiles(join(folder, name));
  };
  /** @param {string} text */
  const logged = (text) =>
    page.waitForFunction(
      (text) => document.querySelector('.log')?.lastElementChild?.textContent?.includes(text),
      text,
      { polling: 500 },
    );
  /** @type {(line: string, name: string, end: string) => () => Promise<void>} */
  const reading = (line, name, end) => async () => {
    await type(page, `${line} ${name}`);
    await choose('Choose a file', name);
    await logged(end);
  };
  /** @type {(line: string, name: string) => () => Promise<void>} */
  const writing = (line, name) => async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), type(page, `${line} ${name}`)]);
    await download.saveAs(join(folder, name));
  };
  /** @param {string} screen */
  const open = async (screen) => {
    await page.evaluate((hash) => Object.assign(location, { hash }).hash, screen);
    await page.locator(`[data-screen=${screen}] #command`).waitFor();
  };
  /** @param {...string} typed */
  const typing =
    (...typed) =>
    () =>
      type(page, ...typed);

  const visitScreens = async () => {
    for (const screen of ['cards', 'print', 'phones', 'evening', 'hall', 'odds', 'desk']) await open(screen);
  };
  const reload = async () => {
    await page.reload();
    await page.locator('#command').waitFor();
  };

  /** @type {(name: string, end: string) => () => Promise<void>} */
  const importing = (name, end) => async () => {
    await open('import');
    await choose('Choose a file', name);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await logged(end);
  };
  /** @param {number} count */
  const markItems = (count) =>
    `mark ${Array.from({ length: count }, (_, place) => `#${place + 1}`).join(' ')}`;

  /** @type {Record<string, () => Promise<unknown>>} */
  const usual = {
    'Preview and import 1,000 players with 10,000 cards': importing('usual.csv', '1,000'),
    'Visit that hall’s screens': visitScreens,
    'Call until many have won': typing('mark 1 2 3 4 5 6 7 8 9 10 11', 'winners', 'report', 'new hall'),
    'Make a deck of 50 photos': () =>
      makeDeck(page, 'Pictures', 50, undefined, jpeg).then(typing('new hall')),
    'Make a deck of 200 pictures': () => makeDeck(page, 'Pictures', 200),
    'Deal 10,000 of its cards, and call 100 items': typing('use deck Pictures', 'deal 10000', markItems(100)),
    'Reload that hall': reload,
    'Visit its screens': visitScreens,
    'Put that hall away': typing('new hall'),
  };
  /** @type {typeof usual} */
  const limits = {
    'Make a deck of 1,000 pictures with the longest words': () =>
      makeDeck(page, 'Pictures', 1000, longestWordFor),
    'Deal 100,000 of its cards, and call 600 items': typing(
      'use deck Pictures',
      'deal 100000',
      'pattern coverall',
      markItems(600),
    ),
    'Reload that game': reload,
    async 'Visit its screens, and list its calls'() {
      await visitScreens();
      await click('Call 600');
      await page.locator('.all-calls').waitFor();
      await page.keyboard.press('Escape');
    },
    'Print 100 of its cards': writing('print 1-100 to', 'pictures.pdf'),
    'Save it with its pictures': writing('save', 'pictures.bingo'),
    async 'Restore it with its pictures'() {
      await reading('restore', 'pictures.bingo', '100,000')();
      await type(page, 'new hall');
    },
    'Preview and import 100,000 players with 1,000,000 cards': importing('players.csv', '100,000'),
    'Visit the screens': visitScreens,
    'List them': typing('display'),
    'Export their cards': writing('export cards', 'out.csv'),
    'Export their links': writing('export links', 'links.csv'),
    'Call until thousands have won': typing('mark 1 2 3 4 5 6 7 8 9 10 11', 'winners', 'report', 'undo'),
    'Print 20,000 cards': writing('print 1-20000 to', 'cards.pdf'),
    'Put the hall away': typing('new hall'),
    'Import 750,000 cards, 58 MB': reading('import', 'cards.csv', '750,000'),
    'Draw, and undo': typing('draw', 'undo'),
    'Save that hall': writing('save', 'large.bingo'),
    'Reload it': reload,
    'Put it away, and reopen it': typing('new hall', 'undo', 'new hall'),
    'Restore it': reading('restore', 'large.bingo', '750,000'),
    async 'Load 2,000,000 commands'() {
      await type(page, 'new hall');
      await reading('load', 'long.txt', '2,000,000')();
    },
  };
  for (const [name, step] of Object.entries({ ...usual, ...limits })) {
    const budget = name in usual ? BUDGETS.usual : BUDGETS.limits;
    const start = performance.now();
    await step();
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    await page.waitForTimeout(1000);
    const longest = Math.max(0, .../** @type {number[]} */ (await page.evaluate('tasks.splice(0)')));
    yield {
      name,
      value: `${seconds} s, longest task ${longest || 'under 50'} ms`,
      target: `at most ${budget}`,
      ok: longest <= budget,
    };
  }
  await rm(folder, { recursive: true });
}
