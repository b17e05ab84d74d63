// What the release at commit 611cfb8 left in a browser, which every later one must open whole.
import { readFile } from 'node:fs/promises';
import { COLUMN, expect, Hall, test } from './hall.js';

test.use({ serviceWorkers: 'allow' });

const left = JSON.parse(await readFile(new URL('../../tests/released/browser.json', import.meta.url)));

async function store({ version, stores, localStorage: items }) {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  const request = indexedDB.open('bingo-hall', version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of records) store.put(value, key);
    }
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}

test('a browser with the first release’s storage opens with everything in it', async ({ context, site }) => {
  const phone = await context.newPage();
  await phone.goto(`${site.url}manifest.json`);
  await phone.evaluate(store, left);

  const hall = await Hall.open(context, site.url);
  await expect(hall.page.getByRole('region', { name: 'Winners' })).toContainText(
    'Zed (card 42) had column B on call 5: 10',
  );
  await expect(hall.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(hall.page.getByRole('alert')).toHaveCount(0);
  expect(await hall.calls()).toEqual(COLUMN);
  await hall.type('mark 1');
  expect(await (await hall.reload()).calls()).toEqual([...COLUMN, 1]);
  expect(await hall.type('reopen 1', 'display')).toContain('Old: no cards');

  await phone.goto(site.url + left.link);
  await expect(phone.getByRole('grid', { name: 'Card 42' }).locator('[aria-pressed=true]')).toHaveText([
    '29',
  ]);
});
