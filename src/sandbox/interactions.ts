import { randomUUID } from 'node:crypto';
import type { Gateway } from './gateway.js';
import { interactionPayload, type OpenModal } from './gestures.js';
import type { Gesture, Message } from './model.js';
import type { World } from './world.js';

export const ANSWER_TIME = 3000;
const TOKEN_LIFE = 15 * 60_000;

export interface Interaction {
  id: string;
  token: string;
  gesture: Gesture;
  payload: ReturnType<typeof interactionPayload>;
  sentAt: number;
  /** The type of its first response, once it has one. */
  answer: number | null;
  /** Settles with whether it was answered in time. */
  answered: Promise<boolean>;
  settle(inTime: boolean): void;
  /** What `@original` names. */
  original: Message | null;
  followUps: Message[];
  /** The message that was pressed, to send this or to open its modal. */
  pressedId: string | null;
  /** The modal that answered it, until that is sent. */
  open: OpenModal | null;
  choices: { name: string; value: string | number }[];
}

/** The interactions whose tokens are still good. */
export class Interactions {
  private readonly live = new Map<string, Interaction>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  find(token: string): Interaction | undefined {
    const interaction = this.live.get(token);
    return interaction && Date.now() - interaction.sentAt < TOKEN_LIFE ? interaction : undefined;
  }

  /** Makes the interaction for a gesture, and starts its three seconds. */
  prepare(gesture: Gesture): Interaction {
    for (const token of this.live.keys()) {
      if (this.find(token)) break;
      this.live.delete(token);
    }
    const id = this.world.newId();
    const token = randomUUID();
    const opener = 'modalToken' in gesture ? this.find(gesture.modalToken) : undefined;
    const payload = interactionPayload(this.world, gesture, id, token, opener?.open ?? null);
    if (opener) opener.open = null;
    let settle = (_inTime: boolean) => {};
    const answered = new Promise<boolean>((resolve) => {
      settle = resolve;
      setTimeout(resolve, ANSWER_TIME, false).unref();
    });
    const interaction = {
      id,
      token,
      gesture,
      payload,
      sentAt: Date.now(),
      answer: null,
      answered,
      settle,
      original: null,
      followUps: [],
      pressedId: 'messageId' in gesture ? gesture.messageId : (opener?.pressedId ?? null),
      open: null,
      choices: [],
    };
    this.live.set(token, interaction);
    return interaction;
  }

  /** Sends it over the gateway. A second call repeats it. */
  deliver({ payload }: Interaction): void {
    this.gateway.dispatch(payload.guild_id, 'INTERACTION_CREATE', payload);
  }
}
