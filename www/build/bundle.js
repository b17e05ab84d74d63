// Bundles the page's scripts and styles with esbuild.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const www = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} site The folder that holds Trunk's output.
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(site, entry, options) {
  const { outputFiles } = await build({
    entryPoints: [join(www, entry)],
    bundle: true,
    write: false,
    // Classic scripts, because a page opened from a file cannot start module workers.
    format: 'iife',
    // The oldest browsers that run WebAssembly SIMD and the CSS that the page uses.
    target: ['chrome111', 'firefox115', 'safari16.4'],
    minify: process.env.TRUNK_PROFILE === 'release',
    alias: { 'bingo-hall-wasm': join(site, 'bingo-hall.js') },
    // The glue's default address is never used: the page always hands it the engine.
    define: { 'import.meta.url': '""' },
    loader: { '.woff2': 'dataurl' },
    ...options,
  });
  return outputFiles?.[0].text ?? '';
}
