import {
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../games/refusal.js';
import { MINUTE } from '../games/time.js';
import { modalOf } from '../messages/form.js';
import { bodyOf, type Message } from '../messages/message.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { troubleWords } from '../messages/trouble.js';
import { currentLanguage } from '../words/language.js';
import { say } from '../words/say.js';
import type { Reply } from './command.js';
import type { Turnstile } from './turnstile.js';

export type Answerable =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalMessageModalSubmitInteraction;

/** What a retry gets when the first try worked but its answer was lost. */
const ALREADY_ACKNOWLEDGED = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
const PRIVATE = { flags: MessageFlags.Ephemeral };
const TIME_TO_READ = 4000;

/** By a private panel's id, what takes away the refusal below it. A token lasts 15 minutes. */
const refusalsBelow = new LRUCache<string, () => Promise<unknown>>({ max: 1000, ttl: 15 * MINUTE });

export interface Outlets {
  queueReply(reply: QueuedReply): Promise<unknown>;
  /** A client that never repeats a request, as a follow-up that is sent again is posted again. */
  followUps: REST;
}

/**
 * Sends the one answer to an interaction, whether or not it had to be deferred first.
 * A command is only ever deferred privately, so no secret can land in a public message.
 */
export class Responder {
  private deferral: Promise<unknown> | null = null;
  /** What `@original` is once the interaction is acknowledged. */
  private original: 'pressed' | 'own';
  private messageId = '@original';

  constructor(
    private readonly interaction: Answerable,
    private readonly outlets: Outlets,
    private readonly turnstile: Turnstile,
  ) {
    this.original = interaction.isChatInputCommand() ? 'own' : 'pressed';
  }

  /** Acknowledges, for an answer that is taking a while. */
  defer(): Promise<unknown> {
    this.deferral ??=
      this.original === 'pressed'
        ? this.callback(InteractionResponseType.DeferredMessageUpdate)
        : this.callback(InteractionResponseType.DeferredChannelMessageWithSource, PRIVATE);
    return this.deferral;
  }

  /** `keepPressed` leaves a pressed private message as it is, and answers below it. */
  async send(reply: Reply, keepPressed = false): Promise<void> {
    const { interaction } = this;
    const pressed = interaction.isChatInputCommand() ? null : interaction.message;
    const panelId = pressed?.flags.has(MessageFlags.Ephemeral) && pressed.id;
    await this.answer(reply, reply.audience === 'replace' || (!!panelId && !reply.audience && !keepPressed));
    if (!panelId) return;
    // Left there, an old "not saved" would seem to be newer than the panel's "Saved".
    void refusalsBelow
      .get(panelId)?.()
      .catch(() => null);
    refusalsBelow.set(panelId, keepPressed && !reply.picture && !reply.chore ? this.remover() : undefined);
  }

  private async answer(reply: Reply, inPlace: boolean): Promise<void> {
    if (reply.form && !this.deferral) {
      await this.callback(InteractionResponseType.Modal, modalOf(reply.form));
      return;
    }
    // If this is lost, one line stays in view.
    if (reply.isFleeting && inPlace) setTimeout(() => this.remove().catch(() => null), TIME_TO_READ).unref();
    if (reply.picture || reply.chore) return this.handToWorker(reply, inPlace);
    const body = { ...bodyOf(reply), ...(!inPlace && reply.audience !== 'public' && PRIVATE) };
    if (!this.deferral) {
      await this.callback(
        inPlace ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource,
        body,
      );
      return;
    }
    await this.deferral;
    if (inPlace || (this.original === 'own' && reply.audience !== 'public')) return this.edit(reply);
    // A follow-up would fill the waiting private message, so that must be filled first.
    if (this.original === 'own') await this.edit({ content: say('reply-done') });
    await this.followUp(body);
  }

  /** Adds a message for the actor alone. The answer stays the one that is edited. */
  async whisper(message: Message): Promise<void> {
    await this.post({ ...bodyOf(message), ...PRIVATE });
  }

  /** Asks Discord for the id of the answer. */
  async sentId(): Promise<string> {
    const { client, applicationId, token } = this.interaction;
    const sent = await client.rest.get(Routes.webhookMessage(applicationId, token, this.messageId), {
      auth: false,
    });
    return (sent as { id: string }).id;
  }

  async edit(message: Message): Promise<void> {
    const { client, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token, this.messageId);
    await this.turnstile.pass('answer', () =>
      client.rest.patch(route, { body: bodyOf(message), auth: false }),
    );
  }

  /** What deletes the answer as it now stands. */
  private remover(): () => Promise<unknown> {
    const { client, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token, this.messageId);
    return () => client.rest.delete(route, { auth: false });
  }

  private remove(): Promise<unknown> {
    return this.remover()();
  }

  private async handToWorker(
    { chore, content, rows, picture, audience, linksTo, language = currentLanguage() }: Reply,
    inPlace: boolean,
  ): Promise<void> {
    const isPublic = audience === 'public' && this.original === 'pressed';
    // An edit can be repeated safely, and a follow-up cannot, so what is shared gets a message to fill.
    const waitsInPublic = isPublic && !this.deferral;
    if (waitsInPublic)
      this.deferral = this.callback(InteractionResponseType.DeferredChannelMessageWithSource);
    if (!this.deferral && !inPlace) this.original = 'own';
    await this.defer();
    const { applicationId, token, guildId, user } = this.interaction;
    const reader = { guildId: guildId ?? '', userId: user.id };
    const owner = chore && reader;
    const via = waitsInPublic ? 'public-edit' : inPlace || this.original === 'own' ? 'edit' : 'follow-up';
    try {
      await this.outlets.queueReply({
        applicationId,
        token,
        language,
        via,
        message: { content, rows, picture, ...(isPublic && { isPublic }) },
        chore: chore?.kind === 'export' ? { ...chore, language } : chore,
        owner,
        link: linksTo && !audience ? { gameId: linksTo, ...reader } : undefined,
      });
    } catch (error) {
      const sorry = error instanceof Refusal ? troubleWords(error) : say('reply-no-storage');
      const message = {
        content: chore || isPublic ? sorry : `${content}\n-# ${say('reply-no-picture')}`,
        rows,
      };
      if (waitsInPublic) await this.remove();
      await (via === 'edit' ? this.edit(message) : this.followUp({ ...bodyOf(message), ...PRIVATE }));
    }
  }

  private async followUp(body: object): Promise<void> {
    this.messageId = await this.post(body);
  }

  private async post(body: object): Promise<string> {
    const { applicationId, token } = this.interaction;
    const route = Routes.webhook(applicationId, token);
    const sent = await this.turnstile.pass('answer', () =>
      this.outlets.followUps.post(route, { body, auth: false }),
    );
    return (sent as { id: string }).id;
  }

  private callback(type: InteractionResponseType, data?: object): Promise<unknown> {
    const { client, id, token } = this.interaction;
    const route = Routes.interactionCallback(id, token);
    return this.turnstile
      .pass('acknowledgement', () => client.rest.post(route, { body: { type, data }, auth: false }))
      .catch((error) => (error?.code === ALREADY_ACKNOWLEDGED ? null : Promise.reject(error)));
  }
}
