import axe from 'axe-core';
import { expect, ROW, test } from './hall.js';

const SCREENS = ['Players', 'Import', 'Print', 'Phones', 'Evening', 'Odds', 'One card', 'Hall', 'Desk'];
const PLAN = 'plan Opener pattern line prize 10 then coverall prize 20 jackpot 500 within 52 wild last-digit';

test.use({ reducedMotion: 'reduce' });

async function expectNoViolation(page, where) {
  await page.evaluate(`window.axe ?? void ((exports) => { ${axe.source} })()`);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
  expect.soft(found, where).toEqual([]);
}

async function expectNoSidewaysScroll(page, where) {
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), where)
    .toBeLessThanOrEqual(0);
}

for (const theme of ['light', 'dark', 'contrast']) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async ({ hall, context }) => {
    test.slow();
    const { page } = hall;
    await hall.setUp(`theme ${theme}`);
    await expectNoViolation(page, 'an empty desk');
    await hall.setUp(
      'mark 1',
      'new hall',
      'add user Ann',
      'add card 42 to Ann',
      'add card 1-2',
      PLAN,
      'next game',
      'random',
    );
    const audience = await hall.audience();
    await expectNoViolation(audience, 'the audience, before a game');
    await hall.setUp(`mark ${ROW}`);
    await expectNoViolation(audience, 'the audience board');
    for (const show of ['show card 1', 'show winners']) {
      await hall.setUp(show);
      await expectNoViolation(audience, show);
    }
    for (const screen of SCREENS) {
      await hall.go(screen);
      if (screen === 'Odds') await page.locator('.chart').waitFor();
      if (screen === 'Print') await page.locator('.sheet').waitFor();
      await expectNoViolation(page, screen);
    }
    for (const buttons of [
      ['Settings'],
      ['Keys'],
      ['Stages & prizes'],
      ['Pattern'],
      ['Pattern', 'Draw your own'],
      [/shop-bought/],
      [/^Call \d/],
      ['B 3, called'],
      [/^Ann \(/],
      ['New game'],
    ]) {
      for (const name of buttons) await hall.button(name).click();
      await hall.dialog.waitFor();
      await expectNoViolation(page, `${buttons}`);
      await hall.button('Close').click();
    }
    await hall.setUp('pattern line');
    await hall.button('Finish…').click();
    await expectNoViolation(page, 'the question after a win');
    await hall.button('Close').click();
    const link = (await hall.type('link user Ann')).split('\n')[0];
    await hall.type('oops');
    await expectNoViolation(page, 'the open log');
    const phone = await context.newPage();
    await phone.goto(link);
    await phone.getByRole('button', { name: '17' }).click();
    await expectNoViolation(phone, 'a phone');
  });
}

for (const balls of [75, 90, 80, 30]) {
  test(`the ${balls}-ball desk fits a laptop, a tablet and a phone`, async ({ hall }) => {
    const { page } = hall;
    await hall.setUp(
      `new hall ${balls}`,
      'deal 20',
      'pattern line then full-house',
      'prize 10',
      'jackpot 500 within 20',
      'mark 1 12 23',
    );
    const main = [
      page.locator('.current'),
      page.locator('.count'),
      hall.button('Draw'),
      hall.button('Undo'),
      hall.button('Auto-call'),
      hall.field('Check a claim'),
    ];
    const whole = [...main, page.locator('.board'), page.locator('.target')];
    for (const [width, height, parts] of [
      [1280, 720, whole],
      [1024, 768, whole],
      [768, 1024, whole],
      [390, 844, main],
    ]) {
      await page.setViewportSize({ width, height });
      const dock = await page.locator('.dock').boundingBox();
      for (const part of parts) {
        const box = await part.boundingBox();
        expect(box.y >= 0 && box.y + box.height <= Math.min(dock.y, height), `${part} at ${width}`).toBe(
          true,
        );
      }
      await expectNoSidewaysScroll(page, `${width}`);
    }
    await expectNoViolation(page, 'a phone');
  });
}

test('a win and a jackpot are spelt out within their panel at every width', async ({ hall }) => {
  for (const [name, before] of [
    ['BINGO!', ['add card 42']],
    ['JACKPOT!', ['undo', 'jackpot 500 within 20']],
  ]) {
    await hall.setUp(...before, `mark ${ROW}`);
    for (const width of [320, 768, 1000, 1024, 1180, 1280]) {
      await hall.page.setViewportSize({ width, height: 768 });
      const banner = hall.page.getByRole('img', { name });
      const spill = await banner.evaluate((letters) => letters.scrollWidth - letters.clientWidth);
      expect.soft(spill, `${name} at ${width}`).toBe(0);
      await expectNoSidewaysScroll(hall.page, `${name} at ${width}`);
    }
  }
});

test('every screen fits a phone, and a laptop at 200% zoom', async ({ hall }) => {
  await hall.setUp(
    `add user ${'W'.repeat(64)}`,
    `deal 3 to ${'W'.repeat(64)}`,
    PLAN,
    'random',
    `mark ${ROW}`,
  );
  for (const size of [
    { width: 320, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await hall.page.setViewportSize(size);
    for (const screen of SCREENS) {
      await hall.go(screen);
      await hall.page.locator('h1', { hasText: screen }).waitFor();
      await expectNoSidewaysScroll(hall.page, `${screen} at ${size.width}`);
    }
    await hall.button('Draw').click();
  }
  await hall.expectCalls(7);
});

test('with reduced motion, nothing moves', async ({ hall }) => {
  await hall.setUp('add card 42', `mark ${ROW}`);
  expect(await hall.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await hall.page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => hall.page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
});
