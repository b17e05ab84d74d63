// The desk's side of the audience screen.
import { tickAuto } from '../caller/auto.js';
import { afterEachTurn } from '../hall/hall.js';
import { state, update } from '../state.js';
import { openChannel } from './channel.js';

export function openAudience() {
  const address = new URL('#audience', location.href);
  const opened = window.open(address, 'bingo-hall-audience', 'popup,width=1280,height=720');
  if (opened) opened.focus();
  else
    update({
      notice: {
        ok: false,
        text: 'The browser blocked the window. Allow pop-ups for this page, and try again.',
      },
    });
}

export function shareWithAudience() {
  const channel = openChannel();
  const share = () => state.isFollowing || channel.send({ room: state.desk.room });
  channel.listen((message) => {
    if (message === 'hello') share();
    else if (message === 'tick') tickAuto();
  });
  afterEachTurn(share);
  share();
}
