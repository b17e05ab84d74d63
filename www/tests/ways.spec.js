// Other ways to play: with no caller, to several winners, standing up, and against the computer.
import { expectNoSidewaysScroll, expectNoViolation } from './access.js';
import { expect, Hall } from './hall.js';
import { openRoom, relayedTest as test } from './phones.js';

const squares = (phone, row = 0) => phone.cards.first().locator('tbody tr').nth(row).getByRole('button');

async function chooseDeck(hall, name) {
  await hall.page.getByRole('link', { name: 'Start', exact: true }).first().click();
  await hall.page.locator('.job-tile', { hasText: 'Play on phones' }).click();
  await hall.page.locator('.ready-row').getByRole('button', { name }).click();
  await expect(hall.select('How cards are marked')).not.toHaveValue('');
}

async function openWith(hall, deck) {
  await chooseDeck(hall, deck);
  await hall.button('Open the live room').click();
  return hall.field('Link for players').inputValue();
}

async function sign(phone, square, name) {
  await square.click();
  await phone.page.locator('#square-name').fill(name);
  await phone.page.getByRole('button', { name: 'Mark it' }).click();
}

test('five phones play a meeting’s game, each by its own marks', async ({ hall, phone }) => {
  const link = await openWith(hall, 'Video meeting');
  const phones = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) phones.push(await (await phone(link)).join(name));
  const [ann, bo, , , ed] = phones;
  await hall.go('Desk');
  const audience = await hall.audience();
  for (const [place, one] of phones.entries())
    for (let square = 0; square < 4 - place; square++) await squares(one).nth(square).click();
  const nearest = [/Ann 1 to go/, /Bo 2 to go/, /Cy 3 to go/, /Di \d to go/];
  await expect(audience.locator('.race li')).toHaveText(nearest);
  await expect(hall.page.locator('.race li')).toHaveText(nearest);
  await expect(hall.button(/^Draw/)).toHaveCount(0);
  await expectNoViolation(hall.page, 'a desk with no caller');
  await expectNoViolation(audience, 'who is nearest');

  await bo.shout();
  await expect(bo.verdict).toContainText('Squares still to mark: 2');
  for (const square of await squares(ed).all()) await square.click();
  await ed.shout();
  await hall.button(/^Turn down card/).click();
  await expect(ed.verdict).toContainText('did not accept');

  await squares(ann).last().click();
  await ann.shout();
  const row = await squares(ann).allTextContents();
  await expect(hall.items('The squares claimed')).toHaveText(row.map((text) => text.trim()));
  await hall.button(/^Accept card/).click();
  await expect(ann.verdict).toContainText('won');
  await expect(audience.locator('body')).toContainText('Ann');
  await expect(bo.page.locator('.news')).toContainText('Ann');
});

test('“find someone who” goes on while the host’s page is closed', async ({
  hall,
  phone,
  context,
  relayed,
}) => {
  const link = await openWith(hall, 'Find someone who');
  const [ann, bo] = [await (await phone(link)).join('Ann'), await (await phone(link)).join('Bo')];
  await hall.go('Desk');
  await sign(bo, squares(bo).first(), 'Ann');
  await expect(hall.page.locator('.race li')).toHaveText([/Bo 3 to go/]);
  const kept = () => JSON.parse(JSON.parse(localStorage['bingo-hall:marks'] ?? '[0, "{}"]')[1]).cells ?? {};
  await expect.poll(async () => Object.values(await hall.page.evaluate(kept))).toContain(1);
  await bo.page.close();
  await hall.page.close();

  for (const [place, name] of ['Bo', 'Cy', 'Di', 'cy'].entries())
    await sign(ann, squares(ann).nth(place), name);
  await ann.page.reload();
  await expect(squares(ann).nth(2)).toContainText('Di');
  const again = await Hall.open(context, relayed.url);
  await expect(again.page.locator('.race li')).toHaveText([/Ann 1 to go/, /Bo 3 to go/], { timeout: 30_000 });
  await expect(ann.verdict).toContainText('counts only once');
  await sign(ann, squares(ann).last(), 'Zoë');
  await expectNoViolation(ann.page, 'a card with names');
  await ann.shout();
  await expect(again.items('The squares claimed')).toHaveText([/Bo/, /Cy/, /Di/, /Zoë/]);
  await again.button(/^Accept card/).click();
  await expect(ann.verdict).toContainText('won');
});

test('an evening that is planned like a game with no caller has none', async ({ hall }) => {
  await chooseDeck(hall, 'Video meeting');
  await hall.go('Evening');
  await hall.field('How many games').fill('2');
  await hall.button('Plan 2 games').click();
  await expect(hall.page.locator('.programme li')).toHaveText([/no caller/i, /no caller/i]);
});

