// What the host is asked once a game's last stage is won.
import { html, nothing } from 'lit-html';
import { counted } from '../../parts/words.js';
import { closeDialog, closing, openDialog } from '../controls/dialog.js';
import { state } from '../state.js';

/** @param {{ stay: string, onStay: () => unknown, go: string, onGo: () => unknown }} choice */
export function askAfterWin({ stay, onStay, go, onGo }) {
  const { room, unclaimed, progress } = state.desk;
  // No button has the focus, since the host may still be pressing Space or Enter.
  const body = () => html`
    <p tabindex="-1" autofocus>${progress.phase === 'evening-over' ? 'It was the last of the programme.' : 'A new game clears the board, so check any other claims first.'}</p>
    ${unclaimed > 0 ? html`<p class="caution">No claim has been accepted for ${counted(unclaimed, 'other complete card')}.</p>` : nothing}
    <div class="row end">
      <button @click=${closeDialog}>Cancel</button>
      <button @click=${closing(onStay)}>${stay}</button>
      <button class="primary" @click=${closing(onGo)}>${go}</button>
    </div>`;
  openDialog({ title: `Game ${room.game} is won`, body });
}
