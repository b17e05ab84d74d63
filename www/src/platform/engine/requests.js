import { packed } from '../workers/packed.js';
import { piecesOf } from '../workers/pieces.js';

/** @import { Effect as EngineEffect, Engine, LineOutcome, PageJob, Surroundings } from '#engine' */

/** @typedef {ReturnType<typeof lightEffect>} Effect */
/** @typedef {ReturnType<typeof light>} Outcome */
/** @typedef {ReturnType<typeof requests>} Requests */
/** @typedef {Exclude<keyof Engine & string, 'free'>} Method */

/** @param {PageJob} job @returns {PageJob} */
const lightJob = (job) => ({ ...job, json: packed(/** @type {string} */ (job.json)) });

/** @param {EngineEffect} effect */
function lightEffect(effect) {
  if (effect.effect === 'keep') return { ...effect, saved: piecesOf(effect.saved) };
  if (effect.effect === 'job') return { ...effect, job: lightJob(effect.job) };
  if (effect.effect !== 'download') return effect;
  // The lines of pictures and sounds come next.
  const isOpen = effect.media.length > 0 && effect.bytes.at(-1) !== 10;
  const bytes = isOpen ? new Uint8Array(effect.bytes.length + 1).fill(10) : effect.bytes;
  if (isOpen) bytes.set(effect.bytes);
  return { ...effect, bytes: packed(bytes) };
}

/** @param {LineOutcome} outcome */
const light = (outcome) => ({
  ...outcome,
  journal: piecesOf(outcome.journal),
  effects: outcome.effects.map(lightEffect),
});

/**
 * @param {typeof import('#engine')} glue
 * @param {Surroundings} surroundings
 */
export function requests(glue, surroundings) {
  /** @type {Engine} */
  let engine;

  /**
   * The one way into the open engine.
   * @template {Method} Name
   * @param {Name} name
   * @param {Parameters<Engine[Name]>} details
   * @returns {ReturnType<Engine[Name]>}
   */
  const answer = (name, ...details) => Reflect.apply(engine[name], engine, details);

  return {
    /**
     * @param {string[]} stored A journal.
     * @param {string} loose
     */
    open(stored, loose) {
      engine?.free();
      engine = new glue.Engine(surroundings, stored.join(''));
      answer('restoreLoose', loose);
      return answer('damage');
    },
    journal: () => piecesOf(answer('journal')),
    /** @param {string[]} stored */
    closed: (stored) => piecesOf(glue.Engine.closed(stored.join(''))),
    /** @param {string[]} lines */
    follow: (lines) => answer('follow', lines.join('')),
    /** @param {string} line @param {number} [after] */
    run: (line, after) => light(answer('run', line, after)),
    /** @param {string[] | string | File | undefined} fetched A file has been unpacked by now. */
    resume: (fetched) =>
      light(answer('resume', Array.isArray(fetched) ? fetched.join('') : /** @type {string} */ (fetched))),
    /** @param {string} json */
    takePost(json) {
      const { outcome, receipts } = answer('takePost', json);
      return { outcome: light(outcome), receipts };
    },
    /** All that is wanted after each change. @param {number} [known] The key of a deck that the page has. */
    look(known) {
      const desk = answer('desk');
      const key = desk.room.shape.deck;
      const deck = key === undefined || key === known ? undefined : answer('deck', key);
      return { desk, deck, spotlight: answer('spotlight') };
    },
    /** @param {string[]} phones */
    letters: (phones) => phones.map((phone) => answer('letter', phone)),
    /** @type {(name: Method, ...details: any) => any} */
    ask(name, ...details) {
      /** @type {any} */
      const found = answer(name, .../** @type {[]} */ (details));
      return name === 'job' && 'json' in found ? lightJob(found) : found;
    },
  };
}
