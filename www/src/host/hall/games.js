// The games that a new hall can be opened for.

import { state } from '../state.js';
import { ask } from './questions.js';

/** @typedef {{ title: string, about: string, balls: number, command: import('#engine').Press, isPlayed: boolean }} Game */

/** @type {Record<string, string>} */
const ABOUT = {
  Tambola: 'Six prizes at once',
  'French loto': 'Quine to carton plein',
  'Italian tombola': 'Ambo to tombola',
};

/** The four number games, and then the other ways to play 90-ball. @returns {Promise<Game[]>} */
export async function games() {
  const [usual, ...others] = await ask('starts');
  /** @type {(balls: number, about: string) => Game} */
  const numbers = (balls, about) => {
    const title = `${balls}-ball`;
    return { title, about, balls, command: { newHall: { balls } }, isPlayed: title === state.desk.room.deck };
  };
  return [
    numbers(75, '5 by 5, American'),
    { ...numbers(90, 'Tickets, British'), command: usual.press, isPlayed: usual.is_played },
    numbers(80, '4 by 4'),
    numbers(30, '3 by 3, fast'),
    ...others.map(({ title, text, press, is_played }) => ({
      title,
      about: ABOUT[title] ?? text,
      balls: 90,
      command: press,
      isPlayed: is_played,
    })),
  ];
}

/** @param {number} balls */
export async function gameWith(balls) {
  const all = await games();
  return all.find((game) => game.balls === balls) ?? all[0];
}
