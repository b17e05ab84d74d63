// Who has won lately, for the room's screen and for phones.
import { listed, message, worded } from '../platform/language/words.js';

/** @import { Phrase, RoomView } from '#engine' */

/** @type {(who: Phrase[], count: number) => string} */
function winnersNamed(who, count) {
  const [names, more] = [who.map((one) => worded(one)), count - who.length];
  return more > 0
    ? message('winners-and-more', { names: names.join(', '), count: more })
    : message('winners-named', { names: listed(names) });
}

/** `Bingo! Ann (card 7) · Any line`, and the game where that has ended. @param {RoomView['news'][number]} win */
export const newsLine = ({ ended, pattern, who, count }) =>
  [winnersNamed(who, count), worded(pattern), ended && message('game', { number: ended })]
    .filter(Boolean)
    .join(' · ');
