// A helper's dealings with the desk. One deed is on its way at a time, and none is done until the desk says so.

import { redraw } from '../platform/drawing.js';
import { say } from '../platform/language/say.js';
import { CrewLink } from '../platform/relay/crew.js';
import { storedItem } from '../platform/storage/web-storage.js';

/** @import { Deed, Does, LetterView, Outcome } from '#engine' */

/** Milliseconds for which a door remembers a sale, in case a later desk lacks it. */
const REMEMBERED = 24 * 3_600_000;

/**
 * @typedef {object} Kept It outlasts a reload.
 * @property {Deed} [pending]
 * @property {Deed[]} confirmed A door's, the earliest first.
 */

/** @type {Kept} */
let kept = { confirmed: [] };
/** @type {ReturnType<typeof storedItem<Kept>> | undefined} */
let stored;
/** @type {((isDone: boolean) => void) | undefined} */
let onOutcome;

export const desk = {
  link: /** @type {CrewLink} */ (/** @type {unknown} */ (undefined)),
  /** What it looks for, or at. */
  look: '',
  /** What a door is about to sell. @type {import('#engine').Basket | undefined} */
  basket: undefined,
  /** What came of the last deed. @type {Outcome | undefined} */
  outcome: undefined,
};

const told = () => desk.link.letter?.helper;

/** The desk's answer for the basket as it is now. */
export function quoted() {
  const job = told()?.job;
  const [basket, quote] = (job?.role === 'door' && job.quote) || [];
  const isIt = basket?.numbers === desk.basket?.numbers && basket?.sheets === desk.basket?.sheets;
  return isIt ? quote : undefined;
}

/** What the desk lacks goes before anything new. @returns {Deed | undefined} */
function nextDeed() {
  const place = kept.confirmed.findIndex(({ id }) => id > (told()?.stored ?? id));
  if (place >= 0) return { ...kept.confirmed[place], again: true, after: kept.confirmed[place - 1]?.id };
  return kept.pending && { ...kept.pending, after: kept.confirmed.at(-1)?.id };
}

/** @param {Kept} next */
function keep(next) {
  kept = next;
  stored?.set(next);
}

/** @param {LetterView} letter */
function read({ helper }) {
  const outcome = helper?.outcome;
  if (outcome && outcome.id === kept.pending?.id) {
    const isSale = outcome.ok && helper.job.role === 'door';
    keep({ confirmed: isSale ? [...kept.confirmed, kept.pending] : kept.confirmed });
    desk.outcome = outcome;
    onOutcome?.(outcome.ok);
  } else if (outcome?.ok === false && kept.confirmed.some(({ id }) => id === outcome.id)) {
    keep({ ...kept, confirmed: kept.confirmed.filter(({ id }) => id !== outcome.id) });
    desk.outcome = { ...outcome, text: `${say('earlier-sale-lost')} ${outcome.text}` };
  }
  // A desk that has just started knows nothing of what it was asked before.
  if (helper && (isWaiting() || helper.look !== desk.look || (desk.basket && !quoted()))) askSoon();
}

/** Milliseconds before it asks again after an answer that left something open. */
const PAUSE = 150;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function askSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => desk.link.ask(), PAUSE);
}

/** @param {string} fragment */
export function reachDesk(fragment) {
  desk.link = new CrewLink(fragment, {
    asking() {
      if (!stored) {
        stored = storedItem('localStorage', `deeds ${desk.link.invitation?.pass}`);
        const { pending, confirmed = [] } = stored.get() ?? {};
        keep({ pending, confirmed: confirmed.filter(({ id }) => Date.now() - id < REMEMBERED) });
      }
      return { look: desk.look, basket: desk.basket, deed: nextDeed() };
    },
    read,
    // An old tick could be taken for the next buyer's.
    lose() {
      if (desk.outcome?.ok) desk.outcome = undefined;
    },
    move: (moved) => location.replace(`#${moved}`),
  });
}

export const isWaiting = () => nextDeed() !== undefined;

export const canAct = () => desk.link.isConnected && !isWaiting();

/** @param {string} look */
export function lookAt(look) {
  Object.assign(desk, { look, outcome: undefined });
  desk.link.ask();
  redraw();
}

/** @param {typeof desk.basket} basket */
export function askAbout(basket) {
  desk.basket = basket;
  askSoon();
}

/** Resolves with whether the desk has done it. @param {Does} does */
export function act(does) {
  const helper = told();
  if (!helper || !canAct()) return Promise.resolve(false);
  const id = Math.max(Date.now(), helper.stored + 1, (helper.outcome?.id ?? 0) + 1);
  keep({ ...kept, pending: { id, saw: helper.moment, during: helper.during, does } });
  desk.outcome = undefined;
  desk.link.ask();
  redraw();
  return new Promise((resolve) => {
    onOutcome = resolve;
  });
}
