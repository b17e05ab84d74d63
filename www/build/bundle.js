// Bundles the page's scripts and styles with esbuild.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';

export const www = fileURLToPath(new URL('..', import.meta.url));

/**
 * wasm-bindgen's glue can start only one instance, which is unsound after a trap. Inside a function,
 * it can start another.
 * @param {string} glues The folder of wasm-bindgen's JavaScript.
 * @returns {import('esbuild').Plugin}
 */
const freshGlue = (glues) => ({
  name: 'fresh-glue',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^glue:/ }, ({ path }) => ({ path, namespace: 'glue' }));
    onLoad({ filter: /./, namespace: 'glue' }, async ({ path }) => {
      const file = join(glues, `${path.slice('glue:'.length)}.js`);
      const { code } = await transform(readFileSync(file), {
        format: 'iife',
        globalName: 'glue',
        // Its default address is never used: the page always hands it the module.
        define: { 'import.meta.url': '""' },
      });
      return { contents: `export default function freshGlue() { ${code}; return glue; }` };
    });
  },
});

/**
 * @param {string} glues The folder of wasm-bindgen's JavaScript.
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(glues, entry, options) {
  const { outputFiles } = await build({
    entryPoints: [join(www, entry)],
    bundle: true,
    write: false,
    // Classic scripts, because a page opened from a file cannot start module workers.
    format: 'iife',
    // The oldest browsers that run WebAssembly SIMD and the CSS that the page uses.
    target: ['chrome111', 'firefox115', 'safari16.4'],
    minify: process.env.TRUNK_PROFILE === 'release',
    loader: { '.woff2': 'dataurl', '.ftl': 'text' },
    plugins: [freshGlue(glues)],
    ...options,
  });
  return outputFiles?.[0].text ?? '';
}
