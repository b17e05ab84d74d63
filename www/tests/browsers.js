// Plays a game in a browser that Playwright cannot drive, on the site and in the single file:
// node www/tests/browsers.js firefox|webkit DRIVER BROWSER
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { upright } from './media.js';
import { dist, serve } from './server.js';

const [kind, driverPath, binary] = process.argv.slice(2);
const CAPABILITIES = {
  firefox: { browserName: 'firefox', 'moz:firefoxOptions': { binary, args: ['-headless'] } },
  webkit: { browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
};
const PATIENCE = 60_000;

async function play(browser, address, script) {
  const shows = (selector, text) =>
    browser.wait(
      () =>
        browser.executeScript(
          (selector, text) => document.querySelector(selector)?.textContent.includes(text),
          selector,
          text,
        ),
      PATIENCE,
      `${selector} should show ${text}`,
    );
  const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE);
  const click = (name) =>
    find(By.xpath(`//button[@aria-label="${name}" or normalize-space()="${name}"]`)).click();
  const type = async (line, reply) => {
    await find(By.id('command')).sendKeys(line, Key.ENTER);
    await shows('[role=log]', reply);
  };
  await browser.get(address);
  await find(By.id('start-question'));
  await type('new hall', 'Opened');
  await type('add card 42, 100-110', 'in play');
  await type('mark 3 17 45 57', 'Call 4');
  await click('O 73');
  await shows('.winners', 'card 42');
  await shows('.nearest .won', 'No. 42');
  const outOfView = await browser.executeScript(() =>
    ['.current', '.draw', '#claim', '.board', '.nearest .won'].filter((part) => {
      const { top, bottom, height } = document.querySelector(part).getBoundingClientRect();
      return height < 30 || top < 0 || bottom > document.querySelector('.dock').getBoundingClientRect().top;
    }),
  );
  assert.deepEqual(outOfView, []);
  await type('sim 10 1000 seed 7', 'Average: 25.253');

  // A file that is edited is read afresh or asked for again, as each browser allows, but never run as it was.
  writeFileSync(script, 'deal 1');
  await type('load play.txt', 'The page has no file');
  await find(By.css('dialog'));
  // The system's own picker cannot be driven.
  await browser.executeScript(() => Object.assign(HTMLInputElement.prototype, { click() {} }) && null);
  await click('Choose a file');
  await find(By.id('picker')).sendKeys(script);
  await shows('[role=log]', 'Loaded play.txt: 1 command.');
  await browser.sleep(1100);
  writeFileSync(script, 'calls\ndeal 1\ncalls');
  await find(By.id('command')).sendKeys('load play.txt', Key.ENTER);
  const outcomes = async () =>
    (await find(By.css('[role=log]')).getAttribute('textContent')).match(/Loaded play.txt: \d|has no file/g);
  await browser.wait(async () => (await outcomes()).length === 3, PATIENCE);
  assert.match((await outcomes())[2], /: 3|has no file/);

  // Each browser decodes and turns a photo in its own way.
  const photo = join(dirname(script), 'logo.jpg');
  const jpeg = await browser.executeScript(() =>
    Object.assign(document.createElement('canvas'), { width: 800, height: 400 }).toDataURL('image/jpeg'),
  );
  writeFileSync(photo, upright(Buffer.from(jpeg.split(',')[1], 'base64')));
  await browser.executeScript(() => document.querySelector('dialog')?.close());
  await type('set logo logo.jpg', 'no file "logo.jpg"');
  await click('Choose a file');
  await find(By.id('picker')).sendKeys(photo);
  await shows('[role=log]', 'The logo is set');
  const go = (hash) => browser.executeScript((hash) => void Object.assign(location, { hash }), hash);
  await go('#show');
  const logo = await find(By.css('img[alt="The logo"]'));
  assert.equal(await browser.wait(() => logo.getAttribute('naturalWidth').then(Number), PATIENCE), 320);
  await go('#desk');

  await browser.navigate().refresh();
  await shows('.count', 'Call 5');
  assert.deepEqual(await browser.findElements(By.css('.banner')), []);
  await type('print 1 to cards.pdf', 'Wrote cards.pdf');
}

const [site, port, folder] = [await serve(), await findFreePort(), mkdtempSync(join(tmpdir(), 'bingo-'))];
const server = `http://127.0.0.1:${port}`;
const driver = spawn(driverPath, [`--port=${port}`], {
  stdio: 'ignore',
  env: { ...process.env, HOME: folder },
});
try {
  await waitForServer(server, PATIENCE);
  for (const address of [site.url, pathToFileURL(join(dist, 'bingo-hall.html')).href]) {
    const browser = await new Builder().usingServer(server).withCapabilities(CAPABILITIES[kind]).build();
    try {
      await browser.manage().window().setRect({ width: 1280, height: 860 });
      await play(browser, address, join(folder, 'play.txt'));
      const version = (await browser.getCapabilities()).getBrowserVersion();
      console.log(`${kind} ${version} played a game from ${new URL(address).protocol}`);
    } finally {
      await browser.quit();
    }
  }
} finally {
  driver.kill();
  site.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
