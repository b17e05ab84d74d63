// Any list as a deck, the ready decks, and passing a deck on.
import { readdir, readFile } from 'node:fs/promises';
import { expectNoSidewaysScroll, expectNoViolation } from './access.js';
import { expect, fixture, Hall, test, textFile } from './hall.js';
import { BEASTS } from './media.js';

const lists = JSON.parse(await readFile(fixture('decks/expected.json')));
const verdict = (hall) => hall.dialog.locator('.deck-footer');

async function makeDeck(hall) {
  await hall.go('Hall');
  await hall.button('Make a deck').click();
  await hall.select('Card').selectOption({ label: '3x3' });
  await hall.field('Name').fill('D');
}

async function save(hall, button = 'Save') {
  await hall.button(button, hall.dialog).click();
  await hall.dialog.waitFor({ state: 'detached' });
}

const itemsOf = async (hall, deck = 'D') =>
  (await hall.type(`decks "${deck}"`))
    .split('\n')
    .slice(1)
    .map((line) => line.replace(/^#\d+ /, ''));

test('each list gives the items that it does in the terminal, also as Windows saves it', async ({ hall }) => {
  for (const [place, [name, { first, last, says }]] of Object.entries(lists).entries()) {
    await makeDeck(hall);
    const path = fixture(`decks/${name}`);
    if (name.includes('.')) {
      const text = await readFile(path, 'utf8');
      const saved = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
      await hall.choose('Add files', {
        ...textFile(name, ''),
        buffer: place % 2 ? saved : Buffer.from(text),
      });
    } else await hall.choose('Add a folder', path);
    await expect(verdict(hall), name).toContainText('9 items on 3x3');
    await expect(hall.dialog, name).toContainText(says);
    await save(hall);
    const items = await itemsOf(hall);
    expect([items[0], items[8]], name).toEqual([first, last]);
    await hall.setUp('undo');
  }
});

test('a list that is misread is rescued by changing its columns', async ({ hall }) => {
  const rows = BEASTS.map(
    (name, place) => `${place % 2 ? 'wild' : 'tame'},the ${name} riddle,${name},${name}.png`,
  );
  await makeDeck(hall);
  await hall.choose('Add files', textFile('zoo.csv', ['Sort,Enigma,Beast,Drawn', ...rows].join('\n')));
  await expect(verdict(hall)).toContainText('no file "ant.png"');
  await expect(hall.select('Column 2')).toHaveValue('text');
  await expectNoViolation(hall.page, 'the columns');
  // Both are chosen before the table is drawn again.
  await hall.dialog.locator('thead select').evaluateAll(([, , third, fourth]) => {
    Object.assign(fourth, { value: 'unused' }).dispatchEvent(new Event('change'));
    Object.assign(third, { value: 'text' }).dispatchEvent(new Event('change'));
  });
  await expect(hall.select('Column 2')).toHaveValue('unused');
  await hall.select('Column 2').selectOption({ label: 'Clue' });
  await hall.field('Use row 2').uncheck();
  await expect(verdict(hall)).toContainText('9 items on 3x3');
  await hall.page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(hall.page, 'the columns');
  await save(hall);
  expect(await itemsOf(hall)).toEqual(BEASTS.slice(1).map((name) => `${name} (the ${name} riddle)`));
});

test('pasted cells have their columns too, and the list follows them', async ({ hall }) => {
  await makeDeck(hall);
  await hall
    .field('List')
    .fill(['Title\tArtist', ...BEASTS.map((name) => `${name}\tThe ${name}s`)].join('\n'));
  const songs = hall.page.getByLabel('These are songs');
  await expect(songs).toBeChecked();
  await hall.button('Columns').click();
  await hall.select('Column 2').selectOption({ label: 'Clue' });
  await hall.button('List').click();
  await expect(hall.field('List')).toHaveValue(/^ant \| The ants\nbat/);
  await expect(songs).not.toBeChecked();
  await save(hall);
  expect((await itemsOf(hall))[0]).toBe('ant (The ants)');
});

test('a playlist’s cards have the artist, the desk says what to play, and the room must guess', async ({
  hall,
}) => {
  await makeDeck(hall);
  await hall.choose('Add files', fixture('decks/playlist.csv'));
  await expect(hall.dialog.getByRole('gridcell', { name: 'Slow River' })).toContainText('The Tin Owls');
  await save(hall);
  await hall.button('Play D').click();
  await expect(hall.page.locator('.item-board')).toBeVisible();
  await hall.setUp('mark Slow River');
  await expect(hall.page.locator('.riddle')).toContainText('Now play: Slow River, The Tin Owls');
  await expect(hall.page.getByRole('link', { name: 'Open the song' })).toHaveAttribute(
    'href',
    'https://open.spotify.com/track/1aaaabbbbccccddddeeeef',
  );
  const room = (await hall.audience()).locator('body');
  await expect(room).toContainText('Listen');
  await expect(room).not.toContainText(/Slow River|Tin Owls/);
  await hall.button('Show the answer').click();
  await expect(room).toContainText('The Tin Owls');
  await hall.page.evaluate(() => Object.assign(location, { hash: 'room' }) && 0);
  await hall.button('Which song?').click();
  await expect(hall.dialog).toContainText('Now play: Slow River');
});

test('every ready deck can be played as it stands', async ({ hall }) => {
  const files = await readdir(new URL('../decks', import.meta.url));
  expect(files.length).toBeGreaterThanOrEqual(24);
  await makeDeck(hall);
  await expect(hall.dialog.locator('.ready .tile img')).toHaveCount(files.length);
  for (const file of files) {
    const { name, items } = JSON.parse(await readFile(new URL(`../decks/${file}`, import.meta.url)));
    await hall.button(name, hall.dialog).click();
    await expect(verdict(hall)).toContainText(`${items.length} items on`);
    await expect(hall.dialog).not.toContainText('too short');
    if (items[0].art) await hall.dialog.locator('.deck-sample img').first().waitFor();
    await hall.button('Start again').click();
  }
});

test('a visitor who only calls numbers fetches no deck, picture or font of paper', async ({
  context,
  site,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const hall = await Hall.open(context, `${site.url}#`);
  await hall.button(/^Call numbers/).click();
  await hall.button('Start calling').click();
  await hall.button('Draw').click();
  await hall.expectCalls(1);
  expect(fetched.filter((url) => /engine_bg/.test(url))).toHaveLength(1);
  expect(fetched.filter((url) => /ready-|fonts|woff2|files_bg|printer_bg/.test(url))).toEqual([]);
});

test('a link opens a deck of our pictures in another’s editor, and a cut one says so', async ({
  hall,
  browser,
}) => {
  await makeDeck(hall);
  await hall.button('Halloween').click();
  await expect(hall.field('List')).toHaveValue(/^pumpkin/);
  await hall.field('List').press('Control+End');
  await hall.page.keyboard.type('\nتفاحة | <b>red</b>');
  await expect(verdict(hall)).toContainText('33 items');
  await save(hall);
  await hall.button('Share Halloween').click();
  const link = await hall.dialog.getByRole('textbox').inputValue();
  await hall.button('Close').click();
  const sent = await hall.download(() => hall.setUp('export deck Halloween a.deck'));

  const context = await browser.newContext({ serviceWorkers: 'block' });
  const other = await Hall.open(context, link.slice(0, -9));
  await expect(other.page.getByRole('alert')).toContainText('cut');
  await other.page.goto(link);
  await expect(verdict(other)).toContainText('33 items');
  await save(other);
  expect((await other.download(() => other.setUp('export deck Halloween a.deck'))).text).toBe(sent.text);
  await context.close();
});

test('a saved deck opens in the editor wherever it is chosen, whatever its name', async ({ hall }) => {
  const file = textFile('colours.txt', await readFile(fixture('../released/colours.deck'), 'utf8'));
  for (const [screen, button] of [
    ['Hall', 'Restore a file'],
    ['Hall', 'Open a deck'],
    ['Hall', 'Run a script'],
    ['Import', 'Choose a file'],
  ]) {
    await hall.go(screen);
    await hall.choose(button, file);
    await expect(verdict(hall), button).toContainText('9 items on 3x3');
    await hall.button('Close', hall.dialog).click();
  }
});
