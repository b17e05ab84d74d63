// The files that the page loads after it has started: from the site, or from inside the single file.

export const isOneFile = () => document.getElementById('worker.js') !== null;

/** @param {string} name */
function carried(name) {
  const text = document.getElementById(name)?.textContent;
  if (!text) return undefined;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return bytes;
}

/**
 * The version keeps a browser's cache from pairing this script with another release's file.
 * @param {string} name
 */
const onSite = (name) => new URL(`${name}?v=${VERSION}`, document.baseURI).href;

/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {'worker.js' | 'workbook.js'} name */
export function scriptAddress(name) {
  if (!addresses.has(name)) {
    const bytes = carried(name);
    const blob = bytes && new Blob([bytes], { type: 'text/javascript' });
    addresses.set(name, blob ? URL.createObjectURL(blob) : onSite(name));
  }
  return /** @type {string} */ (addresses.get(name));
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {string} name */
async function compile(name) {
  const bytes = carried(name);
  if (bytes) return WebAssembly.compile(bytes);
  const response = await fetch(onSite(name));
  if (!response.ok) throw new Error(`${name} is missing from the site`);
  // Not streamed, because many plain servers give wasm the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The whole engine, or the smaller part of it that a first visit needs.
 * @param {'bingo-hall_bg.wasm' | 'starter.wasm'} name
 */
export function wasmModule(name) {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}
