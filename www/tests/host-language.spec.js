// The host's own language, on every screen.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { helpTopics } from '../build/help.js';
import { sourceOf } from '../build/languages.js';
import { expectNoSidewaysScroll } from './access.js';
import { Helper } from './crew.js';
import { expect, Hall, textFile } from './hall.js';
import { stockFile } from './loto.js';
import { relayedTest as test } from './phones.js';
import { disguised, english, everything } from './pseudo.js';
import { dist, serve } from './server.js';
import { ENGLISH, wordsOf } from './words.js';

const SCREENS = 'start cards import print door phones evening crew show takings odds card hall desk'.split(
  ' ',
);
const DIALOGS = ['Settings', 'Big screen', 'Help', 'Stages & prizes', 'Pattern', 'Check a shop-bought card'];
/** A folder for a picture of each, to look through. */
const PICTURES = process.env.PICTURES;

/** Shows `look` each screen and dialog: in an empty hall, at a win with books, and with stock. */
async function tour(hall, own, openHelper, look) {
  const { page } = hall;
  const visit = async (name, when) => {
    await page.evaluate((name) => location.assign(`#${name}`), name);
    await page.locator(name === 'alone' ? '.solo-caller' : `[data-screen=${name}]`).waitFor();
    const late = { odds: '.chart', print: '.sheet', evening: '.planned, .planner:not(:text-is("…")), .rows' }[
      name
    ];
    if (late) await page.locator(late).first().waitFor();
    await look(page, `${when} ${name}`);
  };
  const open = async (label, name) => {
    await hall.button(label).first().click();
    await hall.dialog.waitFor();
    await look(page, name);
    await page.keyboard.press('Escape');
  };
  for (const name of ['alone', ...SCREENS]) await visit(name, 'empty');
  await visit('start', 'empty');
  await open(own.starting('Call numbers'), 'calling');

  await hall.setUp(
    'set currency €',
    'plan Один pattern line prize Торт donor Аня value 12.50 then coverall prize 20 jackpot 500 within 52',
    'plan Два deck 90 pattern early-five prize 50% and four-corners then full-house',
    'set price book 6',
  );
  const paper = [await hall.download(() => hall.setUp('print books 4 to 1.pdf'))];
  await hall.setUp(
    'sell books 1-2 to Боря',
    'add user Вера',
    'add card 42 to Вера',
    'takings add cost 5',
    'live on',
  );
  const helpers = [];
  for (const role of ['door', 'checker', 'caller'])
    helpers.push(await openHelper(/http\S+/.exec(await hall.type(`live helper ${role}`))[0]));
  await hall.setUp('next game', 'mark 3 17 45 57 73');
  await visit('desk', 'claimed');
  await hall.field(own('Check a claim')).fill('42');
  await open(own('Check'), 'claim');
  await hall.setUp('accept 42', 'raffle books', 'show board', 'random');
  for (const name of ['room', ...SCREENS]) await visit(name, 'won');
  for (const label of DIALOGS) await open(own(label), label);
  await helpers[1].page.locator('.at-hand input').fill('1');
  await helpers[1].page.keyboard.press('Enter');
  await helpers[1].page.locator('.card').waitFor();
  for (const [place, helper] of helpers.entries()) await look(helper.page, `helper ${place}`);
  for (const what of ['takings', 'sheet'])
    paper.push(await hall.download(() => hall.setUp(`print ${what} to 2.pdf`)));

  await hall.type(
    'takings',
    'report',
    'rules',
    'display',
    'history',
    'nearest',
    'check 7',
    'winners',
    'mark 99',
  );
  const replies = await hall.log.locator('pre:not(.command)').allTextContents();
  await hall.setUp('new hall 90', 'set price card 3', 'set price card 15 for 6');
  await visit('import', 'fresh');
  await hall.choose(own('Choose a file'), textFile('1', 'Аня;2\nБоря;1'));
  await page.locator('.import-preview table').waitFor();
  await look(page, 'a list');
  await visit('door', 'fresh');
  await open(own('Type cards in'), 'typing');
  await hall.choose(own('Import our own cards'), stockFile(12));
  await hall.button(own('Import')).click();
  await hall.field(own('Sheets')).fill('1');
  await page.locator('.quote strong').waitFor();
  await page.locator('.dock #command').focus();
  await hall.setUp('sell cards 7');
  await look(page, 'stock');
  return { replies, paper };
}

const helperOpener = (phone, own, options, prepare) => async (link) => {
  const helper = new Helper(await phone('about:blank', options));
  await prepare?.(helper.page.context());
  await helper.page.goto(link);
  await expect(helper.signal).toHaveText(own('Connected'), { timeout: 40_000 });
  return helper;
};

