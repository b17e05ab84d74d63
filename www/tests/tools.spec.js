// Reading files, PDFs and odds are tools, which the engine does without until they are asked for.
import { expect, Hall, ROW, test, textFile } from './hall.js';

test('a game is played to its end with no tool, and one that comes late then works', async ({
  context,
  site,
}) => {
  const tools = /(files|printer|odds|bingo-hall)_bg\.wasm/;
  const asked = [];
  await context.route(tools, (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  const hall = await Hall.open(context, site.url);
  await hall.button('Draw').click();
  await hall.expectCalls(1);
  await hall.setUp('undo', 'add user Ann deal 2', 'add card 42 to Ann', 'link user Ann', 'random');
  expect(await hall.type(`mark ${ROW}`, 'accept 42')).toContain('The prize goes to Ann');
  const saved = await hall.download(() => hall.type('new game', 'save hall.bingo'));
  expect(saved.text).toContain('"paid"');
  expect(await hall.type('new hall', 'reopen 1', 'report')).toContain('Ann (card 42)');
  expect(asked).toEqual([]);

  await hall.type('load more.txt');
  await hall.choose('Choose a file', textFile('more.txt', 'add user Bo'));
  await expect(hall.log).toContainText('The tool that reads files has not arrived');
  await context.unroute(tools);
  expect(await hall.type('load more.txt')).toBe('Loaded more.txt: 1 command.');
});

test('a script that waits for the files that it names runs each line once, as one step', async ({ hall }) => {
  await hall.type('load main.txt');
  await hall.choose('Choose a file', [
    textFile('main.txt', 'add user Ann\nimport a.csv\nmark 1\nload part.txt\nload part.txt\nmark 2'),
    textFile('a.csv', 'Name,Card ids\nBo,7'),
    textFile('part.txt', 'deal 1 to Ann'),
  ]);
  await expect(hall.log).toContainText('Loaded main.txt: 6 commands.');
  expect(await (await hall.reload()).type('display')).toContain('2 users, 3 cards');
  expect(await hall.calls()).toEqual([1, 2]);
  expect(await hall.type('undo', 'display')).toContain('0 users');
});
