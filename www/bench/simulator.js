// The tuned simulator beside the plain one, two workers against one, and the time of exact odds.

/** @typedef {import('./run.js').Row} Row */
/** @typedef {{plain: number, tuned: number}} Rates Card-games a second. */
/** @typedef {{balls: number, pattern: string, cards: number, floor?: number, aim?: number}} Case */

/** @type {Case[]} */
const CASES = [
  { balls: 75, pattern: 'line', cards: 1, floor: 4, aim: 15 },
  { balls: 75, pattern: 'line', cards: 10, floor: 15, aim: 30 },
  { balls: 75, pattern: 'line', cards: 100, floor: 28, aim: 55 },
  { balls: 75, pattern: 'line', cards: 1000, floor: 30, aim: 60 },
  { balls: 75, pattern: 'coverall', cards: 100 },
  { balls: 75, pattern: 'triple-line', cards: 100 },
  { balls: 80, pattern: 'line', cards: 100 },
  { balls: 30, pattern: 'full-house', cards: 100 },
  { balls: 90, pattern: 'line', cards: 120 },
];
const EXACT_PATTERNS = ['line', 'triple-line', 'six-pack', 'coverall', 'four-corners'];
const LEAST_GAIN_OF_TWO_WORKERS = 1.7;

/**
 * Runs in the page. The two simulators take turns, and each keeps its best, so that both see the same
 * machine and neither is timed before the browser has optimised it.
 * @param {Case & {glue: string}} room
 * @returns {Promise<Rates>}
 */
async function rates({ glue, balls, pattern, cards }) {
  const { Simulation } = await import(glue);
  const plainGames = Math.ceil(150_000 / cards);
  const plain = new Simulation(Simulation.spec(balls, pattern, cards, plainGames, 1));
  const tuned = new Simulation(Simulation.spec(balls, pattern, cards, 1e10, 1));
  /** @param {() => {histogram: number[]}} play */
  const rate = (play) => {
    const start = performance.now();
    const games = play().histogram.reduce((sum, count) => sum + count);
    return (games * cards * 1000) / (performance.now() - start);
  };
  const best = { plain: 0, tuned: 0 };
  for (let turn = 0; turn < 9; turn++) {
    best.plain = Math.max(
      best.plain,
      rate(() => plain.runPlain()),
    );
    best.tuned = Math.max(
      best.tuned,
      rate(() => tuned.run(turn * 8, turn * 8 + 8)),
    );
  }
  plain.free();
  tuned.free();
  return best;
}

/**
 * Runs in the page: the same batches on one worker and shared between two.
 * @param {string} glue
 * @returns {Promise<{one: number, two: number, same: boolean}>} Card-games a second.
 */
async function scaling(glue) {
  const { Simulation } = await import(glue);
  const [cards, games] = [100, 1_500_000];
  const spec = Simulation.spec(75, 'line', cards, games, 1);
  const source = `
    const ready = import(${JSON.stringify(glue)}).then(async (m) => (await m.default(), m));
    let simulation;
    onmessage = async ({ data: { spec, start, end } }) => {
      simulation ??= new (await ready).Simulation(spec);
      postMessage(simulation.run(start, end));
    };`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const workers = [0, 1].map(() => new Worker(url, { type: 'module' }));
  /** @param {Worker[]} team */
  const play = async (team) => {
    const total = new Simulation(spec);
    const [batches, began] = [total.batches, performance.now()];
    let next = 0;
    /** @param {Worker} worker */
    const work = async (worker) => {
      while (next < batches) {
        const start = next;
        next += 4;
        const tally = await new Promise((resolve, reject) => {
          worker.onmessage = (event) => resolve(event.data);
          worker.onerror = reject;
          worker.postMessage({ spec, start, end: start + 4 });
        });
        total.add(tally);
      }
    };
    await Promise.all(team.map(work));
    const rate = (cards * games * 1000) / (performance.now() - began);
    const result = JSON.stringify(total.summary());
    total.free();
    return { rate, result };
  };
  const best = { one: 0, two: 0, same: true };
  for (let turn = 0; turn < 5; turn++) {
    const two = await play(workers);
    const one = await play(workers.slice(1));
    best.one = Math.max(best.one, one.rate);
    best.two = Math.max(best.two, two.rate);
    best.same &&= one.result === two.result;
  }
  for (const worker of workers) worker.terminate();
  return best;
}

