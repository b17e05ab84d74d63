// The live room within the limits of a hosted relay and of a slow line, each a stand-in on loopback.
// Bytes are those of WebSocket frames both ways, over a minute in mid-game, without TCP's and TLS's.
import { setTimeout as sleep } from 'node:timers/promises';
import { startBroker } from '../tests/brokers.js';
import { barePhone, standBefore } from '../tests/network.js';
import { Desk } from './live/desk.js';
import { seconds, until } from './live/wire.js';
import { type } from './shared.js';

/** @typedef {import('./run.js').Row} Row */

const CROWD = 100;
/** Milliseconds between calls, unless the host chooses. */
const USUAL_PACE = 8000;
/** Bytes an hour: a third of the release's. */
const ALLOWED = 2_200_000 / 3;
/** Milliseconds: the time between two asks of a phone, on average. */
const SPAN = 60_000;

/** @type {(desk: Desk, relay: string) => AsyncGenerator<Row>} */
async function* limited(desk, relay) {
  const gate = await standBefore(relay, { perSecond: 10 });
  const [code, start] = [await desk.open(gate.url), Date.now()];
  const phones = Array.from({ length: CROWD }, (_, place) => barePhone(code, relay, `P${place}`));
  await until(() => phones.every(({ isSeated }) => isSeated), 120_000);
  yield {
    name: `Behind 10 publishes a second, ${CROWD} phones are seated`,
    value: seconds(Date.now() - start),
  };
  const lines = gate.connections.length;
  const times = [];
  for (const change of ['new game', 'new game deck 90', 'new game deck 75']) {
    await type(desk.page, change);
    for (const count of [1, 2, 3, 4]) {
      await sleep(1000);
      const at = Date.now();
      await type(desk.page, 'draw');
      const hasCome = await until(() => phones.every(({ calls }) => calls === count), 10_000);
      times.push(hasCome ? Math.max(...phones.map(({ calledAt }) => calledAt)) - at : 10_000);
    }
  }
  const [slowest, again] = [Math.max(...times), gate.connections.length - lines];
  yield {
    name: '  The slowest of 12 calls, just after new games',
    value: `${slowest} ms`,
    target: 'under 1 s',
    ok: slowest < 1000,
  };
  yield { name: '  New connections of the host', value: again, target: 'none', ok: again === 0 };
  await Promise.all(phones.map(({ guest }) => guest.close()));
  await type(desk.page, 'live off');
  gate.close();
}

/** @type {(desk: Desk, relay: string) => AsyncGenerator<Row>} */
async function* onePhone(desk, relay) {
  const line = await standBefore(relay, { trip: 1500 });
  const [code, start] = [await desk.open(relay), Date.now()];
  const phone = barePhone(code, line.url, 'Ann');
  const ok = await until(() => phone.isSeated, 60_000);
  yield {
    name: 'At 1.5 s a round trip, a phone is seated',
    value: seconds(Date.now() - start),
    target: 'at all',
    ok,
  };
  await type(desk.page, `mark ${Array.from({ length: 20 }, (_, place) => 1 + 3 * place).join(' ')}`);
  await sleep(2000);
  const bytes = () => line.connections.reduce((sum, one) => sum + one.bytes, 0);
  for (const pace of [4000, USUAL_PACE, SPAN]) {
    const [before, begun] = [bytes(), Date.now()];
    while (Date.now() - begun < SPAN)
      await Promise.all([pace < SPAN && type(desk.page, 'draw'), sleep(pace)]);
    const hourly = ((bytes() - before) * 3_600_000) / (Date.now() - begun);
    const name = `  An hour, with ${pace < SPAN ? `a call every ${pace / 1000} s` : 'no call'}`;
    yield {
      name,
      value: `${(hourly / 1e6).toFixed(2)} MB`,
      ...(pace >= USUAL_PACE && { target: 'at most 0.73 MB', ok: hourly <= ALLOWED }),
    };
  }
  yield {
    name: '  Its connections',
    value: line.connections.length,
    target: 1,
    ok: line.connections.length === 1,
  };
  await phone.guest.close();
  line.close();
}

/** @param {import('@playwright/test').Page} page */
export async function* measure(page) {
  const [desk, broker] = [new Desk(page), await startBroker('embedded')];
  try {
    yield* limited(desk, broker.relay);
    yield* onePhone(desk, broker.relay);
  } finally {
    await broker.close();
  }
}
