import { counted } from '../../engine/vocabulary.js';
import { LINK_MINUTES } from '../../games/people/sign-ins.js';
import { button, buttonRows, linkButton, MAX_ROWS } from '../controls.js';
import { MAX_CONTENT, type Message } from '../message.js';
import { clip, lines } from '../text.js';

const NOTE = `-# **My touch board** opens this game in your browser, signed in as you. It works once, for ${LINK_MINUTES} minutes, and is not for sharing.`;

/** For a private message only. */
export function withPersonalLink<T extends Message>(message: T, url: string): T {
  const { content, rows = [] } = message;
  if (rows.length >= MAX_ROWS) return message;
  return {
    ...message,
    content: lines(clip(content, MAX_CONTENT - NOTE.length - 1), NOTE),
    rows: [...rows, ...buttonRows(linkButton('My touch board', url))],
  };
}

export const withSessions = (message: Message, count: number): Message => ({
  content: lines(
    message.content,
    `The touch board is signed in as you in ${count === 0 ? 'no browser' : counted(count, 'browser')}.`,
  ),
  rows: [...(message.rows ?? []), ...buttonRows(button('Sign out everywhere', ['sign-out']))],
});

export function linksMessage(isOff: boolean, isHosted: boolean): Message {
  if (isOff)
    return {
      content:
        'The touch board is off in this server. Boards have no link, and links that were posted open nothing.',
    };
  return {
    content: isHosted
      ? "The touch board is on in this server. Anyone who has a board's link can watch that game, unless its channel is private. `/board` signs players in."
      : 'This server allows the touch board, but whoever hosts Knook has not turned it on.',
  };
}
