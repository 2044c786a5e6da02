import { PermissionFlagsBits } from 'discord.js';
import { isVoteGame, needsMending } from '../games/play/edit.js';
import type { Summary } from '../games/play/look.js';
import { AlreadyApplied, Refusal, RuleRefusal, StoreError, UnreadableRecord } from '../games/refusal.js';
import { variantNoun } from '../phrases/nouns.js';
import { ruleRefusalWords } from '../words/action-refusals.js';
import { say } from '../words/say.js';
import { escaped } from './text.js';

/** What the bot needs in a channel. */
export const PERMISSIONS = {
  'view-channel': PermissionFlagsBits.ViewChannel,
  'send-messages': PermissionFlagsBits.SendMessages,
  'create-public-threads': PermissionFlagsBits.CreatePublicThreads,
  'send-messages-in-threads': PermissionFlagsBits.SendMessagesInThreads,
  'attach-files': PermissionFlagsBits.AttachFiles,
  'read-message-history': PermissionFlagsBits.ReadMessageHistory,
};
export type Permission = keyof typeof PERMISSIONS;

/** Its name in Discord's settings. */
export const permissionName = (permission: Permission): string => say(`permission-${permission}`);

const bold = (missing: Permission[]) => ({
  permissions: missing.map((each) => `**${permissionName(each)}**`),
  count: missing.length,
});

/** For permissions that the bot needs here, or in another channel. */
export const lacking = (missing: Permission[], channelId?: string): Refusal =>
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
  `${pausedState(game, isElsewhere)} ${isVoteGame(game) && needsMending(game) ? say('vote-paused') : say(`pause-${game.pause.obstacle}`, { permissions: (Object.keys(PERMISSIONS) as Permission[]).map(permissionName) })}`;

/** The same, where the missing permissions are known. */
export const pausedForLackWords = (game: Summary, missing: Permission[]): string =>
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
