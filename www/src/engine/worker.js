// The engine's own thread, which meets the page's requests one after another.

import freshGlue from 'glue:engine';
import { keyOf } from '../files/chosen.js';
import { unpacked } from '../workers/packed.js';
import { receiver, sender } from '../workers/parcels.js';
import { requests } from './requests.js';

/** @import { Requests } from './requests.js' */
/** @import { Around } from './thread.js' */

/** @typedef {{ name: keyof Requests, details: unknown[], around: Around }} Request */

/** Milliseconds between two reports of progress. */
const REPORTS = 100;

const send = sender((parcel) => postMessage(parcel));

/** @type {Around} */
let around;
let reportedAt = 0;

/** @type {import('#engine').Surroundings} */
const surroundings = {
  hasFile: (name) => around.files.includes(keyOf(name)),
  kept: () => around.kept,
  importMemory: () => around.importMemory,
  isFollowing: () => around.isFollowing,
  address: () => around.address,
  sharedAddress: () => around.sharedAddress,
  now: () => around.now,
  localTime: (stamp) => new Date(stamp).toLocaleString(),
  entropy: () => around.entropy,
  progress(done) {
    if (performance.now() - reportedAt < REPORTS) return;
    reportedAt = performance.now();
    send({ done });
  },
};

const glue = freshGlue();
const engine = requests(glue, surroundings);

/** @param {Request} request */
function meet(request) {
  around = request.around;
  return Reflect.apply(engine[request.name], undefined, request.details);
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** After a failure nothing more is done, and the page starts another thread. @param {() => Promise<unknown>} work */
function inOrder(work) {
  queue = queue.then(work);
  queue.catch((error) => send({ error: `${error?.message}` }));
}

addEventListener(
  'message',
  receiver((message) => {
    if (message.first) {
      inOrder(() => glue.default({ module_or_path: message.first }));
    } else {
      inOrder(async () => {
        const details = await Promise.all(message.details.map(unpacked));
        send({ result: await meet({ ...message, details }) });
      });
    }
  }),
);
