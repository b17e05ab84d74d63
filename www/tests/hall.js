// What the browser tests share: the site, and a host's ways of using it.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { seedEntropy } from './seeded.js';
import { serve } from './server.js';

export { expect };

/** Card 42's top row, and its B column. Card 0 shares B7 and B8. */
export const ROW = [3, 17, 45, 57, 73];
export const COLUMN = [3, 7, 10, 8, 15];

export const fixture = (name) => fileURLToPath(new URL(`../../tests/fixtures/${name}`, import.meta.url));

const WAYS = {
  Desk: ['Call'],
  Import: ['Players', 'Import'],
  Print: ['Players', 'Print'],
  Phones: ['Players', 'Phones'],
  Door: ['Players', 'Door'],
  Crew: ['Evening', 'Crew'],
  Raffle: ['Evening', 'Break and raffle'],
  Takings: ['Evening', 'Takings'],
  'One card': ['Odds', 'One card'],
};

/** Runs in the page. A script clicks faster than any hand, so each of its presses is dated a second later. */
export function unhurried() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  addEventListener('click', ({ isTrusted }) => isTrusted && window.unhurriedPresses--, true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      return real.call(this) + (this.type === 'pointerdown' && !(window.unhurriedPresses <= 0) ? 1000 : 0);
    },
  });
}

/** Runs in the page. The reply to an earlier click may still be on its way, so this one's echo must come first. */
function awaitReply(line) {
  const log = document.querySelector('[role=log]');
  const seen = new Set(log.children);
  const spaced = (text) => text.trim().replace(/\s+/g, ' ');
  const isEcho = (entry) =>
    !seen.has(entry) && entry.matches('.command') && spaced(entry.textContent) === spaced(line);
  const reply = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const echo = [...log.children].find(isEcho);
      // What phones have done may follow a reply. A script's own comes after those of its lines.
      const entry = line.startsWith('load ') ? echo && log.lastElementChild : echo?.nextElementSibling;
      if (!entry?.matches('pre:not(.command)')) return;
      watcher.disconnect();
      resolve({ text: entry.textContent, kind: entry.className });
    });
    watcher.observe(log, { childList: true });
  });
  return { reply };
}

/** Runs in the page. */
function send(line, awaitReply) {
  const { reply } = awaitReply(line);
  Object.assign(document.getElementById('command'), { value: line }).form.requestSubmit();
  return reply;
}

export class Hall {
  markers = 0;

  constructor(page) {
    this.page = page;
    this.log = page.locator('[role=log]');
    this.dialog = page.locator('dialog[open]');
  }

  /** On the desk, unless the address names a screen. */
  static async open(context, url) {
    const page = await context.newPage();
    await page.addInitScript(seedEntropy, context.pages().length);
    await page.goto(url.includes('#') ? url : `${url}#desk`);
    return new Hall(page).ready();
  }

