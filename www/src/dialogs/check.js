// Checking a claim: by the card's number, or by reading back bought paper.
import { html, nothing } from 'lit-html';
import { pauseAuto } from '../caller/auto.js';
import { word } from '../engine/lines.js';
import { ask, press, run } from '../hall/hall.js';
import { ballName } from '../parts/ball.js';
import { card } from '../parts/card.js';
import { commandButton, isRefused, problem, submit, textField } from '../parts/form.js';
import { VERDICTS } from '../parts/win.js';
import { state } from '../state.js';
import { closeDialog, openDialog, pressAndClose } from './dialog.js';

/** @param {string} id */
function verdictOn(id) {
  const answer = ask('preview', `check ${word(id)}`);
  if (isRefused(answer)) return problem(answer.refused);
  if (!answer.check) return nothing;
  const { verdict, text, notes, paid, may_accept, card: face } = answer.check;
  const { room, winners } = state.desk;
  const isShown = room.checked?.card.id === face.id;
  const others = verdict === 'win' && !paid && winners;
  return html`
    <div class="checked" data-balls=${face.shape.balls}>
      ${card(face, { missing: true })}
      <div class="stack" role="status">
        <p class="verdict ${verdict}">${VERDICTS[verdict]}</p>
        <p>${text}</p>
        ${notes.map((note) => html`<p class="caution">${note}</p>`)}
        ${others ? html`<p>The prize is with <bdi>${winners.shown[0].who}</bdi>.</p>` : nothing}
        ${paid ? html`<p><strong>It has ${winners && winners.count > 1 ? 'a share of ' : ''}the prize.</strong></p>` : nothing}
        <p class="hint">Compare these numbers with the paper: a misheard id is often another real card.</p>
        <div class="row">
          ${may_accept ? commandButton(others ? 'Accept, and share the prize' : 'Accept the claim', `accept ${face.id}`, { kind: 'primary' }) : nothing}
          ${paid && state.desk.settings.declare === 'claim' ? commandButton('Withdraw the claim', `withdraw ${face.id}`) : nothing}
          ${commandButton(isShown ? 'Show the board again' : 'Show the audience', isShown ? 'show board' : `show card ${face.id}`)}
        </div>
      </div>
    </div>`;
}

/**
 * A shout may come with a name, and not a number.
 * @param {string} name
 * @param {import('#engine').CardView[]} cards
 */
function whichCard(name, cards) {
  const tile = (/** @type {import('#engine').CardView} */ face) =>
    card(face, { actions: html`<button @click=${() => checkCard(`${face.id}`)}>Check ${face.id}</button>` });
  const body = () =>
    html`<div class="cards" data-balls=${state.desk.room.shape.balls}>${cards.map(tile)}</div>`;
  openDialog({ title: `Which card of “${name}”?`, body, wide: true });
}

/**
 * @param {string} first An id or a name, as it was typed.
 * @returns {Promise<void>}
 */
export async function checkCard(first) {
  const named = /\p{L}/u.test(first) ? ask('cards', first, first, 0).items : [];
  if (named.length === 1) return checkCard(`${named[0].id}`);
  if (named.length > 1) return whichCard(first, named);
  const form = { typed: '', id: first };
  if (!(await press(`check ${word(first)}`))) return;
  const another = async () => {
    if (await press(`check ${word(form.typed)}`)) Object.assign(form, { id: form.typed, typed: '' });
  };
  const body = () => html`
    ${verdictOn(form.id)}
    <form class="row apart" @submit=${submit(another)}>
      <div class="row">${textField('Another card', form, 'typed', { numeric: true, required: true })}<button>Check</button></div>
      <button type="button" autofocus @click=${closeDialog}>Done</button>
    </form>`;
  openDialog({ title: 'Claim', body, wide: true });
}

export function checkPaper() {
  pauseAuto('a claim is being checked');
  const form = { numbers: '', name: '' };
  const { shape } = state.desk.room;
  function result() {
    const answer = form.numbers.trim() ? ask('preview', `check paper ${form.numbers}`) : undefined;
    if (isRefused(answer)) return problem(answer.refused);
    if (!answer?.paper)
      return html`<p class="hint">Type the numbers of the winning cells as they are read out.</p>`;
    const { verdict, text, balls } = answer.paper;
    const accept = () => pressAndClose(`accept paper ${word(form.name)} ${form.numbers}`);
    return html`
      <ul class="read-back">${balls.map(([number, isCalled]) => html`<li class=${isCalled ? 'win' : ''}>${ballName(shape, number)} ${isCalled ? '✓ called' : '✕ not called'}</li>`)}</ul>
      <p class="verdict ${verdict}">${VERDICTS[verdict]}</p>
      <p>${text}</p>
      ${verdict === 'win' ? html`<form class="row" @submit=${submit(accept)}>${textField('Who claimed', form, 'name', { required: true })}<button class="primary">Accept the claim</button></form>` : nothing}`;
  }
  const body = () => html`
    <form @submit=${submit(() => run(`check paper ${form.numbers}`))}>${textField('Numbers read back', form, 'numbers', { hint: '4 18 52 70', focus: true, required: true })}</form>
    <div class="stack" role="status">${result()}</div>`;
  openDialog({ title: 'Check a shop-bought card', body });
}
