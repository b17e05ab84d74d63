// A subscriber to all of a room's topics, which sorts what passes there.
import { randomBytes } from 'node:crypto';
import { Line } from '../../src/platform/relay/line.js';
import { glue, markOf, until } from './wire.js';

/** @typedef {{ mark: string, bytes: number }} Broadcast */

export class Tap {
  /** Views that differ from the one before. @type {Broadcast[]} */
  changes = [];
  /** Views that do not. @type {Broadcast[]} */
  repeats = [];
  counts = { retained: 0, requests: 0, mail: 0, strays: 0 };
  #json = '';
  #bare = '';
  /** The marks of all views. @type {Set<string>} */
  #marks = new Set();
  /** Mailboxes whose last message was a view, which should come only before a letter. @type {Set<string>} */
  #awaiting = new Set();
  #guest;
  #line;

  /** @type {(code: string, relay: string) => Promise<Tap>} */
  static async open(code, relay) {
    const tap = new Tap(code, relay);
    await tap.next('repeats');
    return tap;
  }

  /**
   * @param {string} code
   * @param {string} relay
   */
  constructor(code, relay) {
    this.#guest = new glue.Guest(code, 'tap', randomBytes(32), 0, 0);
    this.topic = this.#guest.topic();
    this.#line = new Line(relay, [`${this.topic}/#`], {
      hear: (topic, message) => this.#hear(topic, message),
    });
  }

  /** @type {(topic: string, message: Uint8Array) => void} */
  #hear(topic, message) {
    const [kind, mark] = [topic.slice(this.topic.length + 1).split('/')[0], markOf(message)];
    if (kind === 'host') this.counts.requests++;
    else if (kind === 'last') this.counts.retained++;
    else if (kind === 'to') {
      const isView = this.#marks.has(mark);
      this.counts[isView && this.#awaiting.has(topic) ? 'strays' : 'mail']++;
      this.#awaiting[isView ? 'add' : 'delete'](topic);
    } else if (mark !== this.#bare) {
      const json = kind === 'view' && this.#guest.view(message)?.json;
      if (!json) return void this.counts.strays++;
      const broadcast = { mark, bytes: message.length };
      this[json === (this.#json || json) ? 'repeats' : 'changes'].push(broadcast);
      this.#marks.add(mark);
      this.#json = json;
    }
  }

  /** @param {'changes' | 'repeats'} kind */
  async next(kind) {
    const place = this[kind].length;
    if (!(await until(() => this[kind][place], 30_000, 5))) throw new Error('The host has gone silent.');
    return this[kind][place];
  }

  /** Sends random bytes where views go. @param {number} bytes */
  sendBare(bytes) {
    const message = randomBytes(bytes);
    this.#bare = markOf(message);
    const at = Date.now();
    this.#line.send(`${this.topic}/view`, message);
    return { at, mark: this.#bare };
  }

  close() {
    return this.#line.close();
  }
}
