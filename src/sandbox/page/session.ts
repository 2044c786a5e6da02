import type { Modal } from '../model.js';
import { byId } from './dom.js';
import { showModal } from './modal.js';
import type { PageState } from './state.js';

export interface Choice {
  name: string;
  value: string | number;
}

/** Who is looking, where, and what they see. The first two live in the address, so a reload keeps them. */
export const session = {
  state: { users: [], channels: [], roles: [], commands: [], messages: [] } as PageState,
  get userId(): string {
    return location.hash.slice(1).split('/')[0] ?? '';
  },
  get channelId(): string {
    return location.hash.split('/')[1] ?? '';
  },
};

export const linkTo = (channelId: string, userId = session.userId): string => `#${userId}/${channelId}`;

export function notify(text: string): void {
  byId('notice').textContent = text;
}

/** Does something as the present person. Returns any autocomplete choices, or null if it failed. */
export async function send(gesture: object): Promise<Choice[] | null> {
  notify('');
  try {
    const body = JSON.stringify({ userId: session.userId, channelId: session.channelId, ...gesture });
    const response = await fetch('/gesture', { method: 'POST', body });
    const answer = (await response.json()) as {
      choices: Choice[];
      message: string;
      modal?: Modal;
      token?: string;
    };
    if (answer.modal) showModal(answer.modal, (texts) => send({ modalToken: answer.token, texts }));
    if (response.ok) return answer.choices;
    notify(answer.message);
  } catch {
    notify('The sandbox is not running. Start it again, and this page will carry on.');
  }
  return null;
}
