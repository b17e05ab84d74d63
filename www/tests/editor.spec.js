// Making decks in the editor.
import { createHash } from 'node:crypto';
import { readFile, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { loadedPictures, makeDeck, pictureDeck, save, stored, verdict } from './editor.js';
import { folderOf, song } from './files.js';
import { expect, fixture, Hall, test, textFile } from './hall.js';
import { BEASTS, beasts, bitmap, upright } from './media.js';

/** Real files, as a desktop drops them. */
async function drop(hall, ...files) {
  const devtools = await hall.page.context().newCDPSession(hall.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

test('a typed list shows its card and odds, and a double click saves it as one step', async ({ hall }) => {
  await makeDeck(hall);
  await hall.field('Name').fill('Pets');
  await hall.field('List').fill(BEASTS.slice(0, 7).join('\n'));
  await expect(verdict(hall)).toContainText('Add 2 more');
  await expect(hall.button('Save', hall.dialog)).toBeDisabled();
  await hall.field('List').press('Control+End');
  await hall.page.keyboard.type('\nHello, Goodbye\n<b>56</b> | 7 x 8\n');
  await hall.field('Column headings').fill('FUN');
  const card = hall.dialog.getByRole('grid');
  await expect(card.getByRole('columnheader')).toHaveText(['F', 'U', 'N']);
  await expect(card.getByRole('gridcell', { name: '<b>56</b>' })).toBeVisible();
  await expect(hall.dialog).toContainText('of the 24 cards');
  await hall.field('Cards in the room').fill('1');
  // By 3, 4, 5 and 6 calls, 8 of 84, 48 of 126, 98 of 126 and 82 of 84 sets of cells hold a line.
  const mean = 7 - 8 / 84 - 48 / 126 - 98 / 126 - 82 / 84;
  await expect(hall.dialog).toContainText(`about ${mean.toFixed(1)} calls. In 0`);

  await hall.doubleClick(hall.button('Save and play'));
  await hall.dialog.waitFor({ state: 'detached' });
  expect(await hall.type('decks Pets')).toMatch(
    /Pets \(in use\): 9 items[\s\S]*#8 Hello, Goodbye\n#9 <b>56<\/b>.*7 x 8/,
  );
  expect(await hall.type('undo', 'decks')).not.toContain('Pets');
});

test('bad lists are told and can be mended, and Escape loses no draft', async ({ hall }) => {
  await makeDeck(hall);
  // At once, as a paste is: `fill` makes an edit of each line.
  await hall.field('List').evaluate((list) => {
    list.value = Array.from({ length: 1001 }, (_, place) => `word ${place}`).join('\n');
    list.dispatchEvent(new InputEvent('input'));
  });
  await expect(verdict(hall)).toContainText('limit of 1,000 items');
  await hall.field('List').fill([...BEASTS, 'x'.repeat(101)].join('\n'));
  await expect(verdict(hall)).toContainText('limit of 100');
  await hall.field('List').fill([...BEASTS, 'CAT'].join('\n'));
  await expect(verdict(hall)).toContainText('items 3 and 11');
  await hall.button('Show it').click();
  expect(
    await hall.field('List').evaluate((list) => list.value.slice(list.selectionStart, list.selectionEnd)),
  ).toBe('CAT');
  await hall.field('List').fill([...BEASTS, '', 'CAT'].join('\n'));
  await expect(hall.dialog).toContainText('Blank lines were passed over');
  await hall.page.keyboard.press('Escape');
  await hall.button('Make a deck').click();
  await hall.button('Remove empty lines and repeats').click();
  await expect(hall.field('List')).toHaveValue(BEASTS.join('\n'));

  await hall.button('Start again').click();
  await hall.button('Bring the last list back').click();
  await expect(hall.field('List')).toHaveValue(BEASTS.join('\n'));
  await hall.button('Start again').click();
  await hall.choose('Add files', fixture('decks/sums.csv'));
  await expect(hall.dialog).toContainText('Not used: "Level"');
  await hall.button('List').click();
  await expect(hall.field('List')).toHaveValue(/^56 \| 7 x 8\n42/);
});

test('a dropped folder becomes scaled pictures, without an SVG’s script or a file that is no picture', async ({
  hall,
}, testInfo) => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="top.ran = 1"><script>top.ran = 1</script><circle r="5"/></svg>';
  const files = {
    ...beasts(),
    'ant.bmp': bitmap(1600, 1200, 1, true),
    'zebra.svg': svg,
    'notes.png': 'no picture',
    'IMG_1.jpg': '\0\0\0\x18ftypheic\0\0\0\0mif1heic',
    '.DS_Store': '',
  };
  await drop(hall, await folderOf(testInfo.outputPath('Zoo'), files));
  await expect(hall.dialog.getByRole('alert')).toContainText(
    /HEIC photos.*"Zoo\/IMG_1.jpg".*No pictures.*"Zoo\/notes.png"/s,
  );
  await expect(hall.dialog).toContainText('0 items');
  await hall.button('Go on without those files').click();
  await expect(hall.field('Item 9')).toHaveValue('polar bear');
  await expect(hall.field('Name')).toHaveValue('Zoo');
  await hall.select('Card').selectOption({ label: '3x3' });
  await expect.poll(() => loadedPictures(hall.dialog.getByRole('grid'))).toBe(9);
  expect(await stored(hall)).toEqual({});
  await save(hall);
  const kinds = Object.values(await stored(hall));
  expect(kinds.filter((kind) => !kind.endsWith(' 40x30')).sort()).toEqual([
    'image/jpeg 640x480',
    'image/png 640x320',
  ]);
  expect(kinds).toHaveLength(11);
  expect(await hall.page.evaluate(() => window.ran)).toBeUndefined();
});

test('a photo that was taken upright stays so, and a flat drawing stays sharp', async ({
  hall,
}, testInfo) => {
  const jpeg = await hall.page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 800, height: 400 } });
  const chequers =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path d="M0 0h64v64H0z" fill="red"/><path d="M0 31h64M31 0v64" stroke="blue" stroke-width="60" stroke-dasharray="1"/></svg>';
  await pictureDeck(hall, testInfo, {
    ...beasts(),
    'me.jpg': upright(jpeg),
    'rug.svg': Buffer.from(`\uFEFF${chequers}`, 'utf16le'),
  });
  await save(hall);
  const kinds = Object.values(await stored(hall));
  expect(kinds).toEqual(expect.arrayContaining([expect.stringMatching(/ 320x640$/), 'image/png 640x640']));
});

