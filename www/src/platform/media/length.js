// How long a sound is, which only a browser's player can tell.
import { mediaBlob } from './store.js';

/** Milliseconds to wait for the player. A hidden tab's does not answer. */
const PATIENCE = 5000;

/** @type {Map<string, number | undefined>} */
const known = new Map();

/** In whole seconds, or nothing for what this browser cannot play. @param {string} id */
export async function secondsOf(id) {
  if (known.has(id) || document.hidden) return known.get(id);
  const blob = await mediaBlob(id);
  if (!blob?.type.startsWith('audio/')) return undefined;
  const audio = Object.assign(new Audio(), { preload: 'metadata', src: URL.createObjectURL(blob) });
  await new Promise((done) => {
    audio.onloadedmetadata = audio.onerror = done;
    setTimeout(done, PATIENCE);
  });
  known.set(id, Number.isFinite(audio.duration) ? Math.floor(audio.duration) : undefined);
  // A browser has only so many players.
  URL.revokeObjectURL(audio.src);
  audio.removeAttribute('src');
  audio.load();
  return known.get(id);
}
