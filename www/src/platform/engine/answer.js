// The one way into the engine.

/** @import { Engine, PageRequest, PageResponse } from '#engine' */

/** @template T @typedef {T extends unknown ? keyof T : never} KeysOf */
/** @typedef {KeysOf<PageResponse>} Name */
/** @template {Name} N @typedef {N extends PageRequest ? [] : [Extract<PageRequest, Record<N, unknown>>[N]]} Details */
/** @template {Name} N @typedef {Extract<PageResponse, Record<N, unknown>>[N]} Answer */

/** A broken paste can hold half of a surrogate pair, which Rust has no text for. @type {(key: string, value: unknown) => unknown} */
const wellFormed = (_, value) => (typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value);

/**
 * @template {Name} N
 * @param {Engine} engine
 * @param {N} name
 * @param {Details<N>} details
 * @returns {Answer<N>}
 */
export const answer = (engine, name, ...details) =>
  Reflect.get(engine.answer(JSON.stringify({ [name]: details[0] ?? null }, wellFormed)), name);