test('closing the editor brings back the form that it replaced', async ({ hall }) => {
  await hall.go('Evening');
  await hall.button('Plan a game').click();
  await hall.field('Name of the game').fill('Warm-up');
  for (const close of [
    () => hall.page.keyboard.press('Escape'),
    () => hall.button('Close', hall.dialog).click(),
  ]) {
    await hall.button('New deck').click();
    await expect(hall.dialog.getByRole('heading', { level: 2 })).toHaveText('Make a deck');
    await close();
    await expect(hall.field('Name of the game')).toHaveValue('Warm-up');
  }
});

test('an edit says whether it mends, and pictures follow their lines', async ({ hall }, testInfo) => {
  await pictureDeck(hall, testInfo);
  await save(hall, 'Save and play');
  await hall.setUp('add card 1');
  const items = async (name) =>
    JSON.parse((await hall.download(() => hall.type(`export deck "${name}" a.deck`))).text.split('\n')[1])
      .items;
  const pictures = (await items('Zoo')).map(({ picture }) => picture);
  await hall.button('Log').click();
  await hall.button('Edit Zoo').click();
  await expect(hall.field('List')).toHaveValue(BEASTS.join('\n'));
  const respelt = BEASTS.with(2, 'kitten');
  // Letter by letter, through an empty line.
  for (const word of ['ca', '', 'k']) {
    await hall
      .field('List')
      .evaluate(
        (list, value) => Object.assign(list, { value }).dispatchEvent(new InputEvent('input')),
        BEASTS.with(2, word).join('\n'),
      );
    await expect(hall.dialog).toContainText(word ? '10 items on' : '9 items on');
  }
  await hall.field('List').fill(respelt.join('\n'));
  await expect(verdict(hall)).toContainText('This mends Zoo');
  await hall.field('List').fill(respelt.toReversed().join('\n'));
  await expect(verdict(hall)).toContainText(
    /new deck, Zoo 2, because cards of Zoo have been dealt.*"yak" has moved/,
  );
  await save(hall, 'Save and play');
  expect(await hall.type('decks')).toContain('Zoo 2 (in use)');
  expect(await items('Zoo 2')).toEqual(
    respelt.map((text, place) => ({ text, picture: pictures[place] })).reverse(),
  );
});

