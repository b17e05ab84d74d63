import { deskScreen } from './desk.js';
import { doorScreen } from './door.js';
import { eveningScreen } from './evening.js';
import { hallScreen } from './hall.js';
import { importScreen } from './import.js';
import { oddsScreen } from './odds.js';
import { oneCardScreen } from './one-card.js';
import { phonesScreen } from './phones.js';
import { playersScreen } from './players.js';
import { printScreen } from './print.js';
import { showScreen } from './show.js';
import { takingsScreen } from './takings.js';

/** By the names in `places.js`. @type {Record<string, import('../drawing.js').View<any>>} */
export const VIEWS = {
  desk: deskScreen,
  cards: playersScreen,
  import: importScreen,
  print: printScreen,
  phones: phonesScreen,
  door: doorScreen,
  evening: eveningScreen,
  show: showScreen,
  takings: takingsScreen,
  odds: oddsScreen,
  card: oneCardScreen,
  hall: hallScreen,
};
