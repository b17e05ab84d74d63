// The page's places, by job. A place's screens are its tabs, and each screen's name is its address.

export const PLACES = [
  { title: 'Call', screens: [{ name: 'desk', title: 'Desk' }] },
  {
    title: 'Players',
    more: ' and cards',
    screens: [
      { name: 'cards', title: 'In play' },
      { name: 'import', title: 'Import' },
      { name: 'print', title: 'Print' },
      { name: 'door', title: 'Door' },
      { name: 'phones', title: 'Phones' },
    ],
  },
  {
    title: 'Evening',
    screens: [
      { name: 'evening', title: 'Games' },
      { name: 'show', title: 'Break and raffle' },
      { name: 'takings', title: 'Takings' },
    ],
  },
  {
    title: 'Odds',
    screens: [
      { name: 'odds', title: 'A room' },
      { name: 'card', title: 'One card' },
    ],
  },
  { title: 'Hall', screens: [{ name: 'hall', title: 'Hall' }] },
];

export const SCREENS = PLACES.flatMap((place) => place.screens.map((screen) => ({ ...screen, place })));

/** @param {string} name */
export const screenNamed = (name) => SCREENS.find((screen) => screen.name === name) ?? SCREENS[0];

/** `Print`, or `Odds` for the first screen of that place. @param {(typeof SCREENS)[number]} screen */
export const titleOf = ({ name, title, place }) =>
  name === place.screens[0].name ? place.title + (place.more ?? '') : title;