const exported = (hall) => hall.download(() => hall.setUp('export deck Zoo Zoo.deck'));
const itemsOf = async (hall) => JSON.parse((await exported(hall)).text.split('\n')[1]).items;
const tune = (name, seconds) => ({ name, mimeType: 'audio/wav', buffer: song(seconds, 200) });

test('a corrected list keeps its pictures when it is pasted, and tells of any that go', async ({
  hall,
}, testInfo) => {
  await pictureDeck(hall, testInfo);
  await save(hall, 'Save and play');
  await hall.setUp('add card 1');
  const before = await itemsOf(hall);
  /** At once, where `fill` makes an edit of each line. */
  const paste = (lines) =>
    hall
      .field('List')
      .evaluate(
        (list, value) => Object.assign(list, { value }).dispatchEvent(new InputEvent('input')),
        lines.join('\n'),
      );
  await hall.button('Edit Zoo').click();
  await expect(hall.field('List')).toHaveValue(BEASTS.join('\n'));
  await paste(BEASTS.with(0, 'owl').with(1, 'elk'));
  await expect(hall.dialog).toContainText('no longer has "ant" and "bat", whose pictures');
  const corrected = BEASTS.with(0, 'ants').with(8, 'polar bears');
  await paste(corrected);
  await expect(verdict(hall)).toContainText('Each card keeps its items');
  await save(hall);
  expect(await itemsOf(hall)).toEqual(before.map((item, place) => ({ ...item, text: corrected[place] })));
});

test('a clip takes minutes and seconds, starts within its song, and outlasts adding the song again', async ({
  hall,
}, testInfo) => {
  await pictureDeck(hall, testInfo);
  await hall.choose('Add files', tune('ant.wav', 70));
  for (const [start, why] of [
    ['1.30', 'is not a time'],
    ['1:10', 'is only 1:10 long'],
  ]) {
    await hall.field('Start of sound 1').fill(start);
    await expect(verdict(hall)).toContainText(why);
    await expect(hall.button('Save', hall.dialog)).toBeDisabled();
  }
  await hall.field('Start of sound 1').clear();
  await hall.page.keyboard.type('1:05');
  await hall.field('Length of sound 1').fill('4');
  await expect(verdict(hall)).toContainText('10 items on 3x3');
  await hall.choose('Add files', [tune('ant.wav', 70), tune('bat.wav', 1)]);
  await expect(hall.field('Length of sound 2')).toHaveValue('0:20');
  await save(hall);
  expect((await itemsOf(hall))[0].sound).toMatchObject({ start: 65, length: 4 });

  await hall.type('define deck Zoo from late.csv size 3');
  const table = textFile('late.csv', BEASTS.map((name, place) => `${name},ant.wav,${place * 10}`).join('\n'));
  await hall.choose('Choose a file', table);
  await expect(hall.log).toContainText(/item 8 is only 1:10 long.*See line 8/);
});