/**
 * Runs in the page. Nothing is kept between forecasts, so each is a new pattern's.
 * @param {{glue: string, balls: number, pattern: string, cards: number}} room
 * @returns {Promise<number>} Milliseconds.
 */
async function forecastTime({ glue, balls, pattern, cards }) {
  const { Odds } = await import(glue);
  const room = Odds.room(balls, pattern, cards);
  const start = performance.now();
  Odds.forecast(room);
  return performance.now() - start;
}

/**
 * @param {import('@playwright/test').Page} page Open on the built site.
 * @returns {Promise<Row[]>}
 */
export async function measure(page) {
  const glue = new URL('./bingo-hall.js', page.url()).href;
  await page.evaluate(async (url) => void (await (await import(url)).default()), glue);
  /** @param {number} rate */
  const millions = (rate) => `${(rate / 1e6).toPrecision(3)} million`;
  /** @type {Row[]} */
  const rows = [];

  let plainMilliseconds = 0;
  for (const room of CASES) {
    const { plain, tuned } = await page.evaluate(rates, { glue, ...room });
    const name = `${room.balls}-ball ${room.pattern}, room of ${room.cards}`;
    const ratio = tuned / plain;
    const value = `${millions(tuned)} against ${millions(plain)}: ${ratio.toFixed(1)} times`;
    const target = room.floor ? `at least ${room.floor}, aiming for ${room.aim}` : undefined;
    rows.push({
      name: `${name}: card-games a second`,
      value,
      target,
      ok: ratio >= (room.floor ?? 0),
    });
    if (room.cards === 10) plainMilliseconds = (100_000 * 10 * 1000) / plain;
  }

  const { one, two, same } = await page.evaluate(scaling, glue);
  rows.push(
    {
      name: 'Two workers against one, room of 100',
      value: `${millions(two)} against ${millions(one)}: ${(two / one).toFixed(2)} times`,
      target: `at least ${LEAST_GAIN_OF_TWO_WORKERS}`,
      ok: two / one >= LEAST_GAIN_OF_TWO_WORKERS,
    },
    { name: 'Their results are identical', value: same ? 'yes' : 'no', target: 'yes', ok: same },
    { name: '100,000 plain games of 10 cards', value: `${plainMilliseconds.toFixed(0)} ms` },
  );

  for (const [place, pattern] of [EXACT_PATTERNS[0], ...EXACT_PATTERNS].entries()) {
    const time = await page.evaluate(forecastTime, { glue, balls: 75, pattern, cards: 1000 });
    rows.push({
      name: `Exact odds, ${pattern}, room of 1000${place === 0 ? ', first call' : ''}`,
      value: `${time.toFixed(1)} ms`,
      target: 'no longer than the plain games',
      ok: time <= plainMilliseconds,
    });
  }
  for (const cards of [600, 1_000_000]) {
    const time = await page.evaluate(forecastTime, { glue, balls: 90, pattern: 'line', cards });
    rows.push({
      name: `Simulated odds, 90-ball line, room of ${cards}`,
      value: `${time.toFixed(0)} ms`,
    });
  }
  for (const cards of [240, 1_000_000]) {
    const { time, trials } = await page.evaluate(chancesTime, { glue, cards });
    const value = `${time.toFixed(0)} ms for ${trials} trials`;
    rows.push({ name: `Chances from here, 75-ball line, hall of ${cards}`, value });
  }
  return rows;
}

/**
 * Runs in the page, for a new game in which ten holders have equal runs of cards.
 * @param {{glue: string, cards: number}} hall
 * @returns {Promise<{time: number, trials: number}>}
 */
async function chancesTime({ glue, cards }) {
  const { Odds } = await import(glue);
  const each = cards / 10;
  const ranges = Array.from({ length: 10 }, (_, n) => [n * each + 1, (n + 1) * each, n]);
  const position = { goal: Odds.room(75, 'line', cards).goal, covered: [], ranges, faces: [] };
  const start = performance.now();
  const { trials } = Odds.chances(position);
  return { time: performance.now() - start, trials };
}
