// Trunk's last step: turns its wasm and index.html into the whole site.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, www } from './bundle.js';
import { oneFile } from './one-file.js';
import { withPolicy } from './policy.js';
import { writeStarter } from './starter.js';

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
const glues = { whole: join(site, 'bingo-hall.js'), starter: release ? writeStarter(site) : undefined };

// The scripts hold the version, which follows from every file. So it is filled in last.
const define = { VERSION: '"%VERSION%"' };
write('app.js', await bundle(glues, 'src/main.js', { define }));
write('app.css', await bundle(glues, 'styles/app.css', { format: undefined }));
write('worker.js', await bundle(glues, 'src/workers/worker.js'));
write('workbook.js', await bundle(glues, 'src/files/workbook.js', { format: 'esm' }));

const names = readdirSync(site).sort();
const digest = names.reduce((hash, name) => hash.update(read(name)), createHash('sha256'));
const version = digest.digest('hex').slice(0, 12);
write('app.js', read('app.js').toString().replaceAll('%VERSION%', version));

const page = read('index.html').toString();
const versioned = page.replace(/"app\.(js|css)"/g, `"app.$1?v=${version}"`);
write('index.html', release ? withPolicy(versioned, ["'self'"]) : versioned);

/** @param {string} name */
const integrity = (name) =>
  /\.(js|css|wasm)$/.test(name) ? `sha256-${createHash('sha256').update(read(name)).digest('base64')}` : '';

// A development build caches nothing, so that each reload shows the latest edit.
const files = release ? names.map((name) => [name, integrity(name)]) : [];
const RELEASE = JSON.stringify({ files, version: release ? version : 'development' });
write('sw.js', await bundle(glues, 'src/offline/service-worker.js', { define: { RELEASE } }));

if (release) write('bingo-hall.html', oneFile(page, read));
