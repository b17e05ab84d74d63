import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { loadedPictures, makeDeck, pictureDeck, save, stored } from './editor.js';
import { song } from './files.js';
import { expect, Hall, test } from './hall.js';
import { beasts, bitmap } from './media.js';

test('pictures stay for redo, kept halls and kept decks, and go once nothing names them', async ({
  hall,
}, testInfo) => {
  let hours = 0;
  const countLater = async () => {
    hours += 2;
    await hall.page.clock.setFixedTime(Date.now() + hours * 3_600_000);
    await (await hall.reload()).settle();
    return Object.keys(await stored(hall)).length;
  };
  await pictureDeck(hall, testInfo);
  await save(hall);
  await hall.type('undo');
  expect(await countLater()).toBe(10);
  await hall.type('new hall');
  expect(await countLater()).toBe(10);
  await hall.setUp('reopen 1', 'redo');
  await hall.button('Edit Zoo').click();
  await hall.button('Pictures and sounds').click();
  await hall.button('Remove item 1').click();
  await hall.field('Keep this deck even if I start afresh').check();
  await save(hall);
  await hall.setUp('new hall', 'delete hall 1');
  await countLater();
  await expect.poll(async () => Object.keys(await stored(hall)).length).toBe(9);

  await hall.button('Make a deck').click();
  await hall.button('Zoo', hall.dialog).click();
  await expect.poll(() => loadedPictures(hall.dialog.getByRole('grid'))).toBe(9);
  await hall.button('Start again').click();
  await hall.button('Forget Zoo').click();
  await hall.button('Forget for good').click();
  await expect.poll(() => stored(hall)).toEqual({});
});

test('pictures that do not fit the quota are told, and cost the game nothing', async ({
  page,
  context,
  site,
}, testInfo) => {
  const devtools = await context.newCDPSession(page);
  const quota = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  await quota(400_000);
  const hall = await Hall.open(context, site.url);
  await pictureDeck(
    hall,
    testInfo,
    beasts((place) => bitmap(500, 500, place, true)),
  );
  await save(hall, 'Save and play');
  const banner = hall.page.getByRole('alert');
  await expect(banner).toContainText('not saving some pictures or sounds (its storage is full)');
  expect(await hall.type('mark cat')).not.toContain('not saved');
  const { path } = await hall.download(() => hall.button('Save a file', banner).click());
  expect((await readFile(path, 'utf8')).match(/^media /gm)).toHaveLength(10);
  await quota(100_000_000);
  await hall.button('Try again').click();
  await expect(banner).toHaveCount(0);
  expect(Object.keys(await stored(await hall.reload()))).toHaveLength(10);
});

for (const [theme, width, height] of [
  ['light', 1280, 720],
  ['dark', 390, 844],
]) {
  test(`each starter makes a deck, and axe finds nothing, at ${width} pixels`, async ({ hall }) => {
    const { page } = hall;
    async function expectAccessible() {
      await page.evaluate(`window.axe ?? void ((exports) => { ${axe.source} })()`);
      const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.locator('.deck-editor').evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(
        0,
      );
    }
    await hall.setUp(`theme ${theme}`);
    await page.setViewportSize({ width, height });
    await makeDeck(hall);
    await expectAccessible();
    for (const name of ['Times tables', 'First words', 'Animals']) {
      if (name !== 'Times tables') await hall.button('Start again').click();
      await hall.button(new RegExp(`^${name}`)).click();
      await expect(hall.dialog).toContainText('Someone has a line after about');
      await expectAccessible();
    }
    await hall.button('Pictures and sounds').click();
    await hall.choose('Add a sound to item 1', {
      name: 'a.wav',
      mimeType: 'audio/wav',
      buffer: song(1, 200),
    });
    await hall.button('Try sound 1').waitFor();
    await expectAccessible();
  });
}
