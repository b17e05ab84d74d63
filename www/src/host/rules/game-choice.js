// "Which game?": the number games, the ready decks, and the host's own.

import { html, nothing } from 'lit-html';
import { isList } from '../../parts/decks.js';
import { question, tile } from '../../parts/form.js';
import { say } from '../../platform/language/say.js';
import { endGame } from '../caller/actions.js';
import { goTo } from '../controls/address.js';
import { defineReady, openDeckEditor } from '../decks/editor.js';
import { readyDecks, readyTiles } from '../decks/ready.js';
import { press } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';
import { usualAmong } from './game-deck.js';
import { newStage } from './rules.js';

/** @import { Press, RulesForm } from '#engine' */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} about
 * @property {boolean} isPlayed
 * @property {() => Promise<RulesForm>} rules
 * @property {Press} [opening] Opens an empty hall for it.
 */

/** @type {(deck: string) => Promise<RulesForm>} */
async function rulesFor(deck) {
  const stage = newStage(usualAmong(await ask('patterns', { search: '', deck })));
  const no_caller = readyDecks().find(({ name }) => name === deck)?.marking;
  return { deck, stages: [stage], wild: '', only: '', no_caller };
}

/** @returns {Promise<Game[]>} */
export async function loadGames() {
  const [starts, decks] = await Promise.all([ask('starts'), ask('decks')]);
  const lists = decks.filter(({ shape }) => isList(shape));
  // With stages of the host's own, the game is the usual one for its balls.
  const isCustom = !starts.some(({ is_played }) => is_played);
  return [
    ...starts.map(({ title, about, rules, press: opening, is_played }) => ({
      title,
      about,
      opening,
      isPlayed: is_played || (isCustom && rules.deck === state.desk.rules.deck),
      rules: async () => structuredClone(rules),
    })),
    ...lists.map(({ name }) => ({
      title: name,
      about: say('game-own-about'),
      isPlayed: name === state.desk.rules.deck,
      rules: () => rulesFor(name),
    })),
  ];
}

/** @type {(games: Game[], chosen: Game | undefined, choose: (game: Game) => unknown, more?: unknown) => unknown} */
export const gameQuestion = (games, chosen, choose, more) =>
  question(say('which-game'), [
    games.map((game) => tile(game.title, game.about, game === chosen, () => choose(game))),
    more,
  ]);

/** Two games can have the same rules, so this tells which the host meant. */
let lastChosen = '';
/** A ready deck takes a moment to make, and a second press must not make it again. */
let isChoosing = false;

/** @param {Game[]} games */
export const gameOnTheDesk = (games) =>
  games.find(({ title, isPlayed }) => isPlayed && title === lastChosen) ??
  games.find(({ isPlayed }) => isPlayed);

/** Players stay. A game that has begun ends only if the host says so. @type {(game: Omit<Game, 'about' | 'isPlayed'>, prepare?: () => Promise<boolean>) => Promise<unknown>} */
async function play({ title, opening, rules }, prepare) {
  if (isChoosing) return;
  [lastChosen, isChoosing] = [title, true];
  try {
    if (opening && state.desk.is_untouched) return await press(opening);
    if (!prepare || (await prepare())) await endGame({ newGame: await rules() });
  } finally {
    isChoosing = false;
  }
}

/** @param {string} name One of the hall's own decks. */
export function playDeck(name) {
  goTo('desk');
  if (name !== state.desk.rules.deck) play({ title: name, rules: () => rulesFor(name) });
}

/** Opens the editor, and makes what is saved the game on the desk. @type {(then?: () => void, back?: () => void) => Promise<void>} */
export const makeDeckThen = (then, back) =>
  openDeckEditor({
    back,
    async onSave(name) {
      then?.();
      if (name !== state.desk.rules.deck) endGame({ newGame: await rulesFor(name) });
    },
  });

/**
 * A planned evening has settled this already.
 * @param {Game[]} games
 * @param {() => void} [back] Reopens a dialog that the deck editor has replaced. A dialog leaves the ready decks to the editor.
 */
export function gameForTheDesk(games, back) {
  if (state.desk.room.name) return nothing;
  const chosen = gameOnTheDesk(games);
  const own = tile(say('game-make'), say('game-make-about'), undefined, () => makeDeckThen(back, back));
  const choose = (/** @type {Game} */ game) => game.title === chosen?.title || play(game);
  if (back) return gameQuestion(games, chosen, choose, own);
  /** @param {import('#engine').List} list */
  const chooseReady = (list) => {
    const made = games.find(({ title }) => title === list.name);
    return made
      ? choose(made)
      : play({ title: list.name, rules: () => rulesFor(list.name) }, () => defineReady(list));
  };
  const others = games.filter(({ title }) => !readyDecks().some(({ name }) => name === title));
  return html`${gameQuestion(others, chosen, choose, own)}<div class="ready-row">${readyTiles(chooseReady, chosen?.title ?? '')}</div>`;
}