test('with no room, one link gives each visitor a card that knows when it has won', async ({
  hall,
  phone,
}) => {
  await chooseDeck(hall, 'Video meeting');
  const link = await hall.field('Link for anyone').inputValue();
  const [one, other] = [await phone(link), await phone(link)];
  await Promise.all([one, other].map(({ cards }) => cards.waitFor()));
  const ids = await one.ids();
  expect(await other.ids()).not.toEqual(ids);
  for (const square of await squares(one).all()) await square.click();
  await one.page.reload();
  await expect(one.page.getByText('Tell everyone!')).toBeVisible();
  expect(await one.ids()).toEqual(ids);
});

test('in stand-up bingo the big screen counts, and a phone says when to sit down', async ({
  hall,
  phone,
}) => {
  await hall.setUp('pattern last-standing');
  const link = await openRoom(hall);
  const phones = [];
  for (const name of ['Ann', 'Bo', 'Cy']) phones.push(await (await phone(link)).join(name));
  const numbers = await Promise.all(phones.map(({ cards }) => cards.getByRole('button').allTextContents()));
  const onlyOn = (card) =>
    numbers[card].find((number) => numbers.filter((all) => all.includes(number)).length === 1);
  const [ann, bo, cy] = phones.map(({ page }) => page.locator('.posture'));
  const audience = await hall.audience();
  await expect(audience.locator('.target')).toContainText(/\b3\b/);
  await hall.clickBalls([Number(onlyOn(0))]);
  await expect(audience.locator('.standing-count')).toHaveText('2');
  await expect(ann).toHaveText('Sit down');
  await expect(bo).toHaveText('Stay standing');
  await hall.clickBalls([Number(onlyOn(1))]);
  await expect(cy).toHaveText('You are the last standing!');
  await phones[2].shout();
  await hall.button(/^Accept card/).click();
  await expect(phones[2].verdict).toContainText('won');
});

test('a host plays to three winners, and shows who has won most', async ({ hall }) => {
  await hall.setUp('add user Ann and Bo', 'add card 42 to Ann', 'add card 0 to Bo');
  await hall.button('Stages & prizes').click();
  await hall.select('Play to').selectOption('3 winners');
  await hall.field('Prize for winner 2').fill('Cake');
  await hall.button('Save', hall.dialog).click();
  await hall.clickBalls([3, 17, 45, 57, 73]);
  await hall.setUp('next stage', 'mark 6 8 12 7 11');
  expect(await hall.type('winners')).toMatch(/Ann[\s\S]*Cake[\s\S]*Bo|Ann[\s\S]*Bo[\s\S]*Cake/);
  await hall.setUp();
  const audience = await hall.audience();
  await hall.go('Raffle');
  await hall.button(/who has won most/i).click();
  await expect(audience.locator('.race li')).toHaveText([/Ann/, /Bo/]);
});

test('a visitor plays the computer, offline, and the hall is as it was', async ({ hall, context }) => {
  const { page } = hall;
  await page.setViewportSize({ width: 390, height: 760 });
  await page.clock.install();
  await page.goto(page.url().replace('#desk', '#start'));
  await page.getByRole('button', { name: /^Play by myself/ }).click();
  const [cards, count, again] = [
    page.getByRole('grid'),
    page.locator('.so-far p').first(),
    hall.button('Play again'),
  ];
  await expect(cards).toHaveCount(2);
  await context.setOffline(true);
  await hall.button(/^Voice/).click();
  await hall.button('Bingo!').click();
  await expect(page.locator('.shout')).toContainText('No win');
  await cards.first().getByRole('button').first().click();
  await expect(cards.getByRole('button', { pressed: true })).toHaveCount(1);
  await expectNoSidewaysScroll(page, 'alone');

  const ends = new Set();
  for (let game = 0; ends.size < 2; game++) {
    expect(game).toBeLessThan(8);
    for (let call = 1; !(await again.isVisible()); call++) {
      await page.clock.fastForward(30_000);
      await expect(count.getByText(`Call ${call}`).or(again).first()).toBeVisible();
      if (await again.isVisible()) break;
      await hall.button('Bingo!').click();
      await expect(page.locator('.shout')).toContainText(/No win|You won/);
    }
    ends.add(/You won|shouted first/.exec(await page.locator('.shout').textContent())[0]);
    // Nothing is stored here, so the seeded entropy would deal the same game again.
    await page.evaluate(
      (seed) => Object.assign(crypto, { getRandomValues: (array) => array.fill(seed) }).length,
      game,
    );
    await again.click();
    await expect(again).toBeHidden();
  }
  await page.getByRole('link', { name: 'Leave' }).click();
  expect(await hall.type('history')).toMatch(/^Nothing/);
});
