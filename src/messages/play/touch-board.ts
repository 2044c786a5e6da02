import { LINK_MINUTES } from '../../games/people/sign-ins.js';
import { say } from '../../words/say.js';
import { button, buttonRows, linkButton, MAX_ROWS } from '../controls.js';
import { MAX_CONTENT, type Message } from '../message.js';
import { clip, lines } from '../text.js';

/** For a private message only. */
export function withPersonalLink<T extends Message>(message: T, url: string): T {
  const { content, rows = [] } = message;
  if (rows.length >= MAX_ROWS) return message;
  const note = `-# ${say('touch-note', { minutes: LINK_MINUTES })}`;
  return {
    ...message,
    content: lines(clip(content, MAX_CONTENT - note.length - 1), note),
    rows: [...rows, ...buttonRows(linkButton(say('button-my-touch-board'), url))],
  };
}

export const withSessions = (message: Message, count: number): Message => ({
  content: lines(message.content, say('touch-sessions', { count })),
  rows: [...(message.rows ?? []), ...buttonRows(button(say('touch-sign-out'), ['sign-out']))],
});

export const linksMessage = (isOff: boolean, isHosted: boolean): Message => ({
  content: say(isOff ? 'touch-off' : isHosted ? 'touch-on' : 'touch-not-hosted'),
});
