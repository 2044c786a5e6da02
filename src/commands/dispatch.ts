import {
  type AutocompleteInteraction,
  type BaseInteraction,
  type Interaction,
  PermissionFlagsBits,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Backend } from '../games/backend.js';
import { holdIntent, OnVacation } from '../games/clocks/coming-back.js';
import { meet } from '../games/people/languages.js';
import { AlreadyApplied, Refusal } from '../games/refusal.js';
import { vacationQuestion } from '../messages/clocks/vacation.js';
import { parseId } from '../messages/controls.js';
import { FORM_FIELD } from '../messages/form.js';
import { advice } from '../messages/play/suggestions.js';
import { notInServerWords } from '../messages/servers/invite.js';
import { lines } from '../messages/text.js';
import { troubleWords } from '../messages/trouble.js';
import { inLanguage, switchTo } from '../words/language.js';
import type { Call, Reply } from './command.js';
import { inTime, patience } from './patience.js';
import { type NamedMembers, placeOf, threadStateOf } from './place.js';
import { mendGameHere, pauseElsewhere, stuckNotice } from './play/pauses.js';
import { COMMANDS, COMPONENTS } from './registry.js';
import { type Answerable, type Outlets, Responder } from './responder.js';
import { keepBarredOut } from './servers/barred.js';
import { sightOf } from './sight.js';
import { Turnstile } from './turnstile.js';

const MAX_CHOICES = 25;
/** The commands and buttons that work in a server without the bot: anyone may always have their data deleted. */
const ALWAYS = ['forget', 'dismiss'];

export interface DispatcherParts extends Outlets {
  backend: Backend;
  namedIn(interactionId: string): NamedMembers;
  /** For what is nobody's mistake but ours, Redis's or Discord's. */
  report(error: unknown, what: string): void;
}

function callOf({ backend, namedIn }: DispatcherParts, interaction: BaseInteraction): Call {
  const { user, member, guildId } = interaction;
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return {
    backend,
    actor: {
      id: user.id,
      names: [...new Set([nickname ?? user.displayName, user.username])],
      guildId: guildId ?? '',
      locale: interaction.locale,
      interactionId: interaction.id,
      ...(interaction.isButton() && { button: `${interaction.message.id} ${interaction.customId}` }),
    },
    place: placeOf(interaction, namedIn(interaction.id)),
    sight: sightOf(interaction),
    botId: interaction.client.user.id,
    managesServer: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    roleIds: !member ? [] : Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()],
    serverName: interaction.guild?.name ?? '',
    serverLocale: interaction.guildLocale,
    threadState: (id) => threadStateOf(interaction.client.rest, id),
  };
}

/** Takes up the languages that were chosen. If those cannot be read, Discord's stay. */
async function useChosenLanguages(call: Call, { guild }: BaseInteraction): Promise<void> {
  const chosen = guild && (await meet(call.backend, call.actor, call.serverLocale).catch(() => null));
  if (chosen?.own) switchTo(chosen.own);
  if (chosen?.server) call.serverLocale = chosen.server;
}

function valueIn(interaction: Answerable): string | null {
  if (interaction.isModalSubmit()) return interaction.fields.getTextInputValue(FORM_FIELD);
  return interaction.isAnySelectMenu() ? (interaction.values[0] ?? null) : null;
}

async function run(call: Call, interaction: Answerable): Promise<Reply> {
  if (!call.actor.guildId) throw new Refusal('place-direct-message');
  const name = interaction.isChatInputCommand() ? interaction.commandName : interaction.customId;
  if (!interaction.guild && !ALWAYS.includes(name))
    return { content: notInServerWords(interaction.applicationId) };
  await keepBarredOut(call, name);
  if (interaction.isChatInputCommand()) {
    const command = COMMANDS.get(interaction.commandName);
    if (command) return command.run(call, interaction.options);
  } else {
    const id = parseId(interaction.customId);
    const handler = id && COMPONENTS.get(id.name);
    const value = valueIn(interaction);

    const isBot = interaction.isUserSelectMenu() && interaction.users.some(({ bot }) => bot);
    if (id && handler)
      return handler(call, { args: id.args, value, isBot, messageId: interaction.message.id });
  }
  throw new Refusal('trouble-unknown-control');
}

