// Planning a whole evening at once: a row for each game. Stages and jackpots are added to each afterwards.

import { html } from 'lit-html';
import { selectField, submit, textField } from '../../parts/form.js';
import { counted } from '../../parts/words.js';
import { redraw } from '../../platform/drawing.js';
import { message } from '../../platform/language/words.js';
import { openDialog, pressAndClose } from '../controls/dialog.js';
import { ask, askThen } from '../hall/questions.js';
import { deckField, usualAmong } from '../rules/game-deck.js';
import { newStage } from '../rules/rules.js';
import { state, update } from '../state.js';

const USUAL = 6;

/** @typedef {{ name: string, deck: string, pattern: string, prize: string }} Row */

/** @param {string} deck */
const patternsOf = (deck) => ask('patterns', { search: '', deck });

/** @param {string[]} names */
const lowered = (names) => names.map((name) => name.trim().toLowerCase());

export async function planGames() {
  const [programme, inks, decks] = await Promise.all([ask('programme'), ask('colours'), ask('decks')]);
  const planned = programme.map(({ name }) => name);
  /** @type {Row[]} */
  const rows = [];
  const form = { price: '' };

  /** A game is named after its sheet's colour, as in most halls, until the host names it. @param {number} place */
  function nameOf(place) {
    const colours = inks.map((id) => message(id, {}, state.desk.room.language));
    const turn = planned.length + place;
    const name = `${colours[turn % colours.length]}${turn < colours.length ? '' : ` ${1 + Math.floor(turn / colours.length)}`}`;
    return rows[place].name.trim() || name;
  }

  /** @param {number} count */
  function addRows(count) {
    const deckOfNext = () => rows.at(-1)?.deck ?? state.desk.rules.deck;
    return askThen(
      () => patternsOf(deckOfNext()),
      (patterns) => {
        const row = { name: '', deck: deckOfNext(), pattern: usualAmong(patterns), prize: '' };
        rows.push(...Array.from({ length: count }, () => ({ ...row })));
        redraw();
      },
    );
  }

  /** The commands, and why the first that cannot be sent cannot. */
  async function commands() {
    const names = lowered([...planned, ...rows.map((_, place) => nameOf(place))]);
    const twice = names.find((name, place) => names.indexOf(name) < place);
    if (twice) return { all: [], fault: `Two games are named “${twice}”.` };
    const plans = rows.map(({ deck, pattern, prize }, place) => ({
      plan: {
        name: nameOf(place),
        rules: { deck, stages: [{ ...newStage(pattern), prize }], wild: '', only: '' },
      },
    }));
    const all = [...plans, ...(form.price.trim() ? [{ set: { bookPrice: form.price } }] : [])];
    // All are read first, so that a slip in the last row does not leave the others planned.
    const faults = await Promise.all(all.map((one) => ask('fault', one)));
    return { all, fault: faults.find(Boolean) };
  }

  const save = () =>
    askThen(commands, async ({ all, fault }) => {
      if (fault) return update({ notice: { ok: false, text: fault } });
      if (await pressAndClose(...all))
        update({ notice: { ok: true, text: `Planned ${counted(rows.length, 'game')}.` } });
    });

  /** @type {(row: Row, place: number, patterns: import('#engine').PatternView[]) => unknown} */
  function fields(row, place, patterns) {
    const remove = () => {
      rows.splice(place, 1);
      redraw();
    };
    /** @param {string} deck */
    const setDeck = (deck) =>
      askThen(
        () => patternsOf(deck),
        (found) => Object.assign(row, { deck, pattern: usualAmong(found) }),
      );
    return html`<fieldset class="row">
      <legend>Game ${planned.length + place + 1}</legend>
      ${textField('Name', row, 'name', { hint: nameOf(place) })}
      ${deckField(decks, row.deck, setDeck)}
      ${selectField(
        'Pattern',
        row.pattern,
        patterns.map(({ name, title }) => [name, title]),
        (pattern) => Object.assign(row, { pattern }),
      )}
      ${textField('Prize', row, 'prize', { hint: '25, 50%, A hamper' })}
      <button type="button" class="quiet" aria-label="Remove game ${planned.length + place + 1}" ?disabled=${rows.length === 1} @click=${remove}>✕</button>
    </fieldset>`;
  }

  const load = () => Promise.all(rows.map(({ deck }) => patternsOf(deck)));
  /** @param {Awaited<ReturnType<typeof load>>} patterns */
  const body = (patterns) => html`
    <form class="stack planned-games" @submit=${submit(save)}>
      ${rows.map((row, place) => fields(row, place, patterns[place]))}
      <div class="row apart">
        <button type="button" @click=${() => addRows(1)}>Add a game</button>
        ${textField('Price of a book', form, 'price', { hint: 'If you sell books', numeric: true, lettered: true })}
        <button class="primary">Save</button>
      </div>
    </form>`;
  await addRows(USUAL);
  openDialog({ title: 'Plan several games', load, body, wide: true });
}
