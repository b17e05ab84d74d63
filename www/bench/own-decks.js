// Decks such as a host makes, for the benchmarks that play with them.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Each deck's items, and its card. @type {Record<string, [number, string]>} */
export const DECKS = {
  Class: [40, '4x4'],
  Words: [100, '5x5'],
  Pictures: [100, '5x5'],
  Longest: [1000, '5x5'],
};

/** Chromium looks up the type of each chosen file on the page's thread, before the page hears of any. */
const CHOSEN_AT_ONCE = 200;
const SYLLABLES = ['mo', 'li', 'stra', 'wen', 'ti', 'cu', 'brom', 'da', 'fil', 'zo'];

/** Each is different, and of 2 to 25 letters, since real items need many sizes of type. @param {number} place */
function wordFor(place) {
  const word = Array.from(`${place}`, (digit) => SYLLABLES[Number(digit)]).join('');
  return [word, `${word}ration`, `the ${word}`, word, `${word} and company`, `${word}s`, `old ${word} house`][
    place % 7
  ];
}

/** As long as an item may be. @param {number} place */
export const longestWordFor = (place) =>
  Array.from({ length: 12 }, (_, step) => wordFor((place + step * 37) % 1000))
    .join(' ')
    .slice(0, 100)
    .trim();

/** Of a usual length, and different from every other. @param {number} place */
export const itemFor = (place) => `${longestWordFor(place).slice(0, 20)} ${place}`;

/** @param {string} name */
export const deckTitle = (name) =>
  `${DECKS[name][0].toLocaleString('en')} ${name === 'Pictures' ? 'pictures' : 'words'} on ${DECKS[name][1]}`;

/** Makes it in the editor, and goes back to the desk. @type {(page: import('@playwright/test').Page, name: string, items?: number, wordAt?: typeof wordFor, photo?: Buffer) => Promise<void>} */
export async function makeDeck(page, name, items = DECKS[name][0], wordAt = wordFor, photo = undefined) {
  const card = DECKS[name][1];
  const words = Array.from({ length: items }, (_, place) => wordAt(place));
  const folder = await mkdtemp(join(tmpdir(), 'deck-'));
  await page.evaluate(() => Object.assign(location, { hash: '#hall' }).hash);
  await page.getByRole('button', { name: 'Make a deck' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('combobox', { name: 'Card' }).selectOption({ label: card });
  if (name === 'Pictures') {
    /** @param {number} seed */
    const picture = (seed) =>
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 480"><filter id="f"><feTurbulence baseFrequency="0.02" numOctaves="3" seed="${seed}"/></filter><rect width="640" height="480" fill="#fff"/><rect width="640" height="480" filter="url(#f)"/></svg>`;
    // Files that are handed over as bytes would be unpacked on the page's own thread.
    const files = words.map((word) => join(folder, `${word}.${photo ? 'jpg' : 'svg'}`));
    for (const [place, path] of files.entries()) await writeFile(path, photo ?? picture(place));
    for (let first = 0; first < items; first += CHOSEN_AT_ONCE) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByRole('button', { name: 'Add files' }).click(),
      ]);
      await chooser.setFiles(files.slice(first, first + CHOSEN_AT_ONCE));
      await page
        .getByText(`${Math.min(items, first + CHOSEN_AT_ONCE).toLocaleString('en')} items on`)
        .waitFor({ timeout: 120_000 });
    }
  } else {
    await page
      .getByLabel('List', { exact: true })
      .evaluate(
        (list, value) => Object.assign(list, { value }).dispatchEvent(new InputEvent('input')),
        words.join('\n'),
      );
  }
  await page.getByText(`${items.toLocaleString('en')} items on ${card}`).waitFor({ timeout: 120_000 });
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await rm(folder, { recursive: true });
  await page.evaluate(() => Object.assign(location, { hash: '#desk' }).hash);
}

/** Runs in the page: a JPEG of 12 megapixels, as base64. */
export async function photo() {
  const picture = new Image();
  picture.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><filter id="f"><feTurbulence baseFrequency="9" numOctaves="5"/></filter><rect width="4" height="3" filter="url(%23f)"/></svg>`;
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, 4000, 3000);
  return canvas.toDataURL('image/jpeg', 0.95).split(',')[1];
}
