// The terminal program and the library, each driven as a user's own program would drive it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** @typedef {{ run(lines: string[]): Promise<number>, close(): Promise<unknown> }} Host `run` gives milliseconds, or 0 for what the host cannot do. */

const at = (/** @type {string} */ path) => new URL(`../../${path}`, import.meta.url);

export const bingo = await import(at('dist/bingo-hall.js').href);
const { Hall } = bingo;
bingo.initSync({ module: readFileSync(at('dist/bingo-hall_bg.wasm')) });

/** A `load` has any number of replies, so this one follows each lot of lines. */
const [LAST, LAST_REPLY] = ['help exit', '{"ok":true,"text":"exit'];

/** @type {(folder: string, ...options: string[]) => Host} */
export function terminal(folder, ...options) {
  const program = spawn(fileURLToPath(at('target/release/bingo')), ['--json', ...options], { cwd: folder });
  const replies = createInterface({ input: program.stdout });
  return {
    run: (lines) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        replies.removeAllListeners('line').on('line', (reply) => {
          if (reply.startsWith(LAST_REPLY)) resolve(performance.now() - start);
          else if (reply.startsWith('{"ok":false')) reject(new Error(`${lines[0]}: ${reply}`));
        });
        program.stdin.write(`${[...lines, LAST].join('\n')}\n`);
      }),
    close() {
      program.stdin.end();
      return once(program, 'close');
    },
  };
}

/** @type {(folder: string, files: import('./scenes.js').Files) => Host} */
export function library(folder, files) {
  let hall = new Hall();
  const giveFiles = () => {
    for (const [name, content] of Object.entries(files)) hall.putFile(name, content);
  };
  /** The library cannot print, so its books come as a user's would: in a saved hall. @param {string} line */
  async function borrow(line) {
    const [program, file] = [terminal(folder), join(folder, 'lent.bingo')];
    await writeFile(file, hall.save());
    await program.run(['restore lent.bingo', line, 'save lent.bingo']);
    await program.close();
    hall.free();
    hall = Hall.restore(await readFile(file, 'utf8'));
    giveFiles();
    await rm(file);
  }
  giveFiles();
  return {
    async run(lines) {
      const start = performance.now();
      let isRefused = false;
      for (const line of lines) {
        const reply = hall.run(line).at(-1);
        if (reply.ok) continue;
        if (reply.code !== 'page-only') throw new Error(`${line}: ${reply.text}`);
        if (line.startsWith('print books')) await borrow(line);
        isRefused = true;
      }
      return isRefused ? 0 : performance.now() - start;
    },
    close: async () => hall.free(),
  };
}
