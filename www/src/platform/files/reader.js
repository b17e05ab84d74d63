// Has the reader, in a worker, make of a chosen file what the engine wants.
import { noteMedia } from '../media/store.js';
import { storedItem } from '../storage/web-storage.js';
import { Helper } from '../workers/helper.js';
import { chosenBytes } from './chosen.js';

/** @import { Methods } from '../workers/helper.js' */

/** Bytes of a file that are read at once. */
const PIECE = 8 << 20;

/** What the host has said of earlier files' columns. Only the reader opens it. */
export const importMemory = /** @type {ReturnType<typeof storedItem<string>>} */ (
  storedItem('localStorage', 'imports')
);

/** With its likeliest country, which hints at the code page of a file that is not Unicode. */
export function locale() {
  try {
    return new Intl.Locale(navigator.language).maximize().baseName;
  } catch {
    return '';
  }
}

/**
 * A file's bytes without its pictures and sounds, which are noted as they pass. Of a file past its limit, only enough to tell.
 * @param {Blob} file
 * @param {<Method extends 'take' | 'taken'>(method: Method, ...details: Parameters<Methods[Method]>) => Promise<ReturnType<Methods[Method]>>} call
 */
export async function withoutMedia(file, call) {
  // A file that has gone from the disk may seem empty, and is refused only if it is read itself.
  for (let start = 0; start === 0 || start < file.size; start += PIECE) {
    const part = file.size > PIECE ? file.slice(start, start + PIECE) : file;
    const piece = new Uint8Array(await part.arrayBuffer());
    const { media, is_enough } = await call('take', piece, start === 0);
    await Promise.all(media.map(noteMedia));
    if (is_enough) break;
  }
  const { bytes, last } = await call('taken');
  if (last) await noteMedia(last);
  return bytes;
}

/**
 * Gives nothing where the file or the reader cannot be had. Its worker ends, and frees what a large file took.
 * @template {'read' | 'look'} Method
 * @param {{ name: string, job: string }} need
 * @param {Method} method
 * @param {AbortSignal} [signal]
 */
export async function read({ name, job }, method, signal) {
  const helper = new Helper('files');
  signal?.addEventListener('abort', () => helper.stop());
  try {
    const bytes = await chosenBytes(name, (file) =>
      withoutMedia(file, (step, ...details) => helper.call({ json: job }, step, ...details)),
    );
    return bytes && (await helper.call({ json: job }, method, .../** @type {any} */ ([bytes, locale()])));
  } catch {
    return undefined;
  } finally {
    helper.stop();
  }
}
