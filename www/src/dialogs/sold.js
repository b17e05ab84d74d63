// Putting the sold part of a printed batch in play.
import { html } from 'lit-html';
import { ask } from '../hall/hall.js';
import { isRefused, problem, submit, textField } from '../parts/form.js';
import { counted } from '../parts/words.js';
import { openDialog, pressAndClose } from './dialog.js';

/**
 * @param {string} batch
 * @param {string} unsold
 */
export function askWhichWereSold(batch, unsold) {
  const form = { sold: unsold };
  function body() {
    const cards = ask('sold', batch, form.sold);
    const ids = isRefused(cards) ? '' : cards.ids;
    return html`
      <form class="stack" @submit=${submit(() => pressAndClose(`add card ${ids}`))}>
        ${textField('Card numbers', form, 'sold', { required: true, focus: true })}
        ${isRefused(cards) ? problem(cards.refused) : html`<p role="status">That puts ${counted(cards.count, 'card')} in play.</p>`}
        <div class="row end"><button class="primary" ?disabled=${!ids}>Put them in play</button></div>
      </form>`;
  }
  openDialog({ title: 'Which were sold?', body });
}
