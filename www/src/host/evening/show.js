// What the big screen shows besides the games: the cause, a welcome, a break and the raffle.

import { html, nothing } from 'lit-html';
import { checkField, selectField, submit, textField, typedIn } from '../../parts/form.js';
import { pickFiles } from '../../platform/files/picker.js';
import { mediaUrl } from '../../platform/media/urls.js';
import { commandButton } from '../controls/button.js';
import { settingField } from '../controls/setting-fields.js';
import { press, pressAll } from '../hall/hall.js';
import { line, quoted, word } from '../hall/lines.js';
import { ask } from '../hall/questions.js';
import { prizeWord } from '../hall/sums.js';
import { state } from '../state.js';

const form = { minutes: '15', isRaisedShown: false, from: '', tickets: '', prize: '' };

function interludes() {
  const pause = () => press(line('show break', word(form.minutes), form.isRaisedShown && 'raised'));
  return html`
    <section class="panel stack">
      <div class="row apart"><h2>Welcome and break</h2>${commandButton('Show the welcome', 'show welcome')}</div>
      <form class="row" @submit=${submit(pause)}>
        ${textField('Minutes', form, 'minutes', { numeric: true, required: true })}
        ${checkField('Show the sum raised', form.isRaisedShown, (isRaisedShown) => Object.assign(form, { isRaisedShown }))}
        <button class="primary">Start a break</button>
      </form>
      <p class="hint">The audience screen shows it until the next ball.</p>
    </section>`;
}

/** `blue 1 to 200, pink 1-150` as the command takes it. @param {string} typed */
async function lots(typed) {
  const each = typed.split(/(?:[,;]|\band\b)\s*(?=(?!and\b)\p{L})/u).map(async (lot) => {
    const [, colour, numbers] = /^(\D*)(.*)$/s.exec(lot.trim()) ?? [];
    return line(colour.trim() && quoted(colour), await ask('ids', numbers));
  });
  return (await Promise.all(each)).join(' and ');
}

/** @param {import('#engine').ShowView} show */
function raffle({ raffle: drawn, has_drawn }) {
  const from = form.from || (state.desk.books > 0 ? 'books' : 'tickets');
  function drawTicket() {
    const { tickets, prize } = form;
    press(async () =>
      line(
        'raffle',
        from,
        from === 'tickets' && (await lots(tickets)),
        prize.trim() && `for ${await prizeWord(prize)}`,
      ),
    );
  }
  /** @type {[string, string][]} */
  const drums = [
    ['tickets', 'Tickets'],
    ['books', 'The sold books'],
  ];
  return html`
    <section class="panel stack">
      <h2>Raffle</h2>
      <form class="stack" @submit=${submit(drawTicket)}>
        <div class="row">
          ${selectField('Draw from', from, drums, (from) => Object.assign(form, { from }))}
          ${from === 'tickets' ? textField('Ticket numbers', form, 'tickets', { required: true, hint: 'Blue 1-200, Pink 1-150' }) : nothing}
        </div>
        <div class="row">
          ${textField('Prize', form, 'prize', { hint: '10, or A hamper' })}
          <button class="primary">Draw a ticket</button>
          ${has_drawn ? commandButton('Nobody came: draw again', 'raffle again') : nothing}
        </div>
      </form>
      <ol class="rows" aria-label="Drawn" reversed>${drawn.toReversed().map((text) => html`<li><bdi>${text}</bdi></li>`)}</ol>
    </section>`;
}

/** @type {(id: string, name: string, removal: string) => unknown} */
const thumbnail = (id, name, removal) =>
  html`<li class="row tight"><img src=${mediaUrl(id) ?? nothing} alt=${name}>${commandButton('✕', removal, { kind: 'quiet', name: `Remove ${name.toLowerCase()}` })}</li>`;

/** @param {string[]} sponsors */
function cause(sponsors) {
  const { title, cause } = state.desk.room;
  /** @param {Event} event */
  const setColour = (event) => press(`set colour ${typedIn(event)}`);
  const addSponsors = () =>
    pickFiles((names) => pressAll(names.map((name) => `add sponsor ${quoted(name)}`)), true);
  return html`
    <section class="panel stack">
      <h2>The cause</h2>
      <p class="hint">Its name, logo and colour go on the audience screen and the books.</p>
      <div class="row">
        ${settingField('Name', 'title', title, 'Spring fair')}
        <label class="field short">Colour<input type="color" .value=${cause.colour?.[0] ?? '#1d1947'} @change=${setColour}></label>
        ${cause.colour ? commandButton('No colour', 'set colour none') : nothing}
      </div>
      ${settingField('A line of house rules', 'house-rules', cause.house_rules, 'Shout before the next ball')}
      <ul class="row thumbnails">
        <li><button @click=${() => pickFiles(([name]) => press(`set logo ${quoted(name)}`))}>Choose a logo</button></li>
        ${cause.logo && thumbnail(cause.logo, 'The logo', 'set logo none')}
      </ul>
      <ul class="row thumbnails">
        <li><button @click=${addSponsors}>Add sponsors’ pictures</button></li>
        ${sponsors.map((id, place) => thumbnail(id, `Sponsor ${place + 1}`, `remove sponsor ${place + 1}`))}
      </ul>
    </section>`;
}

const load = () => ask('show');

/** @param {import('#engine').ShowView} show */
function draw(show) {
  return html`<div class="columns"><div class="stack">${interludes()}${cause(show.sponsors)}</div>${raffle(show)}</div>`;
}

export const showScreen = { load, draw };
