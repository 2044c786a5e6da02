import { PermissionFlagsBits } from 'discord.js';
import { listed } from '../engine/vocabulary.js';
import type { Summary } from '../games/play/look.js';
import type { Obstacle } from '../games/records.js';
import {
  AlreadyApplied,
  EnglishRefusal,
  Refusal,
  RuleRefusal,
  StoreError,
  UnreadableRecord,
} from '../games/refusal.js';
import { say } from '../words/say.js';
import { actionRefusalWords, refusalSentence } from '../words/unconverted.js';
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

export const lackingWords = (missing: string[], where = 'here'): string =>
  `I lack the ${listed(missing.map((name) => `**${name}**`))} permission${missing.length > 1 ? 's' : ''} ${where}. Ask someone who manages this server to grant ${missing.length > 1 ? 'them' : 'it'}`;

const MOVE_IT = 'give the game a new thread from `/games`';

const OBSTACLES: Record<Obstacle, string> = {
  deleted: `its thread or channel was deleted. In any channel, ${MOVE_IT}`,
  locked: `its thread is locked. Ask a moderator to unlock it, or ${MOVE_IT}`,
  permission: `I may not post there. Ask for my permissions back (${Object.keys(PERMISSIONS).join(', ')}) and press Try again in \`/games\`, or ${MOVE_IT}`,
  'thread-limit':
    'this server has as many active threads as Discord allows. Ask a moderator to close some, then press Try again in `/games`',
  automod:
    "this server's AutoMod blocks my posts. Ask a moderator to exempt my role, then press Try again in `/games`",
  removed: 'I was removed from this server. Press Try again in `/games`',
  outage: 'my posts are not getting through just now. I keep trying, and there is nothing for you to do',
  unavailable: 'Discord reports an outage of this server. The game goes on by itself when that is over',
  refused: `Discord refuses my posts there, and does not say why. I keep trying; if it lasts, ${MOVE_IT}`,
};

const pausedState = ({ seed }: Summary): string =>
  seed === null
    ? 'is paused, with its clock stopped and every move saved'
    : 'is over, but its result is not posted yet';

/** What to mend, for a paused game. `subject` names the game away from its thread. */
export const pauseWords = (game: Summary, subject = 'This game'): string | null =>
  game.pause && `⏸️ ${subject} ${pausedState(game)}: ${OBSTACLES[game.pause.obstacle]}.`;

/** The same, where the missing permissions are known. */
export const pausedForLackWords = (game: Summary, missing: string[]): string =>
  `⏸️ This game ${pausedState(game)}: ${lackingWords(missing)}, then use any command here.`;

function phraseOf(refusal: Refusal): string {
  if (refusal instanceof RuleRefusal)
    return escaped([refusal.lead, actionRefusalWords(refusal.why)].filter(Boolean).join(': '));

  return refusal.message;
}

/** What to tell a player about anything that was thrown. */
export function troubleWords(error: unknown): string {
  if (error instanceof EnglishRefusal) return refusalSentence(phraseOf(error));
  if (error instanceof Refusal) return say(error.phrase);
  if (error instanceof AlreadyApplied) return 'That has already been done.';
  if (error instanceof UnreadableRecord) {
    return `I cannot read my record \`${error.key}\`. It has been kept as it is, and other games are not affected. Please tell whoever hosts this bot.`;
  }
  if (!(error instanceof StoreError))
    return 'Something went wrong on my side. Check `/board` to see where the game stands, and tell whoever hosts this bot.';
  return error.fate === 'not-saved'
    ? 'My storage is down or full, so that was **not saved**. Your games are safe, and lost time is given back. Try again in a few minutes.'
    : 'My storage stopped answering, so it is **not known** whether that was saved. Check with `/board` in a minute, and try again if it is not there.';
}
