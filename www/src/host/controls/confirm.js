// Short questions that end in one command.

import { html } from 'lit-html';
import { submit, textField } from '../../parts/form.js';
import { ask, askThen } from '../hall/questions.js';
import { closeDialog, openDialog, pressAndClose } from './dialog.js';

/** @param {{ title: string, text: string, yes: string, line: string | (() => unknown) }} question */
export function confirm({ title, text, yes, line }) {
  const agree = () => {
    if (typeof line === 'string') return pressAndClose(line);
    closeDialog();
    line();
  };
  const body = () => html`
    <p>${text}</p>
    <div class="row end">
      <button autofocus @click=${closeDialog}>Cancel</button>
      <button class="danger" @click=${agree}>${yes}</button>
    </div>`;
  openDialog({ title, body });
}

/**
 * Sends a command, but asks first if the engine foresees that it would touch a prize that has been given.
 * @param {string} line
 * @param {string} title
 * @param {string} yes
 * @param {(line: string) => Promise<boolean>} [send] For when there is nothing to ask.
 */
export const pressWithCare = (line, title, yes, send = pressAndClose) =>
  askThen(
    () => ask('foresee', line),
    (moves) => {
      if (moves.length === 0) return send(line);
      confirm({
        title,
        text: `This is what would change. ${moves.join(' ')} Undo will take it back.`,
        yes,
        line,
      });
      return false;
    },
  );

/** @param {{ title: string, label: string, value?: string, yes: string, line: (answer: string) => string | Promise<string>, send?: (line: import('../hall/hall.js').Line, answer: string) => unknown }} question */
export function askFor({ title, label, value = '', yes, line, send = (line) => pressAndClose(line) }) {
  const form = { answer: value };
  const save = ({ answer } = form) => send(() => line(answer), answer);
  const body = () => html`
    <form class="row" @submit=${submit(save)}>
      ${textField(label, form, 'answer', { required: true, focus: true })}
      <button class="primary">${yes}</button>
    </form>`;
  openDialog({ title, body });
}