  async ready() {
    await this.page.locator('#command').waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  /** Types each line, and gives the last reply. */
  async type(...lines) {
    let reply;
    for (const line of lines) {
      await this.page.locator('#command').fill(line);
      const awaited = await this.page.evaluateHandle(awaitReply, line);
      await this.page.keyboard.press('Enter');
      reply = await awaited.evaluate(({ reply }) => reply);
    }
    return reply.text;
  }

  /** Sends lines that must all be accepted, and leaves the log closed and nothing focused. */
  async setUp(...lines) {
    await this.page.locator('#command').focus();
    for (const line of lines) {
      const { text, kind } = await this.page.evaluate(`(${send})(${JSON.stringify(line)}, ${awaitReply})`);
      expect(kind, text).not.toBe('refusal');
    }
    await this.page.locator('#command').blur();
    await this.page.locator('.dock [aria-expanded]').click();
  }

  async define(name, lines, options) {
    await this.type(`define deck ${name} from ${name}.txt ${options}`);
    await this.choose('Choose a file', textFile(`${name}.txt`, lines.join('\n')));
    await this.log.getByText(`Saved the deck ${name}`).waitFor();
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  /** The items of the list with this name. */
  items(name) {
    return this.page.getByRole('list', { name }).getByRole('listitem');
  }

  select(name) {
    return this.page.getByRole('combobox', { name, exact: true });
  }

  /** Goes to a screen by its place, and then by its tab. */
  async go(screen) {
    const links = this.page.locator('nav a');
    for (const name of WAYS[screen] ?? [screen]) await links.filter({ hasText: name }).click();
  }

  /** Opens a fold, such as Advanced, unless it is open. */
  async unfold(name) {
    const summary = this.page.locator('summary', { hasText: name });
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  }

  /** Two clicks or taps in one spot. They carry their own times, so a slow machine cannot stretch the gap. */
  async doubleClick(control, { gap = 120, touch = false } = {}) {
    await control.click({ trial: true });
    const box = await control.evaluate((element) => element.getClientRects()[0].toJSON());
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    // Long enough after any earlier click in this spot.
    await this.page.evaluate(() => Object.assign(window, { unhurriedPresses: 1 }).length);
    const start = Date.now();
    for (const [place, delay] of [0, gap].entries()) {
      await this.page.waitForTimeout(delay);
      const timestamp = (start + delay) / 1000;
      const mouse = { ...spot, timestamp, button: 'left', clickCount: gap < 200 ? place + 1 : 1 };
      const events = touch
        ? [
            { type: 'touchStart', touchPoints: [spot], timestamp },
            { type: 'touchEnd', touchPoints: [], timestamp },
          ]
        : [
            { type: 'mousePressed', ...mouse },
            { type: 'mouseReleased', ...mouse },
          ];
      for (const event of events)
        await this.devtools.send(`Input.dispatch${touch ? 'Touch' : 'Mouse'}Event`, event);
    }
    await this.page.evaluate(() => delete window.unhurriedPresses);
  }

  /** Waits until the cards have been fitted to a window of a new size. */
  async drawn() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Waits until all that was asked for has been done and drawn. */
  async settle() {
    await this.page.evaluate(`(${send})('rules # ${this.markers++}', ${awaitReply})`);
  }

  async clickBalls(balls) {
    for (const ball of balls) {
      const spot = this.page.locator('.board .spot', { hasText: new RegExp(`^${ball}$`) });
      await spot.click();
      await expect(spot).toHaveClass(/called/);
    }
  }

  async calls() {
    return ((await this.type('calls')).split(':')[1]?.match(/\d+/g) ?? []).map(Number);
  }

  expectCalls(count) {
    return expect(this.page.locator('.count')).toContainText(
      count ? new RegExp(`Call ${count}(?!\\d)`) : 'No calls yet',
    );
  }

  async check(id) {
    await this.field('Check a claim').fill(`${id}`);
    await this.button('Check').click();
    return this.dialog.locator('.verdict');
  }

  async choose(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()]);
    await chooser.setFiles(files);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download', { timeout: 60_000 }), act()]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }

  async audience() {
    await this.button('Big screen').click();
    const [window] = await Promise.all([
      this.page.context().waitForEvent('page'),
      this.button(/^In a second window/).click(),
    ]);
    await window.locator('.centre').waitFor();
    return window;
  }
}

export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export function watchForFaults(context, faults) {
  context.on('weberror', (error) => faults.push(error.error().stack || `${error.error()}`));
  context.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    'request',
    (request) => /^https?:\/\/(?!127\.0\.0\.1|hall\.test)/.test(request.url()) && faults.push(request.url()),
  );
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** Every test fails on an uncaught error, a breach of the security policy or a request elsewhere. */
  context: async ({ context }, use) => {
    await context.addInitScript(unhurried);
    const faults = [];
    watchForFaults(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },
  hall: async ({ context, site }, use) => use(await Hall.open(context, site.url)),
});
