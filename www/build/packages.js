// Installs the page's npm packages, unless they are as new as the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const www = new URL('..', import.meta.url);

/** @param {string} path */
const changed = (path) => statSync(new URL(path, www), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --no-audit --no-fund', { cwd: www, stdio: 'inherit' });
}
