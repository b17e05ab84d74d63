import { deskScreen } from './desk.js';
import { eveningScreen } from './evening.js';
import { hallScreen } from './hall.js';
import { importScreen } from './import.js';
import { oddsScreen } from './odds.js';
import { oneCardScreen } from './one-card.js';
import { phonesScreen } from './phones.js';
import { playersScreen } from './players.js';
import { printScreen } from './print.js';

export const SCREENS = [
  { name: 'desk', title: 'Desk', view: deskScreen },
  { name: 'cards', title: 'Players', view: playersScreen },
  { name: 'import', title: 'Import', view: importScreen },
  { name: 'print', title: 'Print', view: printScreen },
  { name: 'phones', title: 'Phones', view: phonesScreen },
  { name: 'evening', title: 'Evening', view: eveningScreen },
  { name: 'odds', title: 'Odds', view: oddsScreen },
  { name: 'card', title: 'One card', view: oneCardScreen },
  { name: 'hall', title: 'Hall', view: hallScreen },
];
