// The live room: the real page hosts a crowd of phones, through the embedded broker and through a cluster.
// Each phone has its own keys and connection. A call is timed from the press of Draw until the last phone has its
// bytes, and a bare message of the same size takes turns with it, nine times.
import { loadavg } from 'node:os';
import { startBroker } from '../tests/brokers.js';
import { timeCalls } from './live/calls.js';
import { Crowd } from './live/crowd.js';
import { Desk } from './live/desk.js';
import { weighPhone } from './live/download.js';
import { killNode } from './live/failover.js';
import { drawWhileJoining, seat } from './live/joins.js';

/** @typedef {import('./run.js').Row} Row */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ desk: Desk, crowd: Crowd, broker: Awaited<ReturnType<typeof startBroker>>, code: string }} Room */

const [EMBEDDED, CLUSTER] = (process.env.PHONES ?? '2000,10000').split(',').map(Number);

/**
 * @param {Page} page
 * @param {'embedded' | 'nats'} kind
 * @param {number} size
 * @param {((room: Room) => Promise<Row[]>)[]} steps
 */
export async function* inRoom(page, kind, size, steps) {
  if (!size) return;
  const broker = await startBroker(kind);
  /** @type {Crowd | undefined} */
  let crowd;
  try {
    const desk = new Desk(page);
    const code = await desk.open(broker.relay);
    crowd = new Crowd({ code, relay: broker.relay }, size);
    yield { name: `${kind}, ${size} phones`, value: `load average ${loadavg()[0].toFixed(1)} before` };
    for (const step of steps) {
      for (const row of await step({ desk, crowd, broker, code })) yield { ...row, name: `  ${row.name}` };
    }
  } finally {
    await crowd?.close();
    await broker.close();
  }
}

/** It takes minutes, so each row is given as it comes. @param {Page} page */
export async function* measure(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  yield await weighPhone(page);
  yield* inRoom(page, 'embedded', EMBEDDED, [drawWhileJoining, timeCalls]);
  yield* inRoom(page, 'nats', CLUSTER, [seat, timeCalls, killNode]);
}
