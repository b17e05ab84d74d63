// This device as a spare: it keeps a copy of another's hall, and leaves its own alone until it takes over.

import { stayAwake } from '../../platform/awake.js';
import { redraw } from '../../platform/drawing.js';
import { say } from '../../platform/language/say.js';
import { bytesOf } from '../../platform/media/blob.js';
import { noteMedia, storeMedia } from '../../platform/media/store.js';
import { keepTheRest } from '../../platform/offline/updates.js';
import { CrewLink } from '../../platform/relay/crew.js';
import { copiedText, copyHead, storeCopy } from '../../platform/storage/copy.js';
import { whyNotStored } from '../../platform/storage/database.js';
import { goTo } from '../controls/address.js';
import { afterEachTurn, keepAside } from '../hall/hall.js';
import { whenRoleChanges } from '../hall/tabs.js';
import { state, update } from '../state.js';
import { addNews } from './news.js';

/** @import { LetterView, Piece } from '#engine' */
/** @import { CopyHead } from '../../platform/storage/copy.js' */
/** @import { FromThePage } from '../sharing/helpers.js' */

const LINK = '#spare.';
const NOTHING = { text: { bytes: 0, mark: 0 }, pictures: 0, bytes: 0 };

export const spare = {
  /** As it is stored. @type {CopyHead | undefined} */
  head: undefined,
  /** @type {CrewLink | undefined} */
  link: undefined,
  /** Whether the desk's last letter had nothing to add. */
  isUpToDate: false,
  /** Why the copy is not being stored. @type {string | undefined} */
  unsaved: undefined,
};

/** What has come of the next picture. @type {Uint8Array<ArrayBuffer>[]} */
let slices = [];
/** One letter is stored before the next is read. @type {Promise<unknown>} */
let reading = Promise.resolve();

const asked = () => ({
  ...(spare.head?.copied ?? NOTHING),
  bytes: slices.reduce((sum, { length }) => sum + length, 0),
});

/** @type {(head: CopyHead, piece?: Piece) => Promise<void>} */
async function store(head, piece) {
  await storeCopy(head, { text: piece?.text, isAfresh: piece?.is_afresh });
  spare.head = head;
}

/** Tells whether the picture is whole. @type {(id: string, slice: NonNullable<FromThePage['slice']>) => Promise<boolean>} */
async function takeSlice(id, { base64, mime, isLast }) {
  slices.push(bytesOf(base64));
  if (!isLast) return false;
  const bytes = new Uint8Array(await new Blob(slices.splice(0)).arrayBuffer());
  if (bytes.length > 0 && (await noteMedia({ id, mime, bytes }))) await storeMedia([id]);
  return true;
}

/** The desk has another history, so this copy may have what is nowhere else. @param {string} summary */
async function putOldCopyAside(summary) {
  const text = (await copiedText()).join('');
  await keepAside(say('old-copy-title'), summary, [text.slice(0, text.lastIndexOf('\n') + 1)]);
  addNews(say('old-copy-kept'));
}

/** @param {LetterView & FromThePage} letter */
async function read({ seat, helper, slice }) {
  if (seat === 'removed') return stopBeingSpare().then(() => addNews(say('spare-was-removed')));
  const [piece, head] = [helper?.job.role === 'spare' && helper.job.piece, spare.head];
  if (!head || !helper) return;
  if (!piece || JSON.stringify(piece.after) !== JSON.stringify(asked())) return spare.link?.ask();
  spare.isUpToDate = piece.is_all;
  if (!piece.text && !piece.picture && piece.helper === head.helper) return;
  if (piece.is_afresh && head.summary) await putOldCopyAside(head.summary);
  if (piece.is_afresh) slices = [];
  const isWhole = piece.picture && slice && (await takeSlice(piece.picture, slice));
  const pictures = piece.is_afresh ? 0 : head.copied.pictures + Number(Boolean(isWhole));
  const summary = piece.is_last ? piece.summary : piece.is_afresh ? undefined : head.summary;
  const copied = { text: piece.to, pictures, bytes: 0 };
  await store({ link: head.link, copied, helper: piece.helper, summary, at: Date.now() }, piece);
  spare.link?.ask();
}

/** @param {() => Promise<unknown>} work */
function inOrder(work) {
  reading = reading
    .then(work)
    .then(
      () => undefined,
      (error) => whyNotStored(error),
    )
    .then((unsaved) => Object.assign(spare, { unsaved }))
    .finally(redraw);
  return reading;
}

/** Resolves once all that has come is stored. */
export const whenCopied = () => reading;

/** A tab that only follows leaves it to the other. */
function connect() {
  spare.link?.close();
  update({ isSpare: Boolean(spare.head) });
  spare.link = undefined;
  if (!spare.head || state.isFollowing) return;
  stayAwake(true);
  // It may have to carry on with no site.
  keepTheRest();
  spare.link = new CrewLink(spare.head.link, {
    asking: () => ({ copied: asked() }),
    read: (letter) => inOrder(() => read(letter)),
    move: (link) => inOrder(() => follow(link)),
  });
}

/** Any copy that it has stays, until the desk says that it is of another history. @param {string} link */
async function follow(link) {
  spare.head = { copied: NOTHING, helper: 0, ...spare.head, link };
  connect();
  await store(spare.head);
}

export async function stopBeingSpare() {
  spare.head = undefined;
  connect();
  await storeCopy(undefined);
}

/** The link's pass leaves the address, and the browser's history. */
function takeLink() {
  if (!location.hash.startsWith(LINK)) return undefined;
  const link = location.hash.slice(LINK.length);
  history.replaceState(null, '', '#spare');
  return inOrder(() => follow(link));
}

/** Comes before the address is first read. */
export async function startSpare() {
  spare.head = await copyHead().catch(() => undefined);
  connect();
  await takeLink();
  addEventListener('popstate', takeLink);
  whenRoleChanges(() => inOrder(async () => Object.assign(spare, { head: await copyHead() }) && connect()));
  afterEachTurn(({ outcome }) => {
    if (!spare.head || !outcome?.replaced || !state.desk.live) return;
    spare.link?.close();
    goTo('desk');
    // Where the hall could not be stored, the copy is all that a reload would find.
    if (state.unsaved) update({ isSpare: false });
    else inOrder(stopBeingSpare);
  });
}
