import { VARIANTS } from '../../engine/variants/index.js';
import type { Guild } from '../../games/records.js';
import { say } from '../../words/say.js';
import { taglineOf } from '../../words/variants.js';
import { openId } from '../boards/study.js';
import { LEVEL_CHOICES } from '../challenges/challenge.js';
import { button, buttonRows, type Id, menus, personMenu } from '../controls.js';
import { learnId } from '../lessons/lists.js';
import type { Message, Row } from '../message.js';
import { clockWords, lines, mention } from '../text.js';

/** `/help`, and the standing panel. Each `help` button has a row in `commands/help/help-buttons.ts`. */
export const HELP: Message = {
  content: lines(
    '**Knook** plays chess and its wilder relatives, over hours or days.',
    'Each game has a thread, with a picture for every move. You can play it all by taps.',
    '-# For the games with cards, `/deck` chooses or builds a deck of your own.',
  ),
  rows: [
    ...buttonRows(
      button('Play someone', ['help', 'someone'], 'main'),
      button('Play Knook', ['help', 'knook'], 'main'),
      button('Learn', learnId(), 'yes'),
    ),
    ...buttonRows(
      button('My games', ['help', 'games']),
      button('Rules', ['help', 'rules']),
      button('Puzzle', openId('puzzle', 'usual')),
      button('Review', ['help', 'review']),
    ),
  ],
};

const VARIANT_LINES = VARIANTS.map((variant) => `- **${variant.name}**: ${say(taglineOf(variant))}`);
const BACK = buttonRows(button('Back', ['help', 'start']));

const variantButtons = ({ variant }: Guild, id: (variantId: string) => Id): Row[] =>
  buttonRows(
    ...VARIANTS.map((each) => button(each.name, id(each.id), each.id === variant ? 'main' : 'plain')),
  );

export const playSomeoneMessage = (guild: Guild, opponentId: string | null): Message => ({
  content: lines(
    `Choose a game, and I post a challenge here ${opponentId ? `for ${mention(opponentId)}` : 'that anyone can accept'}.`,
    ...VARIANT_LINES,
    `-# Rated, ${clockWords(guild.moveTime)}. \`/challenge\` sets other terms.`,
  ),
  rows: [
    ...variantButtons(guild, (id) => ['help-play', id, opponentId ?? 'anyone']),
    personMenu(opponentId ? 'Choose someone else' : 'Or first choose whom to play', ['help', 'someone']),
    ...BACK,
  ],
});

export const playKnookMessage = (guild: Guild, level: number): Message => ({
  content: lines(
    'Choose a game, and it starts at once, in a thread here.',
    ...VARIANT_LINES,
    `-# Not rated, ${clockWords(guild.moveTime)}.`,
  ),
  rows: [
    ...variantButtons(guild, (id) => ['help-play', id, level]),
    ...menus(
      'How strong I play',
      ['help', 'knook'],
      LEVEL_CHOICES.map(({ name, value }) => ({
        label: `Level ${name}`,
        value: String(value),
        default: value === level,
      })),
    ),
    ...BACK,
  ],
});
