// Saying which cards of a printed batch were sold, and so are in play.

import { html } from 'lit-html';
import { isRefused, problem, submit, textField } from '../../parts/form.js';
import { counted } from '../../parts/words.js';
import { openDialog, pressAndClose } from '../controls/dialog.js';
import { ask, askThen } from '../hall/questions.js';

/** @type {(sale: import('#engine').SaleView, moves: string[]) => unknown} */
function outcome({ entering, leaving }, moves) {
  const changes = [
    entering.count > 0 && `puts ${counted(entering.count, 'card')} in play`,
    leaving.count > 0 && `takes ${counted(leaving.count, 'card')} out of play`,
  ].filter(Boolean);
  return html`
    <p role="status">That ${changes.join(', and ') || 'changes nothing'}.</p>
    ${moves.map((move) => html`<p class="caution">${move}</p>`)}`;
}

/** @param {import('#engine').BatchView} batch */
export function askWhichWereSold({ ids, sold }) {
  const form = { sold: sold || ids };
  /** What is drawn may be behind what has been typed. */
  function save() {
    const { sold } = form;
    askThen(
      () => ask('sold', { batch: ids, sold }),
      (sale) => {
        if (isRefused(sale)) return;
        const [entering, leaving] = [sale.entering.ids, sale.leaving.ids];
        if (entering || leaving)
          pressAndClose(
            entering !== '' && { addCards: { ids: entering } },
            leaving !== '' && { removeCards: leaving },
          );
      },
    );
  }
  async function load() {
    const sale = await ask('sold', { batch: ids, sold: form.sold });
    const leaving = !isRefused(sale) && sale.leaving.ids;
    return { sale, moves: leaving ? await ask('foresee', { removeCards: leaving }) : [] };
  }
  /** @param {Awaited<ReturnType<typeof load>>} loaded */
  function body({ sale, moves }) {
    const [entering, leaving] = isRefused(sale) ? [] : [sale.entering.ids, sale.leaving.ids];
    return html`
      <form class="stack" @submit=${submit(save)}>
        ${textField('Card numbers', form, 'sold', { focus: true, hint: 'None were sold' })}
        <p class="hint">All that were sold of this batch, as ranges such as 100 to 137, or one by one.</p>
        ${isRefused(sale) ? problem(sale.refused) : outcome(sale, moves)}
        <div class="row end"><button class="primary" ?disabled=${!entering && !leaving}>${leaving ? 'Correct the list' : 'Put them in play'}</button></div>
      </form>`;
  }
  openDialog({ title: 'Which were sold?', load, body });
}
