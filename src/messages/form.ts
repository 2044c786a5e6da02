import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { clip } from '../words/text.js';
import { type Id, makeId } from './controls.js';

/** A dialog that asks for one line of text. The handler that its id names gets the text as `press.value`. */
export interface Form {
  id: Id;
  title: string;
  label: string;
  maxLength: number;
}

export const FORM_FIELD = 'text';

export const modalOf = ({ id, title, label, maxLength }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: makeId(id),
  title: clip(title, 45),
  components: [
    {
      type: ComponentType.Label,
      label: clip(label, 45),
      component: {
        type: ComponentType.TextInput,
        custom_id: FORM_FIELD,
        style: TextInputStyle.Short,
        max_length: maxLength,
      },
    },
  ],
});