async function askIfAway({ backend, actor }: Call, error: unknown): Promise<Reply> {
  if (!(error instanceof OnVacation)) throw error;
  return vacationQuestion(error.intent, await holdIntent(backend, actor, error.intent));
}

function explain(parts: DispatcherParts, error: unknown): string {
  if (!(error instanceof Refusal || error instanceof AlreadyApplied)) parts.report(error, 'A command failed');
  return troubleWords(error);
}

async function complete(
  parts: DispatcherParts,
  interaction: AutocompleteInteraction,
  deadline: number,
): Promise<void> {
  const typed = interaction.options.getFocused();
  const call = callOf(parts, interaction);
  const choices = useChosenLanguages(call, interaction).then(
    () => COMMANDS.get(interaction.commandName)?.complete?.(call, interaction.options) ?? [],
  );
  const safely = choices.catch((error) => advice(explain(parts, error).replace(/[`*]/g, ''), typed));
  await interaction.respond(((await inTime(safely, deadline)) ?? []).slice(0, MAX_CHOICES));
}

/** Runs the call, and beside it tries to mend the thread's game. A private reply then tells of any pause that is left. */
async function replyWithNotice(
  parts: DispatcherParts,
  call: Call,
  interaction: Answerable,
): Promise<{ reply: Reply; failed: boolean }> {
  await useChosenLanguages(call, interaction);
  const [{ reply, failed }, stuck, elsewhere] = await Promise.all([
    run(call, interaction)
      .catch((error) => askIfAway(call, error))
      .then(
        (reply) => ({ reply, failed: false }),
        (error) => ({ reply: { content: explain(parts, error) } as Reply, failed: true }),
      ),
    interaction.guild && mendGameHere(call).catch(() => null),
    interaction.isChatInputCommand() && pauseElsewhere(call).catch(() => null),
  ]);
  if (reply.audience) return { reply, failed };
  const notice = stuck ? await stuckNotice(call, stuck).catch(() => null) : elsewhere;
  const isNews = notice && !reply.content.includes(notice);
  return {
    reply: isNews ? { ...reply, content: lines(notice, reply.content), isFleeting: false } : reply,
    failed,
  };
}

async function answer(
  parts: DispatcherParts,
  interaction: Answerable,
  turnstile: Turnstile,
  deadline: number,
): Promise<void> {
  const call = callOf(parts, interaction);
  const responder = new Responder(interaction, parts, turnstile);
  const waitUntil = turnstile.isCrowded ? 0 : deadline;
  const work = turnstile.pass('work', () => replyWithNotice(parts, call, interaction));
  try {
    if (!(await inTime(work, waitUntil))) await responder.defer();
    const { reply, failed } = await work;
    await responder.send(reply, failed);
  } catch (error) {
    await (await work).reply.unsent?.();
    throw error;
  }
  const { reply } = await work;
  if (reply.sent) await reply.sent(await responder.sentId());
  // Nobody waits for the better version, and losing it loses nothing.
  reply
    .later?.()
    .then((message) => message && responder.edit(message))
    .catch((error) => parts.report(error, 'An announcement was not updated'));
  if (reply.aside) await responder.whisper(await reply.aside());
}

/** Makes the handler of all interactions. It never throws. */
export function dispatcher(parts: DispatcherParts): (interaction: Interaction) => Promise<void> {
  // A repeat that comes while the first is under way must not answer in its place.
  const recent = new LRUCache<string, true>({ max: 5000 });
  const turnstile = new Turnstile();
  const deadlineOf = patience();
  const handle = async (interaction: Interaction) => {
    if (recent.has(interaction.id)) return;
    recent.set(interaction.id, true);
    const deadline = deadlineOf(interaction.createdTimestamp);
    try {
      // Suggestions cannot be deferred, so making them is as urgent as an acknowledgement.
      if (interaction.isAutocomplete())
        await turnstile.pass('acknowledgement', () => complete(parts, interaction, deadline));
      else if (
        interaction.isChatInputCommand() ||
        interaction.isMessageComponent() ||
        (interaction.isModalSubmit() && interaction.isFromMessage())
      )
        await answer(parts, interaction, turnstile, deadline);
    } catch (error) {
      parts.report(error, 'An interaction could not be answered');
    }
  };
  return (interaction) => inLanguage(interaction.locale, () => handle(interaction));
}
