import type { Glance } from '../../club/lists/game-lists.js';
import { VARIANTS } from '../../engine/variants/index.js';
import type { Guild } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { clockPhrase } from '../../phrases/times.js';
import { labelled, say } from '../../words/say.js';
import { pitchOf } from '../../words/variants.js';
import { openId } from '../boards/study.js';
import { LEVEL_CHOICES } from '../challenges/challenge.js';
import type { Row } from '../controls.js';
import { button, buttonRows, type Id, MAX_ROWS, menus, personMenu } from '../controls.js';
import { learnId } from '../lessons/lists.js';
import type { Message } from '../message.js';
import { seekButton } from '../seeks/liking.js';
import { lines, mention } from '../text.js';
import { voteListMessage } from '../votes/list.js';

/** `/help`, and the standing panel. Each `help` button has a row in `commands/help/help-buttons.ts`. */
export const helpMessage = (): Message => ({
  content: lines(say('help-intro'), `-# ${say('help-decks')}`),
  rows: [
    ...buttonRows(
      button(say('help-play-someone'), ['help', 'someone'], 'main'),
      button(say('help-play-knook'), ['help', 'knook'], 'main'),
      button(say('help-learn'), learnId(), 'yes'),
    ),
    ...buttonRows(seekButton(undefined, 'main'), button(say('help-play-vote'), ['help', 'vote'], 'main')),
    ...buttonRows(
      button(say('help-games'), ['help', 'games']),
      button(say('help-rules'), ['help', 'rules']),
      button(say('help-puzzle'), openId('puzzle', 'usual')),
      button(say('help-review'), ['help', 'review']),
    ),
  ],
});

const variantLines = (): string[] =>
  VARIANTS.map((variant) => `- ${labelled(`**${say(variantNoun(variant.id))}**`, say(pitchOf(variant)))}`);
const backRows = (): Row[] => buttonRows(button(say('help-back'), ['help', 'start']));

const variantButtons = ({ variant }: Guild, id: (variantId: string) => Id): Row[] =>
  buttonRows(
    ...VARIANTS.map((each) =>
      button(say(variantNoun(each.id)), id(each.id), each.id === variant ? 'main' : 'plain'),
    ),
  );

export const playSomeoneMessage = (guild: Guild, opponentId: string | null): Message => ({
  content: lines(
    opponentId ? say('help-choose-for', { person: mention(opponentId) }) : say('help-choose-open'),
    ...variantLines(),
    `-# ${say('help-rated', { clock: clockPhrase(guild) })}`,
  ),
  rows: [
    ...variantButtons(guild, (id) => ['help-play', id, opponentId ?? 'anyone']),
    personMenu(opponentId ? say('help-someone-else') : say('help-choose-person'), ['help', 'someone']),
    ...backRows(),
  ],
});

export const playKnookMessage = (guild: Guild, level: number): Message => ({
  content: lines(
    say('help-choose-knook'),
    ...variantLines(),
    `-# ${say('help-not-rated', { clock: clockPhrase(guild) })}`,
  ),
  rows: [
    ...variantButtons(guild, (id) => ['help-play', id, level]),
    ...menus(
      say('help-levels'),
      ['help', 'knook'],
      LEVEL_CHOICES.map(({ name, value }) => ({
        label: say('help-level', { level: name }),
        value: String(value),
        default: value === level,
      })),
    ),
    ...backRows(),
  ],
});

/** The running vote games. Starting one is offered only if there is none, so that voters gather in one. */
export function playByVoteMessage(guild: Guild, running: Glance[]): Message {
  const { content, rows = [] } =
    running.length > 0
      ? voteListMessage(running)
      : {
          content: lines(say('help-choose-knook'), ...variantLines()),
          rows: variantButtons(guild, (id) => ['help-vote', id]),
        };
  return {
    content: lines(say('help-vote-intro'), content),
    rows: [...rows, ...backRows()].slice(0, MAX_ROWS),
  };
}
