import { createHash } from 'node:crypto';
import type { APIMessage } from 'discord.js';
import { button, buttonRows } from '../../messages/controls.js';
import type { Message } from '../../messages/message.js';
import type { Subject } from '../../store/posts/bulletin-schema.js';
import { say } from '../../words/say.js';

// A bulletin is known in its channel by the id of its first row, which Discord keeps and never shows.

/** Discord numbers the other components from 1, and takes ids below twice this. */
const LEAST = 2 ** 30;

function nameOf(id: string, subject: Subject): string {
  // One person's shares all have one bulletin's id, so what is shared tells them apart.
  if (subject.kind === 'shared-line') return JSON.stringify(subject);
  // An edit of a season's message keeps the mark of its first post, which a restore may owe again.
  return subject.kind === 'tournament' && subject.news.kind === 'message' ? `${subject.id}-first` : id;
}

export const markOf = (id: string, subject: Subject): number =>
  LEAST + (createHash('sha256').update(nameOf(id, subject)).digest().readUInt32BE() % LEAST);

export const hasMark = ({ components }: APIMessage, mark: number): boolean => components?.[0]?.id === mark;

/** A new message must have a row to hold its mark, so one without gets the way to its reader's games. */
export function marked(message: Message, mark: number, isNew: boolean): Message {
  const rows =
    message.rows?.length || !isNew
      ? message.rows
      : buttonRows(button(say('challenge-my-games'), ['games', 0]));
  return { ...message, rows: rows?.map((row, index) => (index === 0 ? { ...row, id: mark } : row)) };
}
