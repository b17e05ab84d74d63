// A village loto, in French, on the association's own cards.
import { sourceOf } from '../build/languages.js';
import { expectNoViolation } from './access.js';
import { Helper } from './crew.js';
import { expect, Hall } from './hall.js';
import { LOTS, QUINE, stockFile } from './loto.js';
import { bitmap } from './media.js';
import { relayedTest as test } from './phones.js';
import { wordsOf } from './words.js';

const fr = wordsOf('fr', sourceOf('fr'));
const go = (hall, screen) => hall.page.evaluate((name) => location.assign(`#${name}`), screen);

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a loto runs from an empty page, and again on the same stock', async ({ context, relayed, phone }) => {
    test.setTimeout(180_000);
    const hall = await Hall.open(context, `${relayed.url}#`);
    const { page } = hall;
    const [sold, quote] = [page.locator('.panel [role=status]').first(), page.locator('.quote')];
    const price = async (count, sum) => {
      await hall.field(fr.message('cards-cost', { count })).fill(sum);
      await page.keyboard.press('Tab');
    };

    await test.step('15 games are planned from one table, and 900 cards are taken in', async () => {
      await hall.button(fr.starting('Run a fundraiser')).click();
      await hall.button(fr.starting('French loto')).click();
      const firstPrize = hall.select(fr.message('prize-is-for', { stage: 1 }));
      await expect(firstPrize.getByRole('option', { name: 'Quine', exact: true })).toHaveCount(1);
      await expect(firstPrize).toHaveValue('quine');
      const fullHouse = firstPrize.getByRole('option', { name: 'Carton plein', exact: true });
      await expect(fullHouse).toHaveAttribute('value', 'carton-plein');
      await page.locator('textarea').fill(LOTS);
      await expect(page.locator('.planned tbody tr').first()).toHaveText(
        /Partie 1\s*Jambon de pays\s*Boucherie/,
      );
      await hall.button(fr.message('plan-so-many', { count: 15 })).click();
      await expect(page.locator('.programme .rows > li')).toHaveCount(15);
      await hall.choose(fr('Import our own cards'), stockFile());
      await hall.button(fr('Import')).click();
      await expect(sold).toContainText('900');
      await price(1, '3');
      await hall.field(fr('Cards in a bundle')).fill('6');
      await hall.field(fr('Its price')).fill('15');
      await hall.button(fr('Add a bundle')).click();
      await expect(quote).toContainText('15');
      await expectNoViolation(page, 'selling cards');
    });

    await test.step('the desk and two doors sell, and never the same card', async () => {
      await hall.field(fr('Sheets')).fill('1');
      await hall.field(fr('Cards')).fill('7');
      await expect(quote).toHaveText(/7 cartons\s:\s18\s€/);
      await page.locator('.till input').last().fill('Léa');
      await hall.button(fr('Sell')).click();
      await expect(sold).toContainText(/18\s€/);
      await go(hall, 'crew');
      const doors = [];
      while (doors.length < 2) {
        await hall.button(fr.starting('Door'), page.locator('.roles')).click();
        doors.push(new Helper(await phone(await hall.dialog.locator('input').inputValue())));
        await expect(doors.at(-1).signal).toHaveText(fr('Connected'), { timeout: 40_000 });
        await hall.button(fr('Done')).click();
      }
      const [front, side] = doors;
      await front.field(fr('Cards')).fill('8-9');
      await expect(front.page.locator('.quote')).toHaveText(/6\s€/);
      await front.button(fr('Sell')).click();
      await front.expectCash(/^6\s€/);
      await side.field(fr('Sheets')).fill('2');
      await side.button(fr('Sell')).click();
      await expect(side.outcome).toContainText(/carton 7 .*Léa/i);
      await side.field(fr('Sheets')).fill('3-4');
      await side.button(fr('Sell')).click();
      await side.expectCash(/^30\s€/);
    });

    await go(hall, 'show');
    await hall.choose(fr.message('gift-picture-of', { prize: 'Jambon de pays' }), {
      name: 'jambon.bmp',
      mimeType: 'image/bmp',
      buffer: bitmap(120, 80, 1),
    });
    await page.getByAltText('Jambon de pays').waitFor();
    await hall.button(fr('Settings')).click();
    await hall.field(fr('I draw the balls from my own cage')).check();
    await page.keyboard.press('Escape');
    const audience = await context.newPage();
    await audience.goto(`${relayed.url}#audience`);
    const check = async (card) => {
      await hall.field(fr('Check a claim')).fill(`${card}`);
      await page.keyboard.press('Enter');
    };
    const call = async () => {
      await go(hall, 'desk');
      await hall.button(/Partie 1(?!\d)/).click();
      for (const [place, ball] of QUINE.entries()) {
        await page.locator('#cage').fill(`${ball}`);
        await hall.button(fr('Call it')).click();
        await expect(audience.locator('.count')).toContainText(`${place + 1}`);
      }
    };

    await test.step('an unsold card is turned away, and a tie is drawn for', async () => {
      await call();
      await expect(audience.locator('header p')).toHaveText('Partie 1');
      await expect(audience.locator('.target')).toHaveText(
        /Quine.*Jambon de pays.*Boucherie Martin.*45,50\s€/s,
      );
      await expect(audience.locator('.gift-picture')).toBeVisible();
      await check(900);
      await expect(hall.dialog).toContainText(fr.message('unsold-card-cannot-win', { id: '900' }));
      await expect(hall.button(fr('Accept the claim'))).toHaveCount(0);
      for (const [card, accept] of [
        [1, 'Accept the claim'],
        [8, 'Accept, and share the prize'],
      ]) {
        await page.keyboard.press('Escape');
        await check(card);
        await hall.button(fr(accept)).click();
        await hall.settle();
      }
      await page.keyboard.press('Escape');
      await hall.button(fr.starting('Draw for it')).first().click();
      await expect(audience.locator('main')).toContainText(/Carton [18](?!\d)/);
      await go(hall, 'evening');
      await expect(page.locator('.collection tbody tr')).toHaveText([
        /Quine\s*Jambon de pays.*Boucherie Martin/s,
      ]);
    });

    // A sheet and a card, two cards, and two sheets.
    const sum = 15 + 3 + 2 * 3 + 2 * 15;
    await go(hall, 'takings');
    await expect(page.locator('main table tr').last()).toContainText(new RegExp(`${sum},00\\s€`));

    await test.step('the next evening sells the same cards afresh', async () => {
      await go(hall, 'evening');
      await hall.button(fr('New evening')).click();
      await hall.button(fr('New evening'), hall.dialog).click();
      await expect(hall.dialog).toBeHidden();
      await go(hall, 'door');
      await hall.field(fr('Sheets not sold')).fill('1-149');
      await hall.button(fr('Sell all the others')).click();
      await expect(sold).toContainText(/6 .*900.*15\s€/);
      await hall.reload();
      await call();
      await check(1);
      await expect(hall.dialog).toContainText(fr.message('unsold-card-cannot-win', { id: '1' }));
      await page.keyboard.press('Escape');
      await check(900);
      await expect(hall.button(fr('Accept the claim'))).toBeVisible();
    });
  });
});

