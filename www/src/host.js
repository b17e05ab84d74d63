// Starts the host's page, and joins its parts.

import { shareWithAudience } from './audience/sharing.js';
import { announceCalls, spokenLanguages } from './caller/announcer.js';
import { watchAutoCall } from './caller/auto.js';
import { allowChime } from './caller/chime.js';
import { listenForKeys } from './caller/keys.js';
import { allowSound } from './caller/sound.js';
import { allowSpeech } from './caller/voice.js';
import { drawWith } from './drawing.js';
import { perform } from './effects.js';
import { listenForDrops } from './files/drop.js';
import { takeEarlyPress } from './first-visit/handover.js';
import { afterEachTurn, openHall, retryStoring } from './hall/hall.js';
import { isOnlyHere } from './hall/journal.js';
import { forgetSurplus } from './hall/questions.js';
import { onEachGesture } from './input/gestures.js';
import { fetchLanguages, hasArrived } from './language/words.js';
import { hostLiveRoom } from './live/hosting.js';
import { mediaBlob, unsavedMedia } from './media/store.js';
import { sweepMedia } from './media/sweep.js';
import { findMediaWith } from './media/urls.js';
import { keepOffline } from './offline/updates.js';
import { drawWork } from './parts/progress.js';
import { applyTheme, preferences } from './preferences.js';
import { followAddress } from './screens/address.js';
import { shell } from './screens/shell.js';
import { state, update } from './state.js';

function loadPage() {
  drawWork();
  return shell.load();
}

/** @type {typeof shell.draw} */
function drawPage(loaded) {
  [state.desk.room.language, ...spokenLanguages()].forEach(hasArrived);
  forgetSurplus();
  return shell.draw(loaded);
}

export async function startHost() {
  applyTheme();
  findMediaWith(mediaBlob);
  await openHall();
  followAddress();
  // iOS closes a page without asking, so this may be the last chance.
  document.addEventListener('visibilitychange', () => document.hidden && isOnlyHere() && retryStoring());
  addEventListener('beforeunload', (event) => {
    if (isOnlyHere() || unsavedMedia()) event.preventDefault();
  });
  announceCalls();
  watchAutoCall();
  shareWithAudience();
  hostLiveRoom();
  afterEachTurn(({ line, outcome }) => outcome && perform(line, outcome));
  listenForKeys();
  listenForDrops();
  onEachGesture(() => {
    allowSpeech();
    allowSound();
    if (preferences.chime) allowChime();
  });
  takeEarlyPress();
  await drawWith(drawPage, loadPage);
  sweepMedia();
  fetchLanguages();
  keepOffline((install) => update({ installUpdate: install }));
}
