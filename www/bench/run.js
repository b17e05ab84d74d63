// Runs the named benchmarks, or all of them, on the built site, and prints their figures.
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/chromium.js';
import { seedEntropy } from '../tests/seeded.js';
import { serve } from '../tests/server.js';
import { engineInstruments, instruments } from './instruments.js';

/** @typedef {{name: string, value: string | number, target?: string | number, ok?: boolean}} Row */

const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : [
        'visit',
        'press',
        'freeze',
        'evening',
        'scale',
        'growth',
        'import',
        'decks',
        'books',
        'stock',
        'simulator',
        'live',
        'marks',
        'crew',
        'network',
        'programs',
      ];
const site = await serve();
const browser = await chromium.launch(launchOptions);

/** Opens the desk in a browser that has never seen it. @param {number} [seed] */
async function visit(seed) {
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  // The site has the modules' glue only inside its bundles, and has no plain simulator.
  await page.route(/\/((engine|files|odds|printer|plain)\.js\?(?!v=)|plain_bg\.wasm)/, (route) => {
    const name = basename(new URL(route.request().url()).pathname);
    return route.fulfill({ path: fileURLToPath(new URL(`../generated/${name}`, import.meta.url)) });
  });
  await page.route(/\/engine\.js\?v=/, async (route) =>
    route.fulfill({ body: `(${engineInstruments})();${await (await route.fetch()).text()}` }),
  );
  await page.addInitScript(instruments);
  if (seed !== undefined) await page.addInitScript(seedEntropy, seed);
  await page.goto(`${site.url}#desk`);
  await page.locator('#command').waitFor();
  return page;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of names) {
    const { measure } = await import(`./${name}.js`);
    const page = await visit();
    await page.evaluate(() => bench.load());
    console.log(`\n${name}`);
    for await (const row of /** @type {Row[] | AsyncIterable<Row>} */ (await measure(page, visit))) {
      const target = row.target ? `  (${row.target}${row.ok === false ? ': MISSED' : ''})` : '';
      console.log(`  ${row.name.padEnd(66)} ${row.value}${target}`);
      if (row.ok === false) process.exitCode = 1;
    }
    await page.context().close();
  }
} finally {
  await browser.close();
  site.close();
}