test('a saved deck whose clip starts past its end opens, and that song plays from the beginning', async ({
  hall,
}) => {
  const wav = song(3, 200);
  const file = createHash('sha256').update(wav).digest('hex').slice(0, 32);
  const items = BEASTS.map((text) => ({ text, sound: { file, start: 105, length: 20 } }));
  const list = JSON.stringify({ name: 'Zoo', size: 3, items });
  await hall.define('Zoo', ['bingo-deck 1', list, `media ${file} ${wav.toString('base64')}`], '');
  await hall.page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.playedFrom = this.currentTime;
      return play.call(this);
    };
  });
  await hall.setUp('use deck Zoo', 'draw');
  await expect.poll(() => hall.page.evaluate('window.playedFrom')).toBe(0);
});

test('files with one name in two folders stay apart, or are refused', async ({ hall }, testInfo) => {
  const rows = BEASTS.map((name, place) => `${name},${place}/1.bmp`);
  const folder = await folderOf(testInfo.outputPath('Zoo'), { 'Zoo.csv': rows.join('\n') });
  for (const place of BEASTS.keys())
    await folderOf(join(folder, `${place}`), { '1.bmp': bitmap(40, 30, place) });
  for (const add of [() => hall.choose('Add a folder', folder), () => drop(hall, folder)]) {
    await makeDeck(hall);
    await add();
    await expect(verdict(hall)).toContainText('10 items on 3x3');
    await save(hall);
    expect(new Set((await itemsOf(hall)).map(({ picture }) => picture)).size).toBe(10);
    await hall.setUp('undo');
  }
  await hall.type('define deck Zoo from flat.csv size 3');
  await hall.choose('Choose a file', [
    textFile('flat.csv', rows.join('\n')),
    { name: '1.bmp', mimeType: 'image/bmp', buffer: bitmap(4, 4, 1) },
  ]);
  await expect(hall.log).toContainText('cannot tell "1/1.bmp" from another file');
});

test('a cut deck file is refused unless the host wants the rest, and a whole one costs no draft', async ({
  hall,
}) => {
  const whole = await readFile(fixture('../released/colours.deck'), 'utf8');
  await makeDeck(hall);
  await hall.choose('Add files', textFile('cut.deck', whole.slice(0, -30)));
  await expect(hall.dialog.getByRole('alert')).toContainText('cut.deck is cut short or damaged');
  await expect(hall.dialog).toContainText('0 items');
  await hall.button('Open it without them').click();
  await expect(verdict(hall)).toContainText('9 items on 3x3');
  await expect.poll(() => loadedPictures(hall.dialog.getByRole('grid'))).toBe(8);

  await hall.field('List').fill('my own\nand more');
  await hall.choose('Add files', textFile('whole.deck', whole));
  await expect(hall.field('List')).toHaveValue(/^my own\nand more\nblue/);
  await hall.page.keyboard.press('Escape');
  await drop(hall, fixture('../released/colours.deck'));
  await expect.poll(() => loadedPictures(hall.dialog.getByRole('grid'))).toBe(9);
  await hall.button('Bring the last list back').click();
  await expect(hall.field('List')).toHaveValue(/^my own/);
  const asked = hall.page.waitForEvent('dialog');
  await hall.page.close({ runBeforeUnload: true });
  const question = await asked;
  expect(question.type()).toBe('beforeunload');
  // Chromium can crash if it is closed while the question is open.
  await question.dismiss();
});

