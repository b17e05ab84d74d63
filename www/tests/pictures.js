// Takes the pictures in the docs, from the built site. Set CHROMIUM to the browser first.
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';
import { Helper, linkFor } from './crew.js';
import { Hall, unhurried } from './hall.js';
import { stockFile } from './loto.js';
import { serve } from './server.js';

const site = await serve(undefined, { relay: true });
const browser = await chromium.launch(launchOptions);
const context = await browser.newContext({
  viewport: { width: 1280, height: 720 },
  reducedMotion: 'reduce',
  locale: 'en-GB',
});
await context.addInitScript(unhurried);
const hall = await Hall.open(context, `${site.url}#`);

async function take(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)) });
}

await take(hall.page, 'start');
await hall.setUp(
  'set title "Spring fair"',
  'set currency £',
  'set declare claim',
  'add user Ada',
  'add card 42 to Ada',
  'add card 101-130',
  'pattern line then coverall',
  'prize 10',
  'jackpot 250 within 52',
  'mark 12 22 38 61 3 70 8 29 49 17 55 33 45 66',
  'mark 57',
);
await take(hall.page, 'desk');
const audience = await hall.audience();
await take(audience, 'audience');
await hall.page.goto(`${site.url}#room`);
await take(hall.page, 'room');
await hall.page.getByRole('link', { name: 'Leave' }).click();

const phone = await context.newPage();
await phone.setViewportSize({ width: 390, height: 760 });
await phone.goto((await hall.type('link user Ada')).split('\n')[0]);
for (const name of ['3', '8', '17', '29', '45', '57', '70', '73'])
  await phone.getByRole('button', { name, exact: true }).click();
await take(phone, 'phone');

await hall.setUp('mark 73');
await hall.check(42);
await take(hall.page, 'claim');
await hall.button('Close without accepting').click();
await hall.go('Odds');
await hall.button('Simulate').click();
await take(hall.page, 'odds');

await hall.setUp(
  'new hall 90 pattern quine then double-quine then carton-plein',
  'set language fr',
  'set title "Loto des Tilleuls"',
  'set currency €',
  'prize "Un jambon" donor "Boucherie Martin" value 45',
  'mark 12 85 38 61 3 70 8 29 49 17 55 90 45 66',
);
await take(audience, 'french');

await hall.setUp(
  'new hall',
  'set currency £',
  'plan Blue pattern line prize 20',
  'plan Orange pattern four-corners prize "A hamper"',
  'plan Green deck 90 pattern line prize 10 then full-house prize 50%',
  'set price book 6',
  'set price sheet 1',
);
await hall.go('Evening');
await take(hall.page, 'planning');
await hall.setUp('print books 100 to books.pdf', 'sell books 1-2 to Ada', 'sell books 3-6');
await hall.go('Door');
await take(hall.page, 'door');

const helpers = [];
for (const role of ['door', 'checker', 'caller']) {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 }, reducedMotion: 'reduce' });
  await page.addInitScript(unhurried);
  await page.goto(await linkFor(hall, role));
  helpers.push(await new Helper({ page }).connected());
}
const [door, checker] = helpers;
await door.sell('7-8', 'Bo');
await hall.setUp('next game');
await checker.look(7);
await hall.setUp(`mark ${(await checker.row(0)).join(' ')}`);
await hall.go('Crew');
await take(hall.page, 'crew');
const sideBySide = await browser.newPage({ viewport: { width: 1218, height: 720 } });
const shots = await Promise.all(helpers.map(({ page }) => page.screenshot()));
const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
await sideBySide.setContent(`<body style="margin: 0; display: flex; gap: 24px">${images.join('')}`);
await take(sideBySide, 'helpers');

await hall.setUp('new hall 90', 'set currency €', 'set price card 3', 'set price card 15 for 6');
await hall.go('Door');
await hall.choose('Import our own cards', stockFile());
await hall.button('Import').click();
await hall.field('Sheets').waitFor();
await hall.setUp('sell cards sheet 1 to Ada', 'sell cards 7-8');
await hall.field('Sheets').fill('12');
await hall.field('Cards').fill('230');
await take(hall.page, 'stock');

await hall.setUp('new hall');
await hall.go('Print');
await hall.button('Animals').click();
await hall.button('Playful').click();
await hall.page.locator('.sheet image').first().waitFor();
await take(hall.page, 'print');

await hall.setUp('new hall', 'set address https://example.org/bingo/', 'live on');
await hall.go('Phones');
await take(hall.page, 'live');

await browser.close();
site.close();
