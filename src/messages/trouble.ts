import { PermissionFlagsBits } from 'discord.js';
import { isVoteGame, needsMending } from '../games/play/edit.js';
import type { Summary } from '../games/play/look.js';
import { AlreadyApplied, Refusal, RuleRefusal, StoreError, UnreadableRecord } from '../games/refusal.js';
import { variantNoun } from '../phrases/nouns.js';
import { ruleRefusalWords } from '../words/action-refusals.js';
import { say } from '../words/say.js';
import { escaped } from './text.js';

/** What the bot needs in a channel, by the names in Discord's settings. */
export const PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Create Public Threads': PermissionFlagsBits.CreatePublicThreads,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Attach Files': PermissionFlagsBits.AttachFiles,
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
};
export type Permission = keyof typeof PERMISSIONS;

const bold = (names: string[]) => ({ permissions: names.map((name) => `**${name}**`), count: names.length });

/** For permissions that the bot needs here, or in another channel. */
export const lacking = (missing: string[], channelId?: string): Refusal =>
  channelId
    ? new Refusal('trouble-lacking-there', { ...bold(missing), channel: `<#${channelId}>` })
    : new Refusal('trouble-lacking', bold(missing));

const pausedState = ({ seed, terms }: Summary, isElsewhere: boolean): string =>
  say(`pause-${seed === null ? 'running' : 'over'}-${isElsewhere ? 'elsewhere' : 'here'}`, {
    variant: variantNoun(terms.variant),
  });

/** What to fix, for a paused game. Away from its thread, the game is named. */
export const pauseWords = (game: Summary, isElsewhere = false): string | null =>
  game.pause &&
  `${pausedState(game, isElsewhere)} ${isVoteGame(game) && needsMending(game) ? say('vote-paused') : say(`pause-${game.pause.obstacle}`, { permissions: Object.keys(PERMISSIONS) })}`;

/** The same, where the missing permissions are known. */
export const pausedForLackWords = (game: Summary, missing: string[]): string =>
  [pausedState(game, false), say(lacking(missing).phrase), say('pause-then-command')].join(' ');

/** What to tell a player about anything that was thrown. */
export function troubleWords(error: unknown): string {
  if (error instanceof RuleRefusal) return escaped(ruleRefusalWords(error));
  if (error instanceof Refusal) return say(error.phrase);
  if (error instanceof AlreadyApplied) return say('trouble-already-done');
  if (error instanceof UnreadableRecord) return say('trouble-unreadable', { key: error.key });
  if (!(error instanceof StoreError)) return say('trouble-unknown');
  return error.fate === 'not-saved' ? say('trouble-not-saved') : say('trouble-maybe-saved');
}