test('cards are typed in one after another, and a slip is caught at once', async ({ hall }) => {
  await hall.setUp('new hall 90');
  await hall.go('Door');
  await hall.button('Type cards in').click();
  await hall.field('Its sheet').fill('4');
  const field = hall.field('Its numbers, row by row');
  await field.pressSequentially('5 23 4');
  await expect(hall.dialog).toContainText('Still to come: 13');
  await field.pressSequentially(' ');
  await expect(hall.dialog.getByRole('alert')).toContainText('4 cannot follow 23');
  await expectNoViolation(hall.page, 'typing cards in');
  for (const first of [5, 6]) {
    await field.fill(`${first} 23 47 61 84 12 35 50 66 70 9 28 41 77 90`);
    await field.press('Enter');
    await expect(hall.dialog).toContainText(`Took card ${first - 4} into stock`);
  }
  await hall.button('Close').click();
  await hall.field('Sheets').fill('4');
  await expect(hall.page.locator('.quote')).toContainText('2 cards');
});

test('a scanner’s codes add up to one sale', async ({ hall }) => {
  await hall.setUp('add stock 1-20', 'set price card 3', 'set price card 5 for 2');
  const codes = [await hall.type('link card 4'), await hall.type('link card 9')];
  await hall.setUp();
  await hall.go('Door');
  for (const [place, code] of codes.entries()) {
    await hall.field('Cards').pressSequentially(/http\S+/.exec(code)[0]);
    // A slow scanner's Enter comes after the page has read its code.
    await expect(hall.page.locator('.quote strong')).toContainText(`${place + 1} card`);
    await hall.page.keyboard.press('Enter');
    await expect(hall.field('Cards')).toHaveValue(['4 ', '4 9 '][place]);
  }
  await hall.field('Cards').press('Enter');
  await expect(hall.page.locator('.notice')).toContainText('Sold 2 cards (4, 9) for 5');
});
