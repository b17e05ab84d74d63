// Browser speech. Nothing ever waits for it, so a voice that fails cannot hold up a game.
import { redraw } from '../state.js';

const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);
/** Some browsers drop what is said straight after a cancel. */
const AFTER_CANCEL = 60;

/** Why the last words were not heard. @type {string | undefined} */
let failure;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pending;

// Voices load late.
speech?.addEventListener?.('voiceschanged', redraw);

/** @param {string} language Two letters, or none for all. */
export const voicesFor = (language) =>
  (speech?.getVoices() ?? []).filter((voice) => voice.lang.toLowerCase().startsWith(language));

/** Why calls will not be heard, if that is known. */
export const voiceProblem = () => (voicesFor('').length === 0 ? 'This device has no voice.' : failure);

/**
 * Says these sentences, in place of anything that is still being said.
 * @param {{ text: string, language: string }[]} sentences
 * @param {{ voice: string, rate: number }} how
 * @param {number} [delay] Milliseconds to leave for a chime.
 */
export function say(sentences, { voice, rate }, delay = 0) {
  if (!speech) return;
  const isBusy = speech.speaking || speech.pending;
  hush();
  const start = () => {
    for (const { text, language } of sentences) {
      const utterance = new SpeechSynthesisUtterance(text);
      const voices = voicesFor(language);
      // A voice on the device still works when the hall's network does not.
      const chosen =
        voices.find(({ name }) => name === voice) ??
        voices.find(({ localService }) => localService) ??
        voices[0];
      Object.assign(utterance, { lang: chosen?.lang ?? language, rate }, chosen && { voice: chosen });
      utterance.onstart = () => {
        failure = undefined;
      };
      utterance.onerror = ({ error }) => {
        if (error !== 'canceled' && error !== 'interrupted') failure = `The voice failed (${error}).`;
        redraw();
      };
      speech.speak(utterance);
    }
  };
  if (isBusy || delay) pending = setTimeout(start, Math.max(delay, AFTER_CANCEL));
  else start();
}

export function hush() {
  clearTimeout(pending);
  if (speech?.speaking || speech?.pending) speech.cancel();
}
