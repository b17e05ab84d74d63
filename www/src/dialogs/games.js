// Planning a whole evening at once: a row for each game. Stages and jackpots are added to each afterwards.

import { html } from 'lit-html';
import { line, quoted, word } from '../engine/lines.js';
import { ask, knowing } from '../hall/questions.js';
import { message } from '../language/words.js';
import { selectField, submit, textField } from '../parts/form.js';
import { counted } from '../parts/words.js';
import { redraw, state, update } from '../state.js';
import { openDialog, pressAndClose } from './dialog.js';
import { deckField, usualAmong } from './game-deck.js';
import { prizeWord } from './rules.js';

const USUAL = 6;

/** @typedef {{ name: string, deck: string, pattern: string, prize: string }} Row */

/** @param {string} deck */
const usualPattern = (deck) => usualAmong(ask('patterns', '', deck));

/** @param {string[]} names */
const lowered = (names) => names.map((name) => name.trim().toLowerCase());

export const planGames = () => knowing(openPlanner);

function openPlanner() {
  const planned = ask('programme').map(({ name }) => name);
  /** @type {Row[]} */
  const rows = [];
  const form = { price: '' };

  /** A game is named after its sheet's colour, as in most halls, until the host names it. @param {number} place */
  function nameOf(place) {
    const colours = ask('colours').map((id) => message(id, {}, state.desk.room.language));
    const turn = planned.length + place;
    const name = `${colours[turn % colours.length]}${turn < colours.length ? '' : ` ${1 + Math.floor(turn / colours.length)}`}`;
    return rows[place].name.trim() || name;
  }

  function addRow() {
    const { deck = state.desk.rules.deck } = rows.at(-1) ?? {};
    rows.push({ name: '', deck, pattern: usualPattern(deck), prize: '' });
    redraw();
  }
  while (rows.length < USUAL) addRow();

  async function save() {
    const names = lowered([...planned, ...rows.map((_, place) => nameOf(place))]);
    const twice = names.find((name, place) => names.indexOf(name) < place);
    if (twice) return update({ notice: { ok: false, text: `Two games are named “${twice}”.` } });
    const lines = rows.map(({ deck, pattern, prize }, place) =>
      line(
        'plan',
        quoted(nameOf(place)),
        `deck ${word(deck)} pattern ${word(pattern)}`,
        prize.trim() && `prize ${prizeWord(prize)}`,
      ),
    );
    const price = form.price.trim() && `set price book ${prizeWord(form.price)}`;
    // All are read first, so that a slip in the last row does not leave the others planned.
    const refused = [...lines, price].flatMap((one) => (one && ask('fault', one)) || []);
    if (refused.length > 0) return update({ notice: { ok: false, text: refused[0] } });
    if (await pressAndClose(...lines, price))
      update({ notice: { ok: true, text: `Planned ${counted(rows.length, 'game')}.` } });
  }

  /** @type {(row: Row, place: number) => unknown} */
  function fields(row, place) {
    const remove = () => {
      rows.splice(place, 1);
      redraw();
    };
    /** @param {string} deck */
    const setDeck = (deck) => Object.assign(row, { deck, pattern: usualPattern(deck) });
    return html`<fieldset class="row">
      <legend>Game ${planned.length + place + 1}</legend>
      ${textField('Name', row, 'name', { hint: nameOf(place) })}
      ${deckField(row.deck, setDeck)}
      ${selectField(
        'Pattern',
        row.pattern,
        ask('patterns', '', row.deck).map(({ name, title }) => [name, title]),
        (pattern) => Object.assign(row, { pattern }),
      )}
      ${textField('Prize', row, 'prize', { hint: '25, 50%, A hamper' })}
      <button type="button" class="quiet" aria-label="Remove game ${planned.length + place + 1}" ?disabled=${rows.length === 1} @click=${remove}>✕</button>
    </fieldset>`;
  }

  const body = () => html`
    <form class="stack planned-games" @submit=${submit(save)}>
      ${rows.map(fields)}
      <div class="row apart">
        <button type="button" @click=${() => knowing(addRow)}>Add a game</button>
        ${textField('Price of a book', form, 'price', { hint: 'If you sell books', numeric: true, lettered: true })}
        <button class="primary">Save</button>
      </div>
    </form>`;
  openDialog({ title: 'Plan several games', body, wide: true });
}
