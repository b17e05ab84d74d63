// Which seat this device takes in a room. It has one of its own, and may also open another player's link.
import { storedItem } from '../../platform/storage/web-storage.js';

/** @type {(name: string) => ReturnType<typeof storedItem<any>>} */
const item = (name) => storedItem('localStorage', name);

/** The pass of the link by which it first had a seat, if that was a player's own. @param {string} code */
export const ownPass = (code) => /** @type {ReturnType<typeof storedItem<string>>} */ (item(`pass ${code}`));

/** The name under which a seat's things are stored. @type {(code: string, pass?: string) => string} */
export const seatName = (code, pass) => `${code} ${pass ?? 'player'}`;

/** Whether the host knows this device in a room, if only as one that waits or was removed. @param {string} code */
export function hasOwnSeat(code) {
  const seat = item(`room ${seatName(code, ownPass(code).get())}`).get()?.letter?.letter.seat;
  return seat !== undefined && seat !== 'stranger';
}

/**
 * Takes a seat's key and daubs to the room's new link, and gives the pass under which they are kept there.
 * @type {(from: string, to: string, pass?: string) => string | undefined}
 */
export function moveSeat(from, to, pass) {
  const kept = pass === ownPass(from).get() ? undefined : pass;
  for (const thing of ['phone', 'daubs']) {
    const moved = item(`${thing} ${seatName(to, kept)}`);
    if (moved.get() === undefined) moved.set(item(`${thing} ${seatName(from, pass)}`).get());
  }
  return kept;
}
