// The page's end of a worker.
import { scriptAddress, wasmModule } from '../assets.js';

/** @import { PageJob, Work } from '#engine' */

export class Helper {
  #worker = new Worker(scriptAddress('worker.js'));
  #ready = wasmModule('bingo-hall_bg.wasm').then((module) => this.#worker.postMessage({ module }));
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #calls = 0;
  #isStopped = false;

  constructor() {
    this.#worker.addEventListener('message', ({ data: { id, result, error } }) => {
      if (error === undefined) this.#waiting.get(id)?.resolve(result);
      else this.#waiting.get(id)?.reject(new Error(error));
      this.#waiting.delete(id);
    });
    this.#worker.addEventListener('error', () => this.stop());
    this.#ready.catch(() => this.stop());
  }

  get isStopped() {
    return this.#isStopped;
  }

  /**
   * @template {Exclude<keyof Work, 'free' | symbol>} Method
   * @param {PageJob} job
   * @param {Method} method
   * @param {Parameters<Work[Method]>} details
   * @returns {Promise<ReturnType<Work[Method]>>}
   */
  async call(job, method, ...details) {
    await this.#ready;
    if (this.#isStopped) throw new Error('The worker has stopped.');
    const id = this.#calls++;
    this.#worker.postMessage({ id, json: job.json, method, details });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  stop() {
    this.#isStopped = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(new Error('The worker has stopped.'));
    this.#waiting.clear();
  }
}
