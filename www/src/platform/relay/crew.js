// A helper's or a spare's connection to its desk.
import { redraw } from '../drawing.js';
import { storedItem } from '../storage/web-storage.js';
import { findRelay, freshSecret, onWaking, startRelay } from './relay.js';
import { SILENCE } from './timing.js';

/** @import { Help, LetterView } from '#engine' */
/** @import { GuestNews, Known } from './guest.js' */
/** @typedef {Omit<Help, 'pass'>} Asked */

export class CrewLink {
  /** Since this page was loaded, since a helper must act on nothing older. @type {LetterView | undefined} */
  letter;
  /** Why its link opens nothing. @type {string | undefined} */
  refusal;
  /** Whether the link cannot be read, or the page's files have not come. */
  isBroken = false;
  /** Whether the relay is out of reach. */
  isCut = false;
  answeredAt = Number.NEGATIVE_INFINITY;
  /** What the link holds. @type {import('#live').InvitationView | undefined} */
  invitation;
  /** @type {Known} */
  #known = {};
  #isOpen = false;
  #keep = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #expiry;
  #owner;
  #worker = startRelay(
    (news) => this.#hear(news),
    () => this.#break(),
  );

  /**
   * @param {string} fragment
   * @param {object} owner
   * @param {() => Asked} owner.asking What it has to ask now.
   * @param {(letter: LetterView) => void} owner.read
   * @param {() => void} [owner.lose] Hears that the desk no longer answers.
   * @param {(fragment: string) => void} owner.move Hears of the room's new link.
   */
  constructor(fragment, owner) {
    this.#owner = owner;
    this.#open(fragment);
  }

  get view() {
    const view = this.#known.view?.view;
    return view && 'room' in view ? view : undefined;
  }

  get isClosed() {
    return Boolean(this.#known.view) && !this.view;
  }

  /** Whether the desk has answered lately. */
  get isConnected() {
    return !this.isCut && !this.isClosed && performance.now() - this.answeredAt < SILENCE;
  }

  #break() {
    this.isBroken = true;
    redraw();
  }

  /** @param {string} fragment */
  async #open(fragment) {
    this.invitation = await this.#worker.order('read', { text: fragment });
    if (!this.invitation?.pass) return this.#break();
    const { code, pass } = this.invitation;
    /** @type {ReturnType<typeof storedItem<{ secret: string, room: string, known: Known }>>} */
    const kept = storedItem('localStorage', `crew ${pass}`);
    const [room, { secret = freshSecret(), ...old } = {}] = [`${code} ${VERSION}`, kept.get()];
    this.#known = 'room' in old && old.room === room ? old.known : {};
    this.#keep = () => kept.set({ secret, room, known: this.#known });
    this.#keep();
    const relay = await findRelay(this.invitation.relay, () =>
      this.#hear({ health: { why: 'relay-is-not-found' } }),
    );
    this.#worker.order('guest', { code, relay, secret, help: { pass }, ...this.#known });
    this.#isOpen = true;
    this.ask();
    onWaking(() => this.#worker.order('wake'));
  }

  /** @param {GuestNews} news */
  #hear({ view, proof, letter, answer, health, moved }) {
    const { invitation } = this;
    if (moved && invitation) return this.#owner.move(invitation.fragment.replace(invitation.code, moved));
    if (health) this.isCut = Boolean(health.why);
    if (view) {
      Object.assign(this.#known, { view, proof });
      this.#keep();
    }
    if (answer) {
      [this.answeredAt, this.refusal] = [performance.now(), /** @type {string | undefined} */ (answer.note)];
      clearTimeout(this.#expiry);
      this.#expiry = setTimeout(() => this.#hear({}), SILENCE + 50);
    }
    if (letter) {
      this.letter = letter.letter;
      this.#owner.read(letter.letter);
    }
    if (!this.isConnected) this.#owner.lose?.();
    redraw();
  }

  /** It is sent until it is answered, or another takes its place. */
  ask() {
    const pass = this.#isOpen && this.invitation?.pass;
    if (pass) this.#worker.order('request', { help: { pass, ...this.#owner.asking() } });
  }

  close() {
    this.#worker.stop();
  }
}
