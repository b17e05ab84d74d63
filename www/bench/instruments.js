/** @import { Answer, Details, Name } from '../src/platform/engine/answer.js' */

/** Runs in the page, before it loads, and leaves these tools there as `bench`. */
export function instruments() {
  /** @type {import('#engine').Surroundings} */
  const surroundings = {
    hasFile: () => true,
    importMemory: () => '',
    kept: () => [],
    isFollowing: () => false,
    address: () => location.href,
    sharedAddress: () => undefined,
    now: () => '2026-01-01T00:00:00Z',
    localTime: (stamp) => stamp,
    day: () => '2027-01-01',
    spelt: (day) => day,
    entropy: () => new Uint8Array(Uint32Array.of(seeds++, 0, 0, 0, 0, 0, 0, 0).buffer),
    progress() {},
  };
  let [copies, seeds] = [0, 0];
  /** @type {typeof import('#engine')} */
  let glue;
  /** @type {typeof import('#odds')} */
  let odds;

  const tools = {
    /** Starts the engine and the odds afresh, apart from the page's own, and gives the engine's memory. */
    async load() {
      /** @param {string} name */
      const fresh = (name) => import(new URL(`${name}.js?${copies++}`, location.href).href);
      [glue, odds] = await Promise.all([fresh('engine'), fresh('odds')]);
      await odds.default();
      return (await glue.default()).memory;
    },
    engine(journal = '') {
      const engine = new glue.Engine(surroundings);
      /** @type {<N extends Name>(name: N, ...details: Details<N>) => Answer<N>} */
      const ask = (name, ...details) =>
        Reflect.get(engine.answer(JSON.stringify({ [name]: details[0] ?? null })), name);
      ask('open', { journal, loose: '' });
      return { ask, run: (/** @type {string} */ line) => ask('run', { line }), free: () => engine.free() };
    },
    /** The job that the last of these lines starts. @param {string} journal @param {string[]} lines @returns {string} */
    job(journal, ...lines) {
      const engine = tools.engine(journal);
      const job = lines.flatMap((line) => engine.run(line).effects).find((one) => one.effect === 'job');
      engine.free();
      return `${job?.job.json}`;
    },
    /** @param {string} journal @param {string[]} lines @returns {import('#odds').Odds} */
    work: (journal, ...lines) => new odds.Odds(tools.job(journal, ...lines)),
    /** In milliseconds. @param {() => unknown} act */
    time(act) {
      const start = performance.now();
      act();
      return performance.now() - start;
    },
    /**
     * Types a line in the page, and waits for a reply that holds `awaited`.
     * @param {string} line
     * @returns {Promise<{ time: number, text: string }>}
     */
    type(line, awaited = '') {
      const field = /** @type {HTMLInputElement} */ (document.getElementById('command'));
      const log = /** @type {Element} */ (document.querySelector('[role=log]'));
      const start = performance.now();
      field.value = line;
      field.form?.requestSubmit();
      return new Promise((resolve) => {
        const watch = new MutationObserver(() => {
          const text = log.lastElementChild?.textContent ?? '';
          if (!text.includes(awaited)) return;
          watch.disconnect();
          resolve({ time: performance.now() - start, text });
        });
        watch.observe(log, { childList: true });
      });
    },
  };
  Object.assign(window, { bench: tools });
  return tools;
}

/** Runs in the engine's thread, before it starts, and leaves there its `memory`. */
export function engineInstruments() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (/** @type {any} */ module, /** @type {any} */ imports) => {
    /** @type {any} */
    const instance = await instantiate(module, imports);
    if (instance.exports.memory) Object.assign(self, { memory: instance.exports.memory });
    return instance;
  };
}

/** @param {import('@playwright/test').Page} page */
export const engineThread = (page) => page.workers().filter((worker) => worker.url().startsWith('blob:'))[0];