test('songs are cut and tried, and travel with pictures in a saved deck and a saved hall', async ({
  hall,
  browser,
  site,
}, testInfo) => {
  const songs = Object.fromEntries(
    BEASTS.map((name, place) => [`${name}.wav`, song(place ? 4 : 1200, 200 + place)]),
  );
  await pictureDeck(hall, testInfo, { ...beasts(), ...songs });
  await hall.field('Start of sound 2').fill('2');
  await hall.field('Length of sound 2').fill('1');
  await hall.button('Try sound 1').click();
  await hall.button('Stop sound 1').click();
  await hall.button('Remove sound 3').click();
  await hall.choose('Add a sound to item 3', textFile('fake.mp3', 'no song'));
  await expect(hall.dialog.getByRole('alert')).toContainText('"fake.mp3" is no sound');
  await save(hall, 'Save and play');
  const media = await stored(hall);
  expect(Object.keys(media)).toHaveLength(19);

  await hall.button('Share Zoo').click();
  await expect(hall.dialog).toContainText('A link cannot hold your own pictures');
  const deck = await hall.download(() => hall.button('Save as a file').click());
  await hall.button('Close').click();
  expect(JSON.parse(deck.text.split('\n')[1]).items[1].sound).toMatchObject({ start: 2, length: 1 });
  await hall.setUp('mark cat');
  const saved = await hall.download(() => hall.button('Save a file').click());
  expect(saved.text.indexOf('\nmedia ')).toBeLessThan(2500);

  const colleague = await Hall.open(await browser.newContext(), site.url);
  await drop(
    colleague,
    await folderOf(testInfo.outputPath('mail'), { 'Zoo.deck': deck.text }).then((path) =>
      join(path, 'Zoo.deck'),
    ),
  );
  await expect(verdict(colleague)).toContainText('10 items on 3x3');
  await save(colleague);
  expect(await stored(colleague)).toEqual(media);

  const other = await Hall.open(await browser.newContext(), site.url);
  await other.go('Hall');
  await other.choose('Restore a file', saved.path);
  await other.button('Edit Zoo').waitFor();
  expect(await stored(await other.reload())).toEqual(media);
  expect((await other.download(() => other.button('Save a file').click())).text === saved.text).toBe(true);
  await Promise.all([colleague, other].map(({ page }) => page.context().close()));
});

test('a typed command takes the files that its table names, within the limits', async ({
  hall,
}, testInfo) => {
  const rows = BEASTS.map((name) => `${name},pictures/${name.replace(' ', '_')}.bmp,long.wav`);
  const files = { ...beasts(), 'zoo.csv': rows.join('\n'), 'long.wav': song(1, 300) };
  const folder = await folderOf(testInfo.outputPath('files'), files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  const define = async (...chosen) => {
    await drop(hall, ...chosen);
    await hall.button('Close', hall.dialog).click();
    return hall.type('define deck Zoo from zoo.csv size 3');
  };
  expect(await define(join(folder, 'zoo.csv'))).toContain('no file "pictures/ant.bmp"');
  await truncate(paths.at(-1), (64 << 20) + 1);
  expect(await define(...paths)).toContain('"long.wav" passes the limit of 64 MiB for one sound');
  expect(await hall.type('decks')).not.toContain('Zoo');
  await truncate(paths.at(-1), 8044);
  expect(await define(...paths)).toContain('10 items');
  expect(Object.keys(await stored(hall))).toHaveLength(11);
});

test('taking pictures in can be cancelled, which leaves the list as it was', async ({ hall }, testInfo) => {
  await makeDeck(hall);
  await hall.field('List').fill('owl\nelk');
  await expect(hall.dialog).toContainText('2 items');
  // Four are taken at once. The fifth waits, so that the work is surely under way.
  await hall.page.evaluate(() => {
    const decode = createImageBitmap;
    const held = new Promise((goOn) => Object.assign(window, { goOn, scaled: 0 }));
    window.createImageBitmap = async (file) => {
      if (++window.scaled === 5) await held;
      return decode(file);
    };
  });
  const folder = await folderOf(testInfo.outputPath('Zoo'), beasts());
  await hall.choose('Add a folder', folder);
  await expect(verdict(hall)).toContainText('Adding file 5 of 10');
  await hall.button('Cancel', hall.dialog).click();
  await hall.page.evaluate('goOn()');
  await expect(verdict(hall)).toContainText('Cancelled. Nothing has changed.');
  await expect(hall.field('List')).toHaveValue('owl\nelk');
  expect(await hall.page.evaluate('scaled')).toBe(8);
  await hall.choose('Add a folder', folder);
  await expect(verdict(hall)).toContainText('12 items on 3x3 cards');
});
