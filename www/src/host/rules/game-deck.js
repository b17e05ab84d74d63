// The deck of a game in the form of its rules, and the ready-made games for it.

import { html, nothing } from 'lit-html';
import { isList } from '../../parts/decks.js';
import { selectField } from '../../parts/form.js';
import { say } from '../../platform/language/say.js';
import { openDeckEditor } from '../decks/editor.js';
import { ask, askThen } from '../hall/questions.js';

/** @import { DeckChoice, PatternView, RulesForm, StartView } from '#engine' */

/** @type {(decks: DeckChoice[], rules: RulesForm) => DeckChoice} */
export const chosenDeck = (decks, rules) => decks.find(({ name }) => name === rules.deck) ?? decks[0];

/** The first that is not the host's own. @param {PatternView[]} patterns */
export const usualAmong = (patterns) => patterns.find(({ own }) => !own)?.name ?? '';

/**
 * For a menu. Loto's and tombola's own patterns have the usual ones' titles in their own languages, so of
 * two alike it shows the one of the chosen pattern's kind. A loto then stays a loto.
 * @type {(patterns: PatternView[], chosen: string) => [string, string][]}
 */
export function patternChoices(patterns, chosen) {
  const current = patterns.find(({ name }) => name === chosen);
  /** @param {string} title */
  const shown = (title) => {
    if (title === current?.title) return current;
    const alike = patterns.filter((pattern) => pattern.title === title && !pattern.own);
    return alike.find(({ is_shouted }) => is_shouted === current?.is_shouted) ?? alike[0];
  };
  return patterns
    .filter((one) => one.own || one === shown(one.title))
    .map(({ name, title }) => [name, title]);
}

/** @type {(decks: DeckChoice[], deck: string, choose: (deck: string) => unknown) => unknown} */
const deckField = (decks, deck, choose) =>
  selectField(
    say('rules-deck'),
    deck,
    decks.map(({ name, title }) => [name, title]),
    choose,
  );

/**
 * Stages keep their prizes, and their patterns where the deck has those too.
 * @param {RulesForm} rules
 * @param {string} deck
 */
const changeDeck = (rules, deck) =>
  askThen(
    () => ask('patterns', { search: '', deck }),
    (patterns) => {
      for (const stage of rules.stages)
        if (!patterns.some(({ name }) => name === stage.pattern)) stage.pattern = usualAmong(patterns);
      Object.assign(rules, { deck, only: '', wild: '' });
    },
  );

/**
 * @param {RulesForm} rules
 * @param {{ decks: DeckChoice[], starts: StartView[] }} choices
 * @param {() => void} reopen Brings the form back.
 */
export function deckFields(rules, { decks, starts: all }, reopen) {
  const starts = all.filter((start) => start.rules.deck === rules.deck && start.rules.stages.length > 1);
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
      back: reopen,
      async onSave(saved) {
        await changeDeck(rules, saved);
        reopen();
      },
    });
  return html`
    <div class="row">
      ${deckField(decks, rules.deck, (deck) => changeDeck(rules, deck))}
      ${starts.length > 0 ? selectField(say('rules-ready-made'), '', [['', say('rules-choose-ready-made')], ...starts.map(({ title }) => /** @type {[string, string]} */ ([title, title]))], start) : nothing}
      ${isList(chosenDeck(decks, rules).shape) ? html`<button type="button" @click=${editDeck(rules.deck)}>${say('rules-edit-deck')}</button>` : nothing}
      <button type="button" @click=${editDeck()}>${say('rules-new-deck')}</button>
    </div>`;
}
