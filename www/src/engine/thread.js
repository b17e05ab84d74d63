// The page's end of the engine's thread.
import { engineAddress, wasmModule } from '../assets.js';
import { receiver, sender } from '../workers/parcels.js';

/** @import { Requests } from './requests.js' */

/**
 * What the page knows and the engine does not, as it stands when a request is made.
 * @typedef {object} Around
 * @property {string[]} files
 * @property {import('#engine').KeptHall[]} kept
 * @property {string} importMemory
 * @property {boolean} isFollowing
 * @property {string} address
 * @property {string | undefined} sharedAddress
 * @property {string} now
 * @property {Uint8Array} entropy
 */

/** @typedef {{ done: number }} Headway */

export class Thread {
  /** @type {Promise<{ worker: Worker, send: (message: object) => void }>} */
  #ready;
  /** @type {{ resolve: (result: any) => void, reject: (error: unknown) => void }[]} */
  #waiting = [];
  /** Why it has stopped. @type {Error | undefined} */
  #end;

  /** @param {(headway: Headway) => void} hear */
  constructor(hear) {
    this.#ready = this.#start(hear);
    this.#ready.catch((error) => this.stop(error));
  }

  /** @param {(headway: Headway) => void} hear */
  async #start(hear) {
    const module = wasmModule('engine');
    const worker = new Worker(await engineAddress());
    const send = sender((parcel) => worker.postMessage(parcel), true);
    const take = receiver((message) => {
      if ('result' in message) this.#waiting.shift()?.resolve(message.result);
      else if ('error' in message) this.stop(new Error(message.error));
      else hear(message);
    });
    worker.addEventListener('message', take);
    worker.addEventListener('error', () => this.stop(new Error('engine.js could not be run')));
    send({ first: await module });
    return { worker, send };
  }

  /**
   * Requests are answered in the order in which they were made.
   * @template {keyof Requests} Name
   * @param {Around} around
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} details
   * @returns {Promise<ReturnType<Requests[Name]>>}
   */
  request(around, name, ...details) {
    if (this.#end) return Promise.reject(this.#end);
    this.#ready.then(
      ({ send }) => send({ around, name, details }),
      () => {},
    );
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends it at once, whatever it is doing. @param {Error} why */
  stop(why) {
    this.#end ??= why;
    this.#ready.then(
      ({ worker }) => worker.terminate(),
      () => {},
    );
    for (const { reject } of this.#waiting.splice(0)) reject(this.#end);
  }
}
