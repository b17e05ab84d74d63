// Decks such as a host makes, for the benchmarks that play with them.

/** Each deck's items, and its card. @type {Record<string, [number, string]>} */
export const DECKS = {
  Class: [40, '4x4'],
  Words: [100, '5x5'],
  Pictures: [100, '5x5'],
  Longest: [1000, '5x5'],
};

const SYLLABLES = ['mo', 'li', 'stra', 'wen', 'ti', 'cu', 'brom', 'da', 'fil', 'zo'];

/** Each is different, and of 2 to 25 letters, since real items need many sizes of type. @param {number} place */
function wordFor(place) {
  const word = Array.from(`${place}`, (digit) => SYLLABLES[Number(digit)]).join('');
  return [word, `${word}ration`, `the ${word}`, word, `${word} and company`, `${word}s`, `old ${word} house`][
    place % 7
  ];
}

/** @param {string} name */
export const deckTitle = (name) =>
  `${DECKS[name][0].toLocaleString('en')} ${name === 'Pictures' ? 'pictures' : 'words'} on ${DECKS[name][1]}`;

/** Makes it in the editor, and goes back to the desk. @type {(page: import('@playwright/test').Page, name: string) => Promise<void>} */
export async function makeDeck(page, name) {
  const [items, card] = DECKS[name];
  const words = Array.from({ length: items }, (_, place) => wordFor(place));
  await page.evaluate(() => Object.assign(location, { hash: '#hall' }).hash);
  await page.getByRole('button', { name: 'Make a deck' }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('combobox', { name: 'Card' }).selectOption({ label: card });
  if (name === 'Pictures') {
    /** @param {number} seed */
    const picture = (seed) =>
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 480"><filter id="f"><feTurbulence baseFrequency="0.02" numOctaves="3" seed="${seed}"/></filter><rect width="640" height="480" fill="#fff"/><rect width="640" height="480" filter="url(#f)"/></svg>`;
    const files = words.map((word, place) => ({
      name: `${word}.svg`,
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(picture(place)),
    }));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Add files' }).click(),
    ]);
    await chooser.setFiles(files);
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
  await page.evaluate(() => Object.assign(location, { hash: '#desk' }).hash);
}
