import type { Modal } from '../model.js';
import { element } from './dom.js';

/** Shows a modal over the page. Closing it tells the bot nothing, as in Discord. */
export function showModal(
  { title, components }: Modal,
  submit: (texts: Record<string, string>) => void,
): void {
  const fields = components.map(({ label, component: { custom_id, required, min_length, max_length } }) => ({
    label,
    input: element('input', { name: custom_id, required, minLength: min_length, maxLength: max_length }),
  }));
  const form = element(
    'form',
    {
      method: 'dialog',
      onsubmit: () => submit(Object.fromEntries(fields.map(({ input }) => [input.name, input.value]))),
    },
    element('h3', {}, title),
    ...fields.map(({ label, input }) => element('label', {}, label, input)),
    element(
      'div',
      { className: 'row' },
      element('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'),
      element('button', { className: 'style-1' }, 'Submit'),
    ),
  );
  const dialog: HTMLDialogElement = element('dialog', { onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}
