// The host's end of the relay. It keeps the signing, the checking and any flood off the desk's thread.
import { Line } from './line.js';
import { HEARTBEAT, SILENCE } from './timing.js';

/** @import { Arrival } from '#live' */
/** @import { LetterView } from '#engine' */

/**
 * @typedef {'deck' | 'cause'} Album
 *
 * @typedef {object} Sending
 * @property {string} phone
 * @property {LetterView} letter
 * @property {Arrival} [answers] Without it, a letter goes only if it differs from the last.
 * @property {import('#engine').Phrase} [note]
 *
 * @typedef {object} StationNews
 * @property {{ why?: string, hasRival: boolean }} [health] `why` says what is wrong with the relay.
 * @property {number} [number]
 * @property {(Arrival & { at: number })[]} [arrivals] No more come until it is told `ready`.
 */

/** Milliseconds between two batches, which each cost the desk a write. Shouts wait less. */
const GAP = { asks: 250, shouts: 50 };
/** Requests in one batch, and of each kind in the queue. */
const BATCH = 200;
const QUEUE = 5000;

/**
 * @param {typeof import('#live')} glue
 * @param {{ secret: string, relay: string, floor: number }} room
 * @param {(news: StationNews) => void} tell
 */
export function openStation(glue, { secret, relay, floor }, tell) {
  const station = new glue.Station(secret, crypto.getRandomValues(new Uint8Array(32)), floor, Date.now());
  const [views, last, requests] = ['view', 'last', 'host'].map((name) => `${station.topic()}/${name}`);
  let json = '';
  /** The last view as it was sent. @type {Uint8Array | undefined} */
  let sealed;
  let [echoedAt, rivalAt] = [0, Number.NEGATIVE_INFINITY];
  /** @type {string | undefined} */
  let why;
  const report = () => tell({ health: { why, hasRival: performance.now() - rivalAt < SILENCE } });

  function publish() {
    sealed = json ? station.view(json, Date.now()) : undefined;
    if (sealed) line.send(views, sealed);
  }

  /** Each phone's latest request of each kind. @type {Record<keyof typeof GAP, Map<string, Arrival & { at: number }>>} */
  const queues = { shouts: new Map(), asks: new Map() };
  let [isReady, handedAt] = [true, 0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function handOver() {
    clearTimeout(timer);
    if (!isReady || queues.shouts.size + queues.asks.size === 0) return;
    const wait = handedAt + GAP[queues.shouts.size > 0 ? 'shouts' : 'asks'] - performance.now();
    if (wait > 0) {
      timer = setTimeout(handOver, wait);
      return;
    }
    const arrivals = [...queues.shouts.values(), ...queues.asks.values()].slice(0, BATCH);
    for (const { phone, is_shout } of arrivals) queues[is_shout ? 'shouts' : 'asks'].delete(phone);
    [isReady, handedAt] = [false, performance.now()];
    tell({ arrivals });
  }

  /** @type {(topic: string, message: Uint8Array) => void} */
  function hear(topic, message) {
    if (topic === requests) {
      const arrival = station.admit(message, Date.now());
      const queue = queues[arrival?.is_shout ? 'shouts' : 'asks'];
      if (arrival && queue.size < QUEUE) queue.set(arrival.phone, { ...arrival, at: Date.now() });
      return handOver();
    }
    if (topic === views && sealed?.every((byte, place) => byte === message[place])) {
      echoedAt = performance.now();
    } else if (station.isOvertakenBy(message)) {
      // Two computers that answered each other at once would never stop.
      if (topic === views) rivalAt = performance.now();
      else publish();
    }
  }

  const line = new Line(relay, [views, last, requests], {
    hear,
    up() {
      [why, echoedAt] = [undefined, performance.now()];
      beat();
    },
    down(reason) {
      why = reason;
      report();
    },
  });

  /** What is retained has a line of its own: a broker can take seconds over it, and a call must not wait. */
  const shelf = new Line(relay, [], { hear() {}, up: shelve });
  /** By topic. @type {Record<Album, Map<string, Uint8Array>>} */
  const albums = { deck: new Map(), cause: new Map() };

  function shelve() {
    if (sealed) shelf.send(last, sealed, true);
    for (const [topic, picture] of [...albums.deck, ...albums.cause]) shelf.send(topic, picture, true);
  }

  function beat() {
    if (line.isUp && json && performance.now() - echoedAt > SILENCE) line.renew();
    publish();
    if (sealed) shelf.send(last, sealed, true);
    tell({ number: station.number() });
    report();
  }
  const heart = setInterval(beat, HEARTBEAT);

  /** The last letter to each phone that has a seat. @type {Map<string, string>} */
  const sent = new Map();

  return {
    /** @param {string} next */
    view(next) {
      if (next === json) return;
      json = next;
      publish();
    },

    /** @param {Sending[]} sendings */
    letters(sendings) {
      for (const { phone, letter, answers, note } of sendings) {
        const [text, isSeated] = [JSON.stringify(letter), letter.seat === 'seated'];
        if (!answers && sent.get(phone) === text) continue;
        if (letter.seat !== 'stranger' && letter.seat !== 'waiting') sent.set(phone, text);
        const whole = JSON.stringify({ letter, answered: answers?.count, is_shout: answers?.is_shout, note });
        const envelope = station.letter(phone, isSeated, whole, Date.now());
        if (!envelope) continue;
        // A phone that asks may have just woken, and should not wait for a heartbeat.
        if (answers && !answers.is_shout && sealed) line.send(envelope.topic, sealed);
        line.send(envelope.topic, envelope.message);
        envelope.free();
      }
    },

    ready() {
      isReady = true;
      handOver();
    },

    /** Takes them off the relay. @param {Album} album */
    clearPictures(album) {
      for (const topic of albums[album].keys()) shelf.send(topic, new Uint8Array(), true);
      albums[album].clear();
    },

    /** @param {{ deck?: number, bytes: Uint8Array }} picture Without a deck, it is the cause's. */
    picture({ deck, bytes }) {
      const pictures = albums[deck === undefined ? 'cause' : 'deck'];
      const topic = `${station.shelf(deck)}/${pictures.size}`;
      const message = station.picture(bytes, Date.now());
      pictures.set(topic, message);
      shelf.send(topic, message, true);
    },

    /**
     * Closes the room, and tells these phones where it has gone. Their letters wait on the relay.
     * @param {{ code: string, phones: string[] }} moving
     */
    move({ code, phones }) {
      for (const phone of phones) {
        const envelope = station.letter(phone, true, JSON.stringify({ moved: code }), Date.now());
        if (envelope) shelf.send(envelope.topic, envelope.message, true);
        envelope?.free();
      }
      return this.close(true);
    },

    /** Tells the room that it is closed. @param {boolean} [moved] */
    async close(moved) {
      clearInterval(heart);
      clearTimeout(timer);
      this.view(JSON.stringify({ closed: true, moved }));
      this.clearPictures('deck');
      this.clearPictures('cause');
      shelve();
      tell({ number: station.number() });
      await Promise.all([line.close(), shelf.close()]);
    },
  };
}
