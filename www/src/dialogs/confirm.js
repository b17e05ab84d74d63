// Short questions that end in one command.
import { html } from 'lit-html';
import { submit, textField } from '../parts/form.js';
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

/** @param {{ title: string, label: string, value?: string, yes: string, line: (answer: string) => string }} question */
export function askFor({ title, label, value = '', yes, line }) {
  const form = { answer: value };
  const body = () => html`
    <form class="row" @submit=${submit(() => pressAndClose(line(form.answer)))}>
      ${textField(label, form, 'answer', { required: true, focus: true })}
      <button class="primary">${yes}</button>
    </form>`;
  openDialog({ title, body });
}
