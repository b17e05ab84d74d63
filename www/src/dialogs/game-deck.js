// The deck of a game in the form of its rules, and the ready-made games for it.

import { html, nothing } from 'lit-html';
import { openDeckEditor } from '../editor/dialog.js';
import { ask, knowing } from '../hall/questions.js';
import { isList } from '../parts/decks.js';
import { selectField } from '../parts/form.js';

/** @import { PatternView, RulesForm } from '#engine' */

/** @param {RulesForm} rules */
export const chosenDeck = (rules) => ask('decks').find(({ name }) => name === rules.deck) ?? ask('decks')[0];

/** The first that is not the host's own. @param {PatternView[]} patterns */
export const usualAmong = (patterns) => patterns.find(({ own }) => !own)?.name ?? '';

/** @type {(deck: string, choose: (deck: string) => unknown) => unknown} */
export const deckField = (deck, choose) =>
  selectField(
    'Deck',
    deck,
    ask('decks').map(({ name, title }) => [name, title]),
    choose,
  );

/**
 * Stages keep their prizes, and their patterns where the deck has those too.
 * @param {RulesForm} rules
 * @param {string} deck
 */
function changeDeck(rules, deck) {
  const patterns = ask('patterns', '', deck);
  for (const stage of rules.stages)
    if (!patterns.some(({ name }) => name === stage.pattern)) stage.pattern = usualAmong(patterns);
  Object.assign(rules, { deck, only: '', wild: '' });
}

/**
 * @param {RulesForm} rules
 * @param {() => void} reopen Brings the form back.
 */
export function deckFields(rules, reopen) {
  const starts = ask('starts').filter((start) => start.rules.deck === rules.deck);
  /** @param {string} title */
  const start = (title) => {
    const chosen = starts.find((one) => one.title === title);
    if (chosen) rules.stages = structuredClone(chosen.rules.stages);
    return false;
  };
  /** @param {string} [name] */
  const editDeck = (name) => () =>
    openDeckEditor({
      name,
      async onSave(saved) {
        await knowing(() => changeDeck(rules, saved));
        reopen();
      },
    });
  return html`
    <div class="row">
      ${deckField(rules.deck, (deck) => changeDeck(rules, deck))}
      ${starts.length > 0 ? selectField('Ready-made game', '', [['', 'Choose…'], ...starts.map(({ title }) => /** @type {[string, string]} */ ([title, title]))], start) : nothing}
      ${isList(chosenDeck(rules).shape) ? html`<button type="button" @click=${editDeck(rules.deck)}>Edit the deck</button>` : nothing}
      <button type="button" @click=${editDeck()}>New deck</button>
    </div>`;
}
