// Checking a claim by pointing the camera at the card's QR code.

import { transfer } from 'comlink';
import { html } from 'lit-html';
import { problem } from '../../parts/form.js';
import { scriptAddress, wasmModule } from '../../platform/assets.js';
import { redraw } from '../../platform/drawing.js';
import { Thread } from '../../platform/workers/thread.js';
import { pauseAuto } from '../caller/auto.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import { state } from '../state.js';
import { checkCard } from './check.js';

/** Milliseconds between two looks. */
const PAUSE = 120;

/** @type {Record<string, string>} */
const FAULTS = {
  NotAllowedError:
    'The browser was not allowed to use the camera. Allow it beside the address, and try again.',
  NotFoundError: 'This device has no camera.',
  NotReadableError: 'Another program is using the camera.',
};

/**
 * Resolves with the first code's text, or with nothing once it is no longer wanted.
 * @param {HTMLVideoElement} video
 * @param {() => boolean} isWanted
 * @returns {Promise<string | undefined>}
 */
async function scan(video, isWanted) {
  const [address, module] = await Promise.all([scriptAddress('scanner.js'), wasmModule('scanner')]);
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1280 },
  });
  /** @type {Thread<import('../../platform/workers/scanner.js').ScannerWorker>} */
  const scanner = new Thread(address, (worker) => worker.start(module));
  try {
    video.srcObject = stream;
    const canvas = document.createElement('canvas');
    const context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext('2d', { willReadFrequently: true })
    );
    while (isWanted()) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (video.videoWidth === 0) continue;
      Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
      context.drawImage(video, 0, 0);
      const frame = context.getImageData(0, 0, canvas.width, canvas.height);
      const text = await scanner.call((worker) => worker.read(transfer(frame, [frame.data.buffer])));
      if (text && isWanted()) return text;
    }
  } finally {
    scanner.stop();
    for (const track of stream.getTracks()) track.stop();
  }
}

export async function checkByCamera() {
  pauseAuto('there was a claim');
  // Safari plays a stream by itself only if it is silent and stays in the page.
  const video = Object.assign(document.createElement('video'), {
    autoplay: true,
    muted: true,
    playsInline: true,
    className: 'camera',
  });
  let fault = navigator.mediaDevices
    ? ''
    : 'A browser lends its camera only to an https page, or to localhost.';
  const body = () =>
    fault
      ? problem(`${fault} You can type the number instead.`)
      : html`${video}<p class="hint">Hold the card’s QR code up to the camera.</p>`;
  const dialog = { title: 'Scan a card', body };
  openDialog(dialog);
  if (fault) return;
  try {
    const text = await scan(video, () => state.dialog === dialog);
    if (!text) return;
    closeDialog();
    checkCard(text, true);
  } catch (error) {
    fault =
      FAULTS[/** @type {Error} */ (error).name] ??
      'The camera’s reader could not start. Check the connection.';
    redraw();
  }
}
