// What the host must know on every screen.

import { html, nothing } from 'lit-html';
import { ballName } from '../../parts/ball.js';
import { interludeLine } from '../../parts/interlude.js';
import { counted } from '../../parts/words.js';
import { storeMedia, unsavedMedia } from '../../platform/media/store.js';
import { saveFile } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { shoutQueue } from '../desk/shouts.js';
import { retryStoring, setUnreadableAside } from '../hall/hall.js';
import { takeOver } from '../hall/tabs.js';
import { state, update } from '../state.js';

/** @type {(kind: 'bad' | 'info', text: unknown, buttons: unknown) => unknown} */
const banner = (kind, text, buttons) =>
  html`<div class="banner ${kind}" role=${kind === 'bad' ? 'alert' : 'status'}><p>${text}</p>${buttons}</div>`;

const saveButton = html`<button @click=${() => saveFile()}>Save a file</button>`;

export function banners() {
  const { unsaved, unreadable, damage, isFollowing, installUpdate } = state;
  const { shape, calls } = state.desk.room;
  const [last, { live }] = [calls.at(-1), state.desk];
  return [
    unsaved &&
      banner(
        'bad',
        html`<strong>This browser is not storing the game</strong> (${unsaved}). It is safe only while this tab stays open, and a phone or tablet may close it without asking.`,
        html`${saveButton}<button @click=${retryStoring}>Try again</button>`,
      ),
    unsavedMedia() &&
      banner(
        'bad',
        html`<strong>This browser is not storing some pictures or sounds</strong> (${unsavedMedia()}). They last while this tab stays open, and a saved file has them.`,
        html`${saveButton}<button @click=${() => storeMedia()}>Try again</button>`,
      ),
    unreadable &&
      banner(
        'bad',
        html`<strong>This is only a part of the stored hall</strong> (${unreadable.why}). Go on where it was last played.`,
        isFollowing
          ? nothing
          : html`<button @click=${setUnreadableAside}>Keep it aside, and play here</button>`,
      ),
    damage &&
      banner(
        'bad',
        `The stored hall did not open whole (${damage}). This is all that comes before that, and the original is among the kept halls.`,
        html`<button @click=${() => update({ damage: undefined })}>Dismiss</button>`,
      ),
    shoutQueue(),
    state.relay?.why &&
      banner(
        'bad',
        html`<strong>Phones are not hearing the calls:</strong> the relay ${state.relay.why}. You can go on calling aloud. They will catch up when it is back.`,
        nothing,
      ),
    state.relay?.hasRival &&
      banner(
        'bad',
        'Another computer or browser is running this live room too. Close it on one of them.',
        commandButton('Close it here', 'liveOff'),
      ),
    live?.cardless &&
      banner(
        'bad',
        `This deck has too few different cards left for ${counted(live.cardless, 'player')} on a phone. Deal each player fewer, or add items to it.`,
        html`<a href="#phones">Live room</a>`,
      ),
    isFollowing &&
      banner(
        'info',
        'Another tab is running this hall. This one follows along.',
        html`<button @click=${takeOver}>Take over</button>`,
      ),
    installUpdate &&
      !unsaved &&
      banner(
        'info',
        'A new version is ready. The game will be just as you left it.',
        html`<button @click=${installUpdate}>Update now</button><button @click=${() => update({ installUpdate: undefined })}>Later</button>`,
      ),
    state.autoDue !== undefined &&
      state.screen !== 'desk' &&
      banner(
        'info',
        `Auto-call is running.${last ? ` The last ball was ${ballName(shape, last)}.` : ''}`,
        commandButton('Pause', 'pause'),
      ),
    state.desk.room.interlude &&
      banner(
        'info',
        html`The audience sees: <bdi>${interludeLine(state.desk.room.interlude)}</bdi>`,
        commandButton('Show the board', 'showBoard'),
      ),
    state.desk.room.checked &&
      banner(
        'info',
        `The audience sees card ${state.desk.room.checked.card.id}.`,
        commandButton('Show the board', 'showBoard'),
      ),
    state.desk.room.winners &&
      state.screen !== 'desk' &&
      banner('info', 'The audience sees the winners.', commandButton('Show the board', 'showBoard')),
    state.desk.progress.phase === 'evening-over' &&
      state.desk.entries !== state.entriesInFile &&
      banner(
        'info',
        'That was the last game. Keep a copy of the evening.',
        html`${saveButton}<a href="#evening">See the report</a>${state.desk.books > 0 ? html`<a href="#takings">See the takings</a>` : nothing}`,
      ),
  ].map((shown) => shown || nothing);
}
