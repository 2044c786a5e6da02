import type { Listed } from '../../games/people/blocks.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { button, buttonRows, type Id, menus, personMenu } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, shownName } from '../text.js';

// A menu cannot show a mention, so the numbers tie its entries to the list.

const listLines = (people: Listed[]): string[] =>
  people.map(({ id }, place) => `${place + 1}. ${mention(id)}`);

const listMenus = (placeholder: string, id: Id, people: Listed[]): Row[] =>
  menus(
    placeholder,
    id,
    people.map(({ id: value, name }, place) => ({
      label: name ? `${place + 1}. ${shownName(name)}` : say('block-number', { place: place + 1 }),
      value,
    })),
  );

export const blocksMessage = (people: Listed[], news?: string): Message => ({
  content: lines(
    news,
    people.length > 0 ? say('block-list') : say('block-nobody'),
    ...listLines(people),
    `-# ${say('block-explained')}`,
  ),
  rows: [
    ...listMenus(say('block-menu-remove'), ['unblock'], people),
    personMenu(say('block-menu-add'), ['block']),
    ...buttonRows(button(say('block-settings'), ['settings'])),
  ],
});

export const barsMessage = (people: Listed[], news?: string): Message => ({
  content: lines(
    news,
    people.length > 0 ? say('bar-list') : say('bar-nobody'),
    ...listLines(people),
    `-# ${say('bar-explained')}`,
  ),
  rows: listMenus(say('bar-lift'), ['lift-bar'], people),
});
