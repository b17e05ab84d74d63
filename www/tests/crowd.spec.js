// The desk of a hall with thousands of cards, whose closest are sketched and not laid out.
import { expect, ROW, test } from './hall.js';
import { beasts, folderOf } from './media.js';

/** The colours in each cell of a picture of a card's face, just under the number. */
async function coloursOf(face, { columns, rows, heading, down = 0.83 }) {
  const picture = [...(await face.screenshot())];
  return face.evaluate(
    async (_, { picture, columns, rows, heading, down }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(picture)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const [wide, high] = [image.width / columns, image.height / (rows + heading)];
      return Array.from({ length: columns * rows }, (_, cell) => {
        const [x, y] = [((cell % columns) + 0.5) * wide, (heading + Math.floor(cell / columns)) * high];
        return `${pen.getImageData(x, y + high * down, 1, 1).data}`;
      });
    },
    { picture, columns, rows, heading, down },
  );
}

test.describe('on a fine screen', () => {
  // Confetti would fall over the cards.
  test.use({ deviceScaleFactor: 3, contextOptions: { reducedMotion: 'reduce' } });

  for (const [balls, columns, rows, heading] of [
    [75, 5, 5, 0.84],
    [90, 9, 3, 0.2],
    [80, 4, 4, 0.2],
  ]) {
    test(`a sketch of a ${balls}-ball card is daubed like its grid, in each theme`, async ({ hall }) => {
      const first = hall.page.locator('.nearest .card').first();
      const seen = async (face) => {
        const colours = [];
        for (const theme of ['contrast', 'light']) {
          await hall.setUp(`theme ${theme}`);
          colours.push(await coloursOf(first.locator(face), { columns, rows, heading }));
        }
        return [await first.locator('.id').textContent(), ...colours];
      };
      await hall.setUp(`new hall ${balls}`, 'add card 1-10000', 'mark 1 16 31 47 55 66 5');
      const grid = await seen('table');
      await hall.setUp('add card 10001');
      expect(await seen('canvas')).toEqual(grid);
      expect(grid[1]).toContain('0,0,0,255');
      expect(new Set(grid[2]).size).toBeGreaterThan(2);
    });
  }

  /** Expects the first card's sketch to have its grid's colours, a call from the win and at it, and gives them. */
  async function alike(hall, deck, down) {
    await hall.setUp(`use deck ${deck}`, 'add card 1-10001');
    const first = hall.page.locator('.nearest .card').first();
    const seen = (face) => coloursOf(first.locator(face), { columns: 3, rows: 3, heading: 0.2, down });
    const colours = [];
    for (const line of ['mark #1 #2', 'mark #3']) {
      await hall.setUp(line, 'remove card 10001');
      await first.locator('img').evaluateAll((all) => Promise.all(all.map((picture) => picture.decode())));
      const grid = await seen('table');
      await hall.setUp('undo');
      await expect.poll(() => seen('canvas')).toEqual(grid);
      colours.push(...grid);
    }
    return new Set(colours);
  }

  test('a sketch of words is daubed like its grid', async ({ hall }) => {
    await hall.define('Letters', [...'abcdefhiklmno'], 'size 3');
    expect((await alike(hall, 'Letters', 0.83)).size).toBeGreaterThan(3);
  });

  test('a sketch has the pictures of its grid', async ({ hall }, testInfo) => {
    await hall.go('Hall');
    await hall.button('Make a deck').click();
    await hall.select('Card').selectOption({ label: '3x3' });
    await hall.choose('Add a folder', await folderOf(testInfo.outputPath('Zoo'), beasts()));
    await expect(hall.dialog).toContainText('10 items on 3x3');
    await hall.button('Save', hall.dialog).click();
    await hall.go('Desk');
    expect((await alike(hall, 'Zoo', 0.4)).size).toBeGreaterThanOrEqual(9);
  });
});

