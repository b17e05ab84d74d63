import { html, nothing } from 'lit-html';
import { press } from '../hall/hall.js';

/**
 * A button that sends a command.
 * @param {unknown} label
 * @param {import('#engine').Press} command
 * @param {{ kind?: string, name?: string, disabled?: boolean }} [options]
 */
export const commandButton = (label, command, { kind, name, disabled } = {}) =>
  html`<button type="button" class=${kind ?? nothing} aria-label=${name ?? nothing} ?disabled=${disabled} @click=${() => press(command)}>${label}</button>`;
