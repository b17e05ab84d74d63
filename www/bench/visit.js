// A first visit on a poor connection, beside a bare page that fetches one script. They take turns, and each
// time is the median of five.
import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../tests/server.js';
import { median } from './shared.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Browser} Browser */

const CONNECTION = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const SCRIPT = 150_000;
const TURNS = 5;

/** Runs in the page. It presses the start screen's Draw as soon as that has been painted, and notes the times. */
function impatientHost() {
  /** @type {Record<string, number>} */
  const times = {};
  Object.assign(window, { times });
  const look = () => {
    const draw = /** @type {HTMLElement | null} */ (document.querySelector('.draw'));
    if (
      !times.start &&
      draw?.offsetWidth &&
      performance.getEntriesByName('first-contentful-paint').length > 0
    ) {
      times.start = performance.now();
      draw.click();
    }
    if (document.querySelector('.spot.called')) times.end = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

/** @type {(browser: Browser, url: string) => Promise<{ start: number, end: number }>} */
async function visit(browser, url) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', CONNECTION);
  await page.addInitScript(impatientHost);
  await page.goto(url, { waitUntil: 'commit' });
  const times = await (
    await page.waitForFunction(
      () => Reflect.get(window, 'times')?.end && Reflect.get(window, 'times'),
      null,
      { polling: 500 },
    )
  ).jsonValue();
  await page.close();
  return /** @type {any} */ (times);
}

/**
 * @param {import('@playwright/test').Page} other
 * @returns {Promise<Row[]>}
 */
export async function measure(other) {
  const browser = /** @type {Browser} */ (other.context().browser());
  const folder = await mkdtemp(join(tmpdir(), 'bare-'));
  const filling = createHash('shake256', { outputLength: SCRIPT / 2 }).digest('hex');
  await writeFile(join(folder, 'index.html'), '<!doctype html><p>Bare</p><script src="bare.js"></script>');
  await writeFile(join(folder, 'bare.js'), `times.end = performance.now(); // ${filling}`);
  const [bare, site] = [await serve(folder), await serve(undefined, { gzip: true })];
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++)
    turns.push({ script: (await visit(browser, bare.url)).end, ...(await visit(browser, site.url)) });
  for (const server of [bare, site]) server.close();
  await rm(folder, { recursive: true });
  const script = median(turns.map((turn) => turn.script));
  /** @type {(name: string, time: number, most: number) => Row} */
  const row = (name, time, most) => ({
    name: `${name}, against the bare page's script`,
    value: `${time.toFixed(0)} ms against ${script.toFixed(0)}: ${(time / script).toFixed(2)} times`,
    target: `at most ${most}`,
    ok: time / script <= most,
  });
  const sizes = new Map(site.sent.map(({ name, bytes }) => [name, bytes]));
  const first = ['index.html', 'app.js', 'engine.js', 'engine_bg.wasm'];
  return [
    row('The start screen', median(turns.map(({ start }) => start)), 1),
    row('The first ball', median(turns.map(({ end }) => end)), 4),
    {
      name: 'Gzipped bytes that it waits for',
      value: first.map((name) => `${name} ${sizes.get(name)}`).join(', '),
    },
  ];
}
