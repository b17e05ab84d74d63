// The only script that talks to a relay. A worker has a security policy of its own, so the page's stays shut.
import freshGlue from 'glue:live';
import { expose } from 'comlink';
import { tell } from '../workers/inside.js';
import { openGuest } from './guest.js';
import { probe } from './probe.js';
import { openStation } from './station.js';

const glue = freshGlue();

/** What the page can ask. Once an end is open, it can ask that too. */
const orders = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    await glue.default({ module_or_path: module });
  },
  /** @param {{ text: string, relay?: string }} typed */
  read: ({ text, relay }) => glue.invitation(text, relay),
  /** @param {Parameters<typeof probe>[1]} room */
  probe: (room) => probe(glue, room),
  /** @param {Parameters<typeof openStation>[1]} room */
  station: (room) => void Object.assign(orders, openStation(glue, room, tell)),
  /** @param {Parameters<typeof openGuest>[1]} room */
  guest: (room) => void Object.assign(orders, openGuest(glue, room, tell)),
};

/** @typedef {typeof orders & ReturnType<typeof openStation> & ReturnType<typeof openGuest>} Orders */

expose(orders);