test.describe('for a German browser', () => {
  test.use({ locale: 'de' });

  test('a pseudo-language leaves no English on any screen, reply or report', async ({
    context,
    relayed,
    phone,
  }) => {
    test.setTimeout(240_000);
    const source = disguised(ENGLISH);
    const own = wordsOf('de', source);
    const disguise = (context) =>
      context.route(/\/de(-\w+)?\.(ftl|json)/, (route) =>
        route.fulfill({
          body: route.request().url().includes('json') ? JSON.stringify(helpTopics(source)) : source,
        }),
      );
    await disguise(context);
    const hall = await Hall.open(context, relayed.url);
    const { replies, paper } = await tour(
      hall,
      own,
      helperOpener(phone, own, {}, disguise),
      async (page, where) => expect.soft(english(await everything(page)), where).toEqual([]),
    );
    expect.soft(replies.filter((reply) => english(reply.replace('mark 99', '')).length > 0)).toEqual([]);
    for (const { path } of paper)
      expect.soft(english(execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' }))).toEqual([]);
  });

  test('the first response is in German, and only German is fetched', async ({ context, site }) => {
    const own = wordsOf('de', sourceOf('de'));
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await context.route(/app\.js/, (route) => held.then(() => route.continue()));
    const [page, fetched] = [await context.newPage(), new Set()];
    page.on('request', (request) => fetched.add(/\w+-(host|help)/.exec(request.url())?.[0]));
    await page.goto(site.url, { waitUntil: 'commit' });
    await expect(page.locator('#early h2')).toHaveText(own.message('start-question'));
    release();
    await expect(page.locator('#start-question')).toHaveText(own.message('start-question'));
    await expect.poll(() => [...fetched].filter(Boolean)).toEqual(['de-host', 'de-help']);
  });
});

/** Runs in the page. Text that its box cuts off, or that stands outside the window. */
const cutOff = () =>
  [
    ...document.querySelectorAll(
      ':is(main, dialog, header) :is(button, a, h2, h3, label, legend, th, td, li, p)',
    ),
  ]
    .filter((part) => {
      const { left, right, width } = part.getBoundingClientRect();
      if (width <= 1 || part.closest('.unseen, .ready-row, .planned, .file-table, .board, .card'))
        return false;
      return left < -1 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 2;
    })
    .map((part) => part.textContent.trim());

for (const code of ['de', 'hi']) {
  test.describe(`in ${code}`, () => {
    test.use({ locale: code });

    test('nothing is cut off, on a laptop or a phone', async ({ hall, phone }) => {
      test.setTimeout(240_000);
      const own = wordsOf(code, sourceOf(code));
      await tour(hall, own, helperOpener(phone, own), async (page, where) => {
        for (const width of page === hall.page ? [390, 1280] : [390]) {
          await page.setViewportSize({ width, height: 760 });
          await new Hall(page).drawn();
          await expectNoSidewaysScroll(page, `${where} at ${width}`);
          expect.soft(await page.evaluate(cutOff), `${where} at ${width}`).toEqual([]);
          if (PICTURES)
            await page.screenshot({ path: join(PICTURES, `${code} ${width} ${where}.png`), fullPage: true });
        }
      });
    });
  });
}

test.describe('with the copy for use offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the globe changes the language for this device, and only a new hall’s room follows', async ({
    context,
  }) => {
    const site = await serve();
    const hall = await Hall.open(context, site.url);
    const globe = hall.page.locator('.language-button select');
    const [it, fr] = ['it', 'fr'].map((code) => wordsOf(code, sourceOf(code)));
    await globe.selectOption('Français');
    await expect(hall.button(fr('Settings'))).toBeVisible();
    await hall.setUp('set currency €', 'prize 1234.50');
    await globe.selectOption('Italiano');
    await expect(hall.page.locator('.target')).toContainText(/1\.?234,50\s€/);
    await hall.page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect
      .poll(() => hall.page.evaluate(async () => Boolean(await caches.match('it-help.json'))))
      .toBe(true);
    site.close();
    await hall.reload();
    expect(await hall.type('rules')).toContain(it.message('setting-language', { code: 'fr' }));
    await globe.selectOption('Deutsch');
    await expect(hall.page.locator('.notice')).toContainText(
      it.message('language-not-here', { language: 'Deutsch' }),
    );
    await expect(globe).toHaveValue('it');
  });
});

test('the single file has every host’s language', async ({ context }) => {
  const hall = await Hall.open(context, pathToFileURL(join(dist, 'bingo-hall.html')).href);
  const nl = wordsOf('nl', sourceOf('nl'));
  await hall.page.locator('.language-button select').selectOption('Nederlands');
  await hall.button(nl('Help')).click();
  await expect(hall.dialog.locator('h2')).toHaveText(nl.message('page-guide-call-numbers'));
});
