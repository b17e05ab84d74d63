// Trunk's last step: turns its wasm and index.html into the whole site.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, www } from './bundle.js';
import { oneFile } from './one-file.js';
import { withPolicy } from './policy.js';

const site = /** @type {string} */ (process.env.TRUNK_STAGING_DIR);
const release = process.env.TRUNK_PROFILE === 'release';

/** @param {string} name */
const read = (name) => readFileSync(join(site, name));

/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(site, name), text);

// The engine's types are for `tsc`, and no part of the site.
mkdirSync(join(www, 'generated'), { recursive: true });
cpSync(join(site, 'bingo-hall.d.ts'), join(www, 'generated/bingo-hall.d.ts'));
for (const name of readdirSync(site).filter((name) => name.endsWith('.d.ts'))) {
  rmSync(join(site, name));
}

cpSync(join(www, 'public'), site, { recursive: true });
write('app.js', await bundle(site, 'src/main.js'));
write('app.css', await bundle(site, 'styles/app.css', { format: undefined }));
write('worker.js', await bundle(site, 'src/workers/worker.js'));
write('workbook.js', await bundle(site, 'src/files/workbook.js', { format: 'esm' }));

const page = read('index.html').toString();
if (release) write('index.html', withPolicy(page, ["'self'"]));

// A development build caches nothing, so that each reload shows the latest edit.
const files = release ? readdirSync(site).sort() : [];
const digest = files.reduce((hash, name) => hash.update(read(name)), createHash('sha256'));
const RELEASE = JSON.stringify({ files, version: digest.digest('hex').slice(0, 16) });
write('sw.js', await bundle(site, 'src/offline/service-worker.js', { define: { RELEASE } }));

if (release) write('bingo-hall.html', oneFile(page, read));
