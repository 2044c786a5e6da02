import type { Listed } from '../../games/people/blocks.js';
import { button, buttonRows, type Id, menus, personMenu } from '../controls.js';
import type { Message, Row } from '../message.js';
import { lines, mention, shownName } from '../text.js';

// A menu cannot show a mention, so the numbers tie its entries to the list.

const listLines = (people: Listed[]): string[] =>
  people.map(({ id }, place) => `${place + 1}. ${mention(id)}`);

const listMenus = (placeholder: string, id: Id, people: Listed[]): Row[] =>
  menus(
    placeholder,
    id,
    people.map(({ id: value, name }, place) => ({
      label: name ? `${place + 1}. ${shownName(name)}` : `Number ${place + 1} in the list`,
      value,
    })),
  );

export const blockedWords = (userId: string): string => `You have blocked ${mention(userId)}.`;
export const unblockedWords = (userId: string): string => `You have unblocked ${mention(userId)}.`;

export const blocksMessage = (people: Listed[], news?: string): Message => ({
  content: lines(
    news,
    people.length > 0 ? '**People you have blocked**' : 'You have blocked nobody.',
    ...listLines(people),
    '-# A blocked person cannot challenge you or accept your challenges, in any server. I do not tell them. Running games go on, and a tournament can still pair you. This list is in `/settings`.',
  ),
  rows: [
    ...listMenus('Unblock someone', ['unblock'], people),
    personMenu('Block someone', ['block']),
    ...buttonRows(button('Settings', ['settings'])),
  ],
});

export const barredWords = (userId: string): string =>
  `${mention(userId)} is now barred, and their waiting challenges are cancelled.`;
export const liftedWords = (userId: string): string => `${mention(userId)} can use Knook here again.`;

export const barsMessage = (people: Listed[], news?: string): Message => ({
  content: lines(
    news,
    people.length > 0
      ? '**Barred from Knook in this server**'
      : 'Nobody is barred. `/admin bar` with a `player` bars them.',
    ...listLines(people),
    '-# A barred person can only finish their running games and use `/forget`. `/admin rule` can end those games. They stay in any tournament that they have joined until you use `/tournament remove`.',
  ),
  rows: listMenus('Lift a bar', ['lift-bar'], people),
});
