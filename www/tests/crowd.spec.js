// The desk of a hall with thousands of cards, whose closest are sketched and not laid out.
import { expect, ROW, test } from './hall.js';

/** The colours in each cell of a picture of a card's face, just under the number. */
async function coloursOf(face, { columns, rows, heading }) {
  const picture = [...(await face.screenshot())];
  return face.evaluate(
    async (_, { picture, columns, rows, heading }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(picture)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const [wide, high] = [image.width / columns, image.height / (rows + heading)];
      return Array.from({ length: columns * rows }, (_, cell) => {
        const [x, y] = [((cell % columns) + 0.5) * wide, (heading + Math.floor(cell / columns)) * high];
        return `${pen.getImageData(x, y + high * 0.83, 1, 1).data}`;
      });
    },
    { picture, columns, rows, heading },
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
