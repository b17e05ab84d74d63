// What the printer is handed besides its job, so that it need carry no language but English.
import { fetchFile } from '../assets.js';
import { messagesOf } from './words.js';

/** @type {Map<string, unknown>} */
const fetched = new Map();

/** @type {(name: string, fetch: () => Promise<unknown>) => Promise<unknown>} */
const once = async (name, fetch) => fetched.get(name) ?? fetched.set(name, await fetch()).get(name);

/** @param {string} name */
const font = (name) => once(name, async () => new Uint8Array(await (await fetchFile(name)).arrayBuffer()));

/** @type {(language: string, hasDevanagari?: boolean) => Promise<unknown[]>} */
export async function forPaper(language, hasDevanagari) {
  const messages = await once(language, () => messagesOf(language));
  const fonts =
    hasDevanagari || /\p{Script=Devanagari}/u.test(`${messages}`)
      ? ['devanagari.ttf', 'devanagari-bold.ttf']
      : [];
  return [messages, ...(await Promise.all(fonts.map(font)))];
}