test('a sketch has every item whole and inside its cell, and names them to a screen reader', async ({
  hall,
}) => {
  const items = [
    'Donaudampfschifffahrtsgesellschaftskapitän',
    'I Still Have Not Found What I Am Looking For',
    '東京都の公園で桜の花を見ながらお弁当を食べました',
    'किताबें'.repeat(7),
    '👩🏽‍🚀🇮🇪'.repeat(9),
    'מה שלומך היום?',
    '<b>yak</b>',
    '7 × 10',
  ];
  await hall.define('Hard', items, 'size 3 free headings "Mammals, Birds, Invertebrates"');
  await hall.setUp('use deck Hard', 'add card 1-10001');
  await hall.page.evaluate(() => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...area) {
        this.canvas.written = [];
        clearRect.apply(this, area);
      },
      fillText(text, x, y, most = Infinity) {
        const { a: scale, e: across, f: down } = this.getTransform();
        const { width, actualBoundingBoxAscent: above } = this.measureText(text);
        const [wide, high] = [this.canvas.width / 3, this.canvas.height / 3.5];
        const [column, middle] = [(across + x * scale) / wide, (down + (y - above / 2) * scale) / high];
        const cell = `${Math.floor(column)} ${Math.floor(middle + 0.5)}`;
        this.canvas.written.push({ cell, text, fits: width * scale < wide && width < most * 1.1 });
        fillText.call(this, text, x, y);
      },
    });
  });
  await hall.button('<b>yak</b>').click();
  const card = hall.page.locator('.nearest canvas').first();
  await expect(card).toHaveAccessibleName(/^Card \d+\. Needed: [^.]{6,}\. Marked: <b>yak<\/b>\.$/);
  const written = await card.evaluate(({ written }) => written);
  expect(written.filter(({ fits }) => !fits)).toEqual([]);
  const lettersOf = (text) =>
    Array.from(
      new Intl.Segmenter().segment(text.replace(/[\u2068\u2069 ]/g, '')),
      ({ segment }) => segment,
    ).join('|');
  const cells = [...new Set(written.map(({ cell }) => cell))].map((place) =>
    written.filter(({ cell }) => cell === place),
  );
  expect(cells.map((lines) => lines.map(({ text }) => lettersOf(text)).join('|')).sort()).toEqual(
    [...items, '★', 'Mammals', 'Birds', 'Invertebrates'].map(lettersOf).sort(),
  );
});

test('a sketch shows its numbers, and tells a screen reader what matters', async ({ hall }) => {
  await hall.setUp('add card 42-11000', `mark ${ROW.slice(0, 4)}`);
  const card = hall.page.locator('.nearest').getByRole('img', { name: /^Card 42\./ });
  await expect(card).toHaveAccessibleName('Card 42. Needed: 73. Marked: 3, 17, 45, 57.');
  await hall.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      this.canvas.written = [...(this.canvas.written ?? []), text].slice(-30);
      fillText.call(this, text, x, y);
    };
  });
  await hall.button('O 73').click();
  await expect(card).toHaveAccessibleName('Card 42. Winning: 3, 17, 45, 57, 73. Marked: 3, 17, 45, 57, 73.');
  await expect(hall.page.locator('.nearest canvas')).toHaveCount(3);
  const written = await card.evaluate(({ written }) => written);
  expect(written.slice(0, 6).join(' ')).toBe('B 3 7 10 8 15');
  expect(written.filter((_, place) => place % 6 === 1)).toEqual(ROW.map(String));
});

test('the rehearsal of a win is never seen, and changes nothing', async ({ hall }) => {
  await hall.page.evaluate(() => {
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.rehearsed ||= added.some((node) => node.querySelector?.('.standing.won'));
      window.wasSeen ||= Boolean(document.querySelector('.standing.won, .wings'));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await hall.go('Players');
  await hall.setUp('add card 1-20000');
  await hall.go('Desk');
  await expect.poll(() => hall.page.evaluate('window.rehearsed')).toBe(true);
  await hall.expectCalls(0);
  await expect(hall.page.locator('.nearest canvas')).toHaveCount(6);
  expect(await hall.type('calls')).toBe('No ball has been called.');
  expect(await hall.type('nearest')).toContain('Of 20,000 cards');
  expect(await hall.page.evaluate('window.wasSeen')).toBe(false);
});
