// The page before all of it has arrived.
import { expect, Hall, test } from './hall.js';
import { seedEntropy } from './seeded.js';

/** Holds files back until what it gives is called. */
async function holdBack(context, files) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(files, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

async function visit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(seedEntropy, 1);
  await page.goto(url, { waitUntil: 'commit' });
  return new Hall(page);
}

for (const [device, viewport] of Object.entries({
  laptop: { width: 1280, height: 720 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
})) {
  test(`on a ${device}, the first response shows the desk, and holds a press`, async ({ context, site }) => {
    const release = await holdBack(context, /app\.js|\.wasm/);
    const hall = await visit(context, site.url);
    await hall.page.setViewportSize(viewport);
    const spots = () =>
      hall.page
        .locator('.board .spot')
        .evaluateAll((all) => all.map((spot) => `${spot.dataset.hue} ${spot.textContent}`));
    await hall.doubleClick(hall.button('Draw'));
    const [box, board] = [await hall.page.locator('.draw').boundingBox(), await spots()];
    await expect(hall.page.getByRole('button', { name: /^Draw ?ing/ })).toBeVisible();
    release();
    await hall.expectCalls(1);
    await hall.button('Undo').click();
    await hall.expectCalls(0);
    expect(await spots()).toEqual(board);
    // A finger that is on its way must land on the same button.
    const real = await hall.page.locator('.draw').boundingBox();
    for (const side of Object.keys(box)) expect(Math.abs(box[side] - real[side]), side).toBeLessThan(16);
  });
}

test('a name that is typed before the page has arrived draws no ball', async ({ context, site }) => {
  const release = await holdBack(context, /app\.js/);
  const hall = await visit(context, site.url);
  await hall.button('Draw').waitFor();
  await hall.page.keyboard.type('Mary Ann');
  release();
  expect(await (await hall.ready()).calls()).toEqual([]);
});

test('a host with a game on sees no empty desk, and no early press calls in that game', async ({
  hall,
  context,
}) => {
  await hall.type('mark 1 2');
  for (const isKnown of [true, false]) {
    if (!isKnown) await hall.page.evaluate(() => localStorage.clear());
    const release = await holdBack(context, /app\.js/);
    await hall.page.reload({ waitUntil: 'commit' });
    if (isKnown) await expect(hall.page.getByText('Opening Bingo Hall…')).toBeVisible();
    await expect(hall.button('Draw')).toBeVisible({ visible: !isKnown });
    await hall.page.keyboard.press('Space');
    release();
    expect(await (await hall.ready()).calls()).toEqual([1, 2]);
  }
});
