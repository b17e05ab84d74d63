// Sounds made on the spot, so that there is no file to fetch.

/** @type {AudioContext | undefined} */
let audio;

/** Safari starts sound only inside a tap. */
export function allowChime() {
  audio ??= globalThis.AudioContext && new AudioContext();
  audio?.resume().catch(() => {});
}

/**
 * @param {number[]} pitches In hertz.
 * @param {number} step Seconds from one note to the next.
 */
function play(pitches, step) {
  try {
    allowChime();
    if (!audio) return;
    for (const [place, frequency] of pitches.entries()) {
      const start = audio.currentTime + place * step;
      const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
      const fade = new GainNode(audio, { gain: 0 });
      fade.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.6);
      note.connect(fade).connect(audio.destination);
      note.start(start);
      note.stop(start + 0.6);
    }
  } catch {
    // A device with no sound still calls bingo.
  }
}

/** Milliseconds until a chime has faded enough to speak over. */
export const CHIME = 400;

export const chime = () => play([880, 1175], 0.12);

export const fanfare = () => play([523, 659, 784, 1047, 784, 1047], 0.13);
