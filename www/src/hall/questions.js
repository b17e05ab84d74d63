// Questions about the hall. The engine answers later, but a view is written as if it answered at once:
// it is broken off at a missing answer, and begun again when that has come.
import { Pending, redraw } from '../state.js';
import { Cancelled, GivenUp, giveUp, request, showing } from './engine.js';
import { inTurn, keepingPlace } from './turns.js';

/** @import { Engine } from '#engine' */
/** @import { Requests } from '../engine/requests.js' */

/** @typedef {'preview' | 'ids' | 'withFile' | 'foresee' | 'playFor' | 'starts' | 'decks' | 'draftDeck' | 'deck' | 'items' | 'job' | 'freshIds' | 'complete' | 'players' | 'cards' | 'patterns' | 'sum' | 'programme' | 'report' | 'history' | 'batches' | 'sold' | 'unprinted' | 'lastCall' | 'retiring' | 'links' | 'linkCautions' | 'loose' | 'importNeed' | 'importPreview' | 'audience' | 'invitation' | 'relay' | 'lobby' | 'phones' | 'seatedPhones' | 'door' | 'takings' | 'show' | 'claim' | 'colours' | 'fault'} Question */

const REMEMBERED = 300;

/** @type {Map<string, { reading: unknown, coming?: Promise<unknown>, answer?: unknown, isWanted?: boolean }>} */
const answers = new Map();
/** Questions that wait, while the engine is ahead of what is stored. @type {(() => void)[] | undefined} */
let held = [];
/** What the latest question that was broken off waits for. @type {Promise<unknown> | undefined} */
let missing;
/** @type {(error: unknown) => void} */
let onFailure;

/** @param {typeof onFailure} restart Called if a question stops the engine. */
export function whenQuestionFails(restart) {
  onFailure = restart;
}

export function holdQuestions() {
  held ??= [];
}

/** The engine and the store agree again. */
export function releaseQuestions() {
  for (const [key, { coming }] of answers) if (!coming) answers.delete(key);
  const waiting = held ?? [];
  held = undefined;
  for (const put of waiting) put();
}

/** Called after each drawing, and keeps all that it asked for. */
export function forgetSurplus() {
  const isFull = answers.size > REMEMBERED;
  for (const [key, entry] of answers) {
    if (isFull && !entry.coming && !entry.isWanted) answers.delete(key);
    entry.isWanted = false;
  }
}

/**
 * @template {'ask' | 'letters'} Name
 * @param {Name} name
 * @param {Parameters<Requests[Name]>} details
 * @returns {Promise<ReturnType<Requests[Name]>>}
 */
function ofStoredHall(name, ...details) {
  return new Promise((resolve, reject) => {
    /** @param {unknown} error */
    const failed = (error) => {
      if (error instanceof Cancelled && !(error instanceof GivenUp)) return held ? held.push(put) : put();
      onFailure(error);
      reject(error);
    };
    const put = () => void showing('Looking it up', request(name, ...details), giveUp).then(resolve, failed);
    if (held) held.push(put);
    else put();
  });
}

/**
 * Unlike `ask`, it remembers nothing.
 * @template {Question} Name
 * @param {Name} name
 * @param {Parameters<Engine[Name]>} details
 * @returns {Promise<ReturnType<Engine[Name]>>}
 */
export const inquire = (name, ...details) => ofStoredHall('ask', name, ...details);

/** @param {string[]} phones */
export const lettersTo = (phones) => ofStoredHall('letters', phones);

/** @param {Question} name @param {unknown[]} details */
function known(name, details) {
  // A file's reading can be too long to copy into a key at each drawing, so it is compared instead.
  const [asked, reading] = name === 'importPreview' ? details : [details];
  const key = JSON.stringify([name, asked]);
  const old = answers.get(key);
  if (old && old.reading === reading) return Object.assign(old, { isWanted: true });
  /** @type {NonNullable<typeof old>} */
  const entry = { reading, isWanted: true };
  entry.coming = ofStoredHall('ask', name, ...details).then((answer) =>
    Object.assign(entry, { answer, coming: undefined }),
  );
  entry.coming.catch(() => answers.delete(key));
  answers.set(key, entry);
  return entry;
}

/**
 * For a view, or for what `knowing` runs. The answer is remembered until the next change.
 * @template {Question} Name
 * @param {Name} name
 * @param {Parameters<Engine[Name]>} details
 * @returns {ReturnType<Engine[Name]>}
 */
export function ask(name, ...details) {
  const { coming, answer } = known(name, details);
  if (!coming) return /** @type {ReturnType<Engine[Name]>} */ (answer);
  missing = coming;
  throw new Pending(coming);
}

/**
 * For what a view can do without. It is drawn again when the answer has come.
 * @template {Question} Name
 * @param {Name} name
 * @param {Parameters<Engine[Name]>} details
 * @returns {ReturnType<Engine[Name]> | undefined}
 */
export function peek(name, ...details) {
  const { coming, answer } = known(name, details);
  coming?.then(redraw, redraw);
  return /** @type {ReturnType<Engine[Name]> | undefined} */ (answer);
}

/**
 * @template T
 * @param {() => T} act
 * @returns {{ result: T } | { coming: Promise<unknown> }}
 */
function attempt(act) {
  missing = undefined;
  try {
    const result = act();
    if (!missing) return { result };
    // An async function turns what it throws into a rejection.
    Promise.resolve(result).catch(() => {});
    return { coming: missing };
  } catch (error) {
    if (error instanceof Pending) return { coming: error.coming };
    throw error;
  } finally {
    missing = undefined;
  }
}

/**
 * Acts on a click or a key, once it has all its answers. `act` may be begun several times, so it must ask
 * before it changes or awaits anything. Its commands keep their place before those of later clicks.
 * @template T
 * @param {() => T} act
 * @returns {Promise<Awaited<T>>}
 */
export async function knowing(act) {
  let tried = attempt(act);
  if ('coming' in tried) {
    await inTurn(async () => {
      while ('coming' in tried) {
        await tried.coming;
        tried = keepingPlace(() => attempt(act));
      }
    });
  }
  return await /** @type {{ result: T }} */ (tried).result;
}
