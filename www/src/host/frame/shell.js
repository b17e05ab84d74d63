// The frame around every screen of the host's page.

import { html, nothing } from 'lit-html';
import { cache } from 'lit-html/directives/cache.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { withCommands } from '../../parts/form.js';
import { saveFile } from '../caller/actions.js';
import { commandButton } from '../controls/button.js';
import { dialogView } from '../controls/dialog.js';
import { logDownload, logView } from '../controls/log.js';
import { PLACES, screenNamed, titleOf } from '../controls/places.js';
import { workView } from '../controls/progress.js';
import { toUndo, undoButtons } from '../controls/undo.js';
import { state, update } from '../state.js';
import { banners } from './banners.js';
import { commandDock } from './command.js';
import { showKeys } from './keys.js';
import { VIEWS } from './screens.js';
import { openSettings } from './settings.js';

function notice() {
  if (!state.notice) return nothing;
  const { ok, pays, text } = state.notice;
  const view = html`
    <div class="notice ${ok ? (pays ? '' : 'passing') : 'bad'}" role=${ok ? 'status' : 'alert'}>
      <p>${withCommands(text)}</p>
      <button class="quiet" aria-label="Dismiss" @click=${() => update({ notice: undefined })}>✕</button>
    </div>`;
  return keyed(state.notice, view);
}

const closed = () => html`
  <main class="message">
    <h1>The hall is closed</h1>
    <p>${state.unsaved ? 'This browser could not store it, so save a file before you leave.' : 'It is stored in this browser. A file is safer, since browsers can clear their storage.'}</p>
    <div class="row">
      <button class="primary" @click=${saveFile}>Save a file</button>
      <button @click=${() => update({ isClosed: false })}>Open the hall again</button>
      ${logDownload()}
    </div>
    ${notice()}
    <div class="panel last-words">${logView()}</div>
  </main>`;

/** @type {(name: string, label: unknown, isHere: boolean, as?: string) => unknown} */
const link = (name, label, isHere, as = 'page') =>
  html`<a href="#${name}" aria-current=${isHere ? as : nothing}>${label}</a>`;

/**
 * A place's tabs, and Undo. The desk has its own beside Draw.
 * @param {ReturnType<typeof screenNamed>} screen
 * @param {string | undefined} undo
 */
function placeBar({ name: shown, place }, undo) {
  if (shown === 'desk') return nothing;
  const tabs = place.screens.map(({ name, title }) => link(name, title, name === shown));
  return html`
    <div class="place-bar">
      ${tabs.length > 1 ? html`<nav aria-label=${place.title}>${tabs}</nav>` : html`<p class="place" aria-hidden="true">${place.title}</p>`}
      ${undoButtons(undo)}
    </div>`;
}

async function load() {
  if (state.isClosed) return undefined;
  const { name } = screenNamed(state.screen);
  const [onScreen, inDialog, undo] = await Promise.all([
    VIEWS[name].load(),
    state.dialog?.load?.(),
    toUndo(),
  ]);
  return { name, onScreen, inDialog, undo };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function draw(loaded) {
  if (!loaded) return closed();
  const screen = screenNamed(loaded.name);
  /** @param {(typeof PLACES)[number]} place */
  const placeLink = (place) => {
    const [{ name }] = place.screens;
    const label = html`${place.title}${place.more && html`<span class="more">${place.more}</span>`}`;
    return link(name, label, place === screen.place, name === screen.name ? 'page' : 'true');
  };
  const view = VIEWS[screen.name].draw(loaded.onScreen);
  const told = html`${notice()}${workView}`;
  // The desk is reused: Chromium keeps each field that was typed in, and with it a whole old desk.
  return html`
    <div class="host" data-screen=${screen.name}>
      <header class="top stage">
        <span class="brand"><span class="ball" data-hue="red" aria-hidden="true"><span class="face"><span class="number">B</span></span></span>Bingo Hall</span>
        <nav aria-label="Places">${PLACES.map(placeLink)}</nav>
        <div class="tools">
          ${commandButton('Audience', 'audience')}
          <button @click=${openSettings}>Settings</button>
          <button class="keys-button" aria-label="Keys" @click=${showKeys}>?</button>
        </div>
      </header>
      <main class="screen">
        <h1 class="unseen">${titleOf(screen)}</h1>
        ${placeBar(screen, loaded.undo)}
        ${banners()}
        ${cache(screen.name === 'desk' ? view : keyed(screen.name, view))}
      </main>
      ${commandDock(state.dialog ? nothing : told)}
      ${dialogView(loaded.inDialog, told)}
    </div>`;
}

export const shell = { load, draw };
