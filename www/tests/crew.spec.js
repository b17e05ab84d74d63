// Helpers' phones and a spare, each in a profile of its own.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expectNoSidewaysScroll, expectNoViolation } from './access.js';
import { EVENING, Helper, linkFor, printBooks } from './crew.js';
import { expect, Hall, textFile } from './hall.js';
import { killableBrowser } from './killable.js';
import { linkOf, openRoom, relayedTest as test } from './phones.js';

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const banner = (hall, text) => hall.page.locator('.banner', { hasText: text });

test('an evening with a whole crew outlives its desk', async ({ phone, relayed }) => {
  test.setTimeout(300_000);
  const profile = await mkdtemp(join(tmpdir(), 'bingo-crew-'));
  const host = await killableBrowser(profile);
  try {
    const desk = await Hall.open(host.context, relayed.url);
    await desk.setUp(...EVENING, 'print books 30 to books.pdf cards 1', 'sell books 30 to Zoe');
    await desk.go('Crew');
    const enlist = async (role, options) => {
      await desk.button(new RegExp(`^${role} `), desk.page.locator('.roles')).click();
      const link = await desk.dialog.getByLabel('Or send this link').inputValue();
      const helper = await new Helper(await phone(link, options)).connected();
      await expect(desk.dialog).toContainText('is connected');
      await desk.button('Done').click();
      return helper;
    };
    const [front, side] = [await enlist('Door'), await enlist('Door')];
    const [checker, remote] = [await enlist('Checker'), await enlist('Caller’s remote')];
    const spare = await enlist('Spare', LAPTOP);
    await desk.field('A checker may accept a claim, without waiting for the desk').check();

    await test.step('two doors sell, and never the same book', async () => {
      await front.sell('1-2', 'Ann');
      await side.sell(11, 'Bob');
      await Promise.all([front.offer(5), side.offer(5)]);
      const told = () => Promise.all([front, side].map(({ outcome }) => outcome.innerText()));
      await expect
        .poll(async () => (await told()).sort())
        .toEqual([expect.stringContaining('Book 5 is already sold.'), '✓ Sold book 5 for £6.']);
      const winner = (await told())[0].includes('✓') ? front : side;
      await winner.button('Refund book 5').click();
      await winner.button('Yes, refund it').click();
      await side.field('Books').fill('12');
      await side.button('One more').click();
      await side.button('Sell').click();
      await Promise.all([front.expectCash('£12'), side.expectCash('£18')]);
      await front.page.getByLabel('Find a buyer').fill('zo');
      await expect(front.items('Found')).toHaveText([/book 30\s+Zoe/]);
      await expect(desk.items('Your crew')).toHaveText([
        /Door 1\s+Connected\s+Has taken £12/,
        /Door 2\s+Connected\s+Has taken £18/,
        /Checker 1\s+Connected/,
        /Remote 1\s+Connected/,
        /Spare 1\s+Up to date/,
      ]);
      await expect(desk.page.locator('.safety')).toBeHidden();
      await expectNoViolation(desk.page, 'the crew');
    });

    const code = /code is ([\w-]+)/.exec(await desk.type('live'))[1];
    const links = [await linkOf(desk, 'Ann'), await linkOf(desk, 'Bob')];
    const [ann, bob] = [await phone(links[0]), await phone(links[1])];
    const { page: television } = await phone(`${relayed.url}join.html#s.${code}`, LAPTOP);
    await desk.setUp();
    await desk.go('Desk');
    const cards = await ann.cards
      .first()
      .waitFor()
      .then(() => ann.ids());
    const row = await ann.row();
    const call = async (ball) => {
      for (const digit of `${ball}`) await remote.button(digit).click();
      await remote.button('Call it').click();
      await expect(remote.page.locator('.current .number')).toHaveText(`${ball}`);
    };

    await test.step('the remote calls, and its Undo leaves a sale alone', async () => {
      await remote.button('Start Blue').click();
      await remote.button('Draw').click();
      await desk.expectCalls(1);
      await front.sell(3);
      await remote.button('Undo').click();
      await desk.expectCalls(0);
      await remote.button('I have my own cage').click();
      for (const ball of row.slice(0, 3)) await call(ball);
      await ann.expectCalls(3);
      for (const ball of row.slice(0, 3)) await ann.daub(ball);
      await expect(await checker.look(1)).toContainText('No win');
      for (const { page } of [front, checker, remote, spare]) {
        await expectNoViolation(page, await page.title());
        await expectNoSidewaysScroll(page, await page.title());
      }
    });

    await spare.upToDate();
    await host.kill();
    await side.offer(14, 'Cy');
    await expect(side.outcome).toContainText('Asking the desk');
    await side.expectCash('£18');
    await spare.button('Take over').click();
    await spare.expectCalls(3);

    await test.step('everyone follows the spare', async () => {
      await side.expectCash('£24');
      for (const ball of row.slice(3)) await call(ball);
      for (const one of [ann, bob]) await one.expectCalls(5);
      await expect(television.locator('.count')).toContainText('Call 5');
      expect(await ann.ids()).toEqual(cards);
      await expect(ann.daubs).toHaveCount(3);
      await expect(checker.page.locator('.verdict')).toContainText('It wins');
      await checker.button('Show on the big screen').click();
      await expect(television.locator('.verdict')).toContainText('It wins');
      await checker.button('Accept the claim').click();
      await expect(ann.verdict).toContainText('You won, Ann!');
    });

    await test.step('a second game, whose claim is sent to the desk', async () => {
      await spare.setUp('live checkers accept off');
      await remote.button(/^Next game/).click();
      await remote.button('Yes, end this game').click();
      await expect(remote.page.locator('.count')).toContainText('Orange');
      await checker.look(11);
      const [top, bottom] = [await checker.row(0), await checker.row(4)];
      await spare.setUp(`mark ${[top[0], top[4], bottom[0], bottom[4]].join(' ')}`);
      await checker.button('Send to the desk').click();
      await spare.button(/^Accept card/).click();
      await expect(checker.page.getByText('It has been accepted, and gets £20.')).toBeVisible();
    });

    // Books 1-3 at one door, 11-14 at the other and 30 at the desk are 8 at £6. The prizes are £10 and £20.
    await (await spare.reload()).go('Takings');
    await expect(spare.page.getByRole('row').last().getByRole('cell')).toHaveText([
      '£48.00',
      '–',
      '£30.00',
      '–',
      '£18.00',
    ]);
    for (const cash of ['The desk has taken £6', 'Door 1 has taken £18', 'Door 2 has taken £24'])
      await expect(spare.page.getByText(cash)).toBeVisible();
  } finally {
    await host.kill();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('a spare that was behind learns the rest, and the old desk stops when it wakes', async ({
  hall,
  phone,
  relayed,
}) => {
  await hall.setUp(...EVENING);
  await printBooks(hall);
  await hall.setUp('sell books 1 to Ann', 'next game');
  await openRoom(hall);
  const door = await new Helper(await phone(await linkFor(hall, 'door'))).connected();
  const spare = await new Helper(await phone(await linkFor(hall, 'spare'), LAPTOP)).upToDate();
  const ann = await phone(await linkOf(hall, 'Ann'));
  await ann.cards.first().waitFor();
  const row = await ann.row();
  await hall.setUp(`mark ${row.slice(0, 3).join(' ')}`);
  await expect(spare.page.getByText('game 1 with 3 calls')).toBeVisible();
  await spare.page.goto('about:blank');

  await door.sell(7);
  await hall.setUp(`mark ${row.slice(3).join(' ')}`, `accept ${await ann.ids()}`);
  await expect(ann.verdict).toContainText('You won');
  await hall.page.goto('about:blank');

  await spare.page.goto(relayed.url);
  await spare.button('Take over').click();
  await expect(banner(spare, 'gone further')).toContainText('A prize had been given to book 1.');
  await expect(ann.signal).toContainText('Not up to date');
  await expect(ann.page.locator('.count')).toContainText('Call 5');
  expect(await spare.type('draw')).toContain('First choose');
  await spare.setUp();
  await spare.button('Add what is missing').click();
  await ann.expectCalls(5);
  await expect(ann.verdict).toContainText('You won');
  await expect(banner(spare, 'has now entered it')).toContainText('Sold book 7');
  // It was sold in mid-game, and stays so.
  const saved = await spare.download(() => spare.type('save hall.bingo'));
  expect(saved.text).toContain('"books":"7","price":600,"by":"door"');
  expect(await spare.type('takings')).toContain('sales £12.00, prizes £10.00');

  await hall.page.goto(relayed.url);
  await expect(banner(hall, 'Another device has taken over')).toBeVisible();
  await hall.go('Hall');
  await expect(hall.page.getByText('game 1 with 5 calls').last()).toBeVisible();
  await spare.setUp('next game', 'draw');
  await ann.expectCalls(1);
});

test('taking over from a desk that is running asks first, and brings the pictures', async ({
  hall,
  phone,
}) => {
  await hall.go('Print');
  await hall.button(/^Animals/).click();
  await hall.page.locator('.sheet image').first().waitFor();
  await hall.download(() => hall.button('Download PDF').click());
  const spare = await new Helper(await phone(await linkFor(hall, 'spare'), LAPTOP)).upToDate();
  expect(spare.page.url()).toMatch(/#spare$/);
  await spare.button('Take over').click();
  await spare.button('Take over even so').click();
  await expect(banner(hall, 'Another device has taken over')).toBeVisible();
  await spare.button('Draw').click();
  await expect(spare.page.locator('.current img')).toHaveJSProperty('complete', true);
  const { text } = await spare.download(() => spare.type('save all.bingo'));
  expect(text.match(/^media /gm)).toHaveLength(new Set(text.match(/"picture":"\w+"/g)).size);
});

test('a helper is told when it is offline or removed, and its link works once', async ({
  hall,
  phone,
  relayed,
}) => {
  await hall.setUp(...EVENING);
  await printBooks(hall);
  const link = await linkFor(hall, 'door');
  const door = await new Helper(await phone(link)).connected();
  expect(relayed.sent.filter(({ name }) => /^(app|engine)/.test(name))).toHaveLength(3);
  await expect((await phone(link)).page.getByRole('alert')).toContainText('works only once');

  relayed.broker.kill();
  await expect(door.signal).toHaveText('Offline');
  await expect(door.button('Sell')).toBeDisabled();
  await relayed.broker.restart();
  await door.page.reload();
  await (await door.connected()).sell(1);

  await hall.setUp('live new link');
  await expect.poll(() => door.page.url()).not.toBe(link);
  await (await door.connected()).sell(2);
  await hall.go('Crew');
  await hall.button('Remove Door 1').click();
  await hall.button('Remove', hall.dialog).click();
  await expect(door.page.getByRole('alert')).toContainText('removed this device');
});

test('the remote starts and pauses auto-call, and has a pad where the desk has a cage', async ({
  hall,
  phone,
}) => {
  const remote = await new Helper(await phone(await linkFor(hall, 'caller'))).connected();
  await hall.setUp();
  await remote.button('Auto-call').click();
  await hall.expectCalls(1);
  await remote.button('Pause').click();
  await expect(hall.button('Auto-call')).toBeVisible();
  await remote.button('Say again').click();
  await expect(hall.log).toContainText('Remote 1: Said the last call again.');
  await hall.page.evaluate(() => localStorage.setItem('bingo-hall:preferences', '{"cage":true}'));
  await hall.reload();
  await expect(remote.button('Call it')).toBeVisible({ timeout: 40_000 });
  await expect(remote.button('Draw')).toBeHidden();
});

test('a copy that was downloaded winds no phone back in silence', async ({ hall, phone }) => {
  await hall.page.evaluate(() => delete window.showSaveFilePicker);
  await hall.setUp(...EVENING, 'add user Ann');
  await expect(hall.button('Download a copy')).toBeHidden();
  await printBooks(hall);
  await openRoom(hall);
  await hall.setUp('sell books 1 to Ann', 'next game', 'mark 1');
  const copy = await hall.download(() => hall.button('Download a copy').click());
  await expect(hall.button('Download a copy')).toBeHidden();
  const ann = await phone(await linkOf(hall, 'Ann'));
  await hall.setUp('next game', 'mark 2 3');
  await ann.expectCalls(2);
  await hall.page.goto('about:blank');

  const other = await new Hall((await phone(`${ann.page.url().split('join')[0]}#hall`, LAPTOP)).page).ready();
  await other.choose('Restore a file', textFile(copy.name, copy.text));
  await other.button('Open the room').click();
  await expect(banner(other, 'gone further')).toContainText('It had reached Game 2: Orange, with 2 calls.');
  await expect(ann.signal).toContainText('Not up to date');
  await other.button('Add what is missing').click();
  await ann.expectCalls(2);
  await expect(ann.page.locator('.count')).toContainText('Orange');
});

// The picker is the system's own. This file is real, and the browser's.
const pick = () => {
  window.showSaveFilePicker = async () =>
    (await navigator.storage.getDirectory()).getFileHandle('copy.bingo', { create: true });
};
const copiedBy = ({ page }) =>
  page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text());

test('a tab that takes over does not write a later hall over the copy', async ({ context, site }) => {
  await context.addInitScript(pick);
  const first = await Hall.open(context, site.url);
  await first.setUp(...EVENING);
  await printBooks(first);
  await first.button('Keep a copy').click();
  await expect.poll(() => copiedBy(first)).toContain('books');
  const second = await Hall.open(context, site.url);
  await first.setUp('new hall', 'mark 9');
  const following = second.button('Take over');
  await expect(following).toBeVisible();
  await first.page.close();
  await expect(following).toBeHidden();
  await second.setUp('mark 10');
  await second.go('Hall');
  await expect(second.button('Choose where')).toBeVisible();
  expect(await copiedBy(second)).toContain('books');
});

test('a file that the host has chosen is kept current, until another hall is opened', async ({ hall }) => {
  await hall.page.addInitScript(pick);
  await hall.reload();
  const copied = () => copiedBy(hall);
  await hall.setUp(...EVENING);
  await printBooks(hall);
  await hall.button('Keep a copy').click();
  await expect(hall.page.locator('.safety')).toBeHidden();
  await (await hall.reload()).setUp('sell books 1-3', 'next game', 'mark 7');
  const { text } = await hall.download(() => hall.type('save now.bingo'));
  await expect.poll(copied).toBe(text);
  await hall.setUp('new hall', 'mark 9');
  await hall.go('Hall');
  await expect(hall.button('Choose where')).toBeVisible();
  expect(await copied()).toBe(text);
});
