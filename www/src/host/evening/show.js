// What the big screen shows besides the games: the cause, a welcome, a break and the raffle.

import { html, nothing } from 'lit-html';
import { checkField, selectField, submit, textField, typedIn } from '../../parts/form.js';
import { pickFiles } from '../../platform/files/picker.js';
import { mediaUrl } from '../../platform/media/urls.js';
import { commandButton } from '../controls/button.js';
import { settingField } from '../controls/setting-fields.js';
import { press, pressAll } from '../hall/hall.js';
import { ask } from '../hall/questions.js';
import { state } from '../state.js';

const form = { minutes: '15', isRaisedShown: false, from: '', tickets: '', prize: '' };

function interludes() {
  const pause = () => press({ showBreak: { minutes: form.minutes, raised: form.isRaisedShown } });
  return html`
    <section class="panel stack">
      <div class="row apart"><h2>Welcome and break</h2>${commandButton('Show the welcome', 'showWelcome')}</div>
      <form class="row" @submit=${submit(pause)}>
        ${textField('Minutes', form, 'minutes', { numeric: true, required: true })}
        ${checkField('Show the sum raised', form.isRaisedShown, (isRaisedShown) => Object.assign(form, { isRaisedShown }))}
        <button class="primary">Start a break</button>
      </form>
      <p class="hint">The audience screen shows it until the next ball.</p>
    </section>`;
}

/** @param {import('#engine').ShowView} show */
function raffle({ raffle: drawn, has_drawn }) {
  const from = form.from || (state.desk.books > 0 ? 'books' : 'tickets');
  function drawTicket() {
    const { tickets, prize } = form;
    press(from === 'tickets' ? { raffleTickets: { tickets, prize } } : { raffleBooks: { prize } });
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
          ${has_drawn ? commandButton('Nobody came: draw again', 'raffleAgain') : nothing}
        </div>
      </form>
      <ol class="rows" aria-label="Drawn" reversed>${drawn.toReversed().map((text) => html`<li><bdi>${text}</bdi></li>`)}</ol>
    </section>`;
}

/** @type {(id: string, name: string, removal: import('#engine').Press) => unknown} */
const thumbnail = (id, name, removal) =>
  html`<li class="row tight"><img src=${mediaUrl(id) ?? nothing} alt=${name}>${commandButton('✕', removal, { kind: 'quiet', name: `Remove ${name.toLowerCase()}` })}</li>`;

/** @param {string[]} sponsors */
function cause(sponsors) {
  const { title, cause } = state.desk.room;
  /** @param {Event} event */
  const setColour = (event) => press({ set: { colour: typedIn(event) } });
  const addSponsors = () => pickFiles((names) => pressAll(names.map((name) => ({ addSponsor: name }))), true);
  return html`
    <section class="panel stack">
      <h2>The cause</h2>
      <p class="hint">Its name, logo and colour go on the audience screen and the books.</p>
      <div class="row">
        ${settingField('Name', 'title', title, 'Spring fair')}
        <label class="field short">Colour<input type="color" .value=${cause.colour?.[0] ?? '#1d1947'} @change=${setColour}></label>
        ${cause.colour ? commandButton('No colour', { set: { colour: '' } }) : nothing}
      </div>
      ${settingField('A line of house rules', 'houseRules', cause.house_rules, 'Shout before the next ball')}
      <ul class="row thumbnails">
        <li><button @click=${() => pickFiles(([name]) => press({ set: { logo: name } }))}>Choose a logo</button></li>
        ${cause.logo && thumbnail(cause.logo, 'The logo', { set: { logo: '' } })}
      </ul>
      <ul class="row thumbnails">
        <li><button @click=${addSponsors}>Add sponsors’ pictures</button></li>
        ${sponsors.map((id, place) => thumbnail(id, `Sponsor ${place + 1}`, { removeSponsor: place + 1 }))}
      </ul>
    </section>`;
}

const load = () => ask('show');

/** @param {import('#engine').ShowView} show */
function draw(show) {
  return html`<div class="columns"><div class="stack">${interludes()}${cause(show.sponsors)}</div>${raffle(show)}</div>`;
}

export const showScreen = { load, draw };
