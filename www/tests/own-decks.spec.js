// A deck of words, of pictures and of songs, each from its list to a checked winner, by clicks.

import { folderOf, song } from './files.js';
import { expect, test } from './hall.js';
import { BEASTS, beasts, bitmap } from './media.js';

/** Goes from the start screen to the editor, where `fill` makes the list, and deals a card to each of two players. */
async function startWith(hall, fill) {
  await hall.go('Start');
  await hall.button(/^Make my own cards/).click();
  await hall.select('Card').selectOption({ label: '3x3' });
  await fill();
  await hall.button('Save', hall.dialog).click();
  await hall.button(/^Zoo/).and(hall.page.locator('[aria-pressed=true]')).waitFor();
  await hall.go('Desk');
  await hall.page.getByRole('heading', { name: 'No cards of Zoo are in play' }).waitFor();
  await hall.setUp('set declare claim', 'add user Ann and Bo');
  await hall.button('Deal a card to 2 players').click();
  const audience = await hall.audience();
  await hall.page.bringToFront();
  return audience;
}

/** Draws until a card is complete, and checks, accepts and shows it. */
async function playToAWinner(hall, audience, afterEachCall) {
  const complete = hall.button(/complete, but not claimed/);
  const called = [];
  while ((await complete.count()) === 0) {
    await hall.button('Draw').click();
    await hall.expectCalls(called.length + 1);
    called.push(await hall.page.locator('.current .slip').getAttribute('aria-label'));
    await afterEachCall(called.at(-1));
  }
  await complete.click();
  await expect(hall.dialog.locator('.verdict')).toHaveText(/It wins/);
  const winning = await hall.dialog
    .locator('td.winning')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(', ')[0]));
  expect(winning).toHaveLength(3);
  expect(called).toEqual(expect.arrayContaining(winning));
  await hall.button('Accept the claim').click();
  await hall.button('Show on the big screen', hall.dialog).click();
  await expect(audience.locator('.verdict')).toHaveText(/It wins/);
  expect(await hall.page.locator('.winners').textContent()).toMatch(/Ann|Bo/);
}

test('a word deck', async ({ hall }) => {
  const audience = await startWith(hall, async () => {
    await hall.field('Name').fill('Zoo');
    await hall.field('List').fill(BEASTS.join('\n'));
  });
  await playToAWinner(hall, audience, (item) => expect(audience.locator('.current')).toHaveText(item));
});

test('a picture deck', async ({ hall }, testInfo) => {
  const folder = await folderOf(testInfo.outputPath('Zoo'), beasts());
  const audience = await startWith(hall, () => hall.choose('Add a folder', folder));
  const shown = (within) =>
    within.locator('img').evaluateAll((all) => all.filter((picture) => picture.naturalWidth > 0).length);
  await playToAWinner(hall, audience, async (item) => {
    await expect(audience.locator('.current')).toHaveText(item);
    await expect.poll(() => shown(audience.locator('.current'))).toBe(1);
  });
  await expect.poll(() => shown(hall.dialog)).toBe(9);
  await expect.poll(() => shown(audience.getByRole('grid'))).toBe(9);
});

test('a song deck', async ({ hall }, testInfo) => {
  const { page } = hall;
  // Each song has its own length, by which it is known when it plays.
  const songs = Object.fromEntries(BEASTS.map((name, place) => [`${name}.wav`, song(30 + place, 300)]));
  const folder = await folderOf(testInfo.outputPath('Zoo'), songs);
  const audience = await startWith(hall, async () => {
    await hall.choose('Add a folder', folder);
    for (const place of BEASTS.keys()) {
      await hall.field(`Start of sound ${place + 1}`).fill('2');
      await hall.field(`Length of sound ${place + 1}`).fill('1');
    }
  });
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    window.heard = [];
    HTMLMediaElement.prototype.play = function () {
      const done = () =>
        window.heard.push([Math.round(this.duration), Math.round(this.played.start(0)), this.ended]);
      this.addEventListener('pause', done, { once: true });
      return play.call(this);
    };
  });
  await playToAWinner(hall, audience, async (item) => {
    await expect(audience.locator('.current')).toHaveText('Listen…');
    await expect
      .poll(() => page.evaluate(() => window.heard.at(-1)))
      .toEqual([30 + BEASTS.indexOf(item), 2, false]);
    await hall.button('Show the answer').click();
    await expect(audience.locator('.current')).toHaveText(item);
  });
});

test('hundreds of pictures all arrive, each with its own word', async ({ hall }, testInfo) => {
  const files = Array.from({ length: 130 }, (_, place) => [
    `wide ${place + 10}.bmp`,
    bitmap(place + 10, 8, place),
  ]);
  const folder = await folderOf(testInfo.outputPath('Zoo'), Object.fromEntries(files));
  await startWith(hall, () => hall.choose('Add a folder', folder));
  await hall.setUp('add card 1-100');
  await hall.reload();
  const rightOnes = (part) =>
    hall.page
      .locator(`${part} img`)
      .evaluateAll(
        (all) =>
          all.filter(
            ({ naturalWidth, parentElement }) => parentElement.textContent.trim() === `wide ${naturalWidth}`,
          ).length,
      );
  await expect.poll(() => rightOnes('.item-board')).toBe(130);
  await hall.go('Players');
  const cards = hall.page.locator('.cards .card');
  await cards.first().waitFor();
  await expect.poll(() => rightOnes('.cards')).toBe((await cards.count()) * 9);
  const before = await cards.first().locator('.id').textContent();
  // Pictures that have been shown before must not blink.
  await hall.page.evaluate(() =>
    new MutationObserver((changes) => {
      window.blinks = (window.blinks ?? 0) + changes.filter(({ target }) => !target.src).length;
    }).observe(document.body, { subtree: true, attributeFilter: ['src'] }),
  );
  await hall.button('Next page of cards').click();
  await expect(cards.first().locator('.id')).not.toHaveText(before);
  await expect.poll(() => rightOnes('.cards')).toBe((await cards.count()) * 9);
  expect(await hall.page.evaluate('window.blinks')).toBe(0);
});
