import { helpersOf } from '../../club/votes/count.js';
import { COLORS, type Color } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import { isOfThisTurn } from '../../games/posts/outbox.js';
import { colorNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import type { PostContext } from '../posts/post-context.js';
import { clip, lines, mention, timestamp } from '../text.js';
import { planWords } from './plans.js';

// What a vote game adds to the posts of any other. Everyone reads these, the other side included.

const LONGEST_RUNNER_UP = 60;

export function howToVote({ game }: PostContext): string | null {
  const crowds = COLORS.flatMap((color) => game.seats[color].crowd ?? []);
  if (crowds.length === 0) return null;
  const who = say(crowds.some(({ roleId }) => roleId) ? 'vote-how-role' : 'vote-how-anyone');
  return lines(who, `-# ${say('vote-how-played')}`);
}

export function tallyWords({ post: { tally } }: PostContext): string | null {
  if (!tally) return null;
  const { color, votes, voters, wasTied, runnersUp } = tally;
  const others = runnersUp.map(({ plan, votes }) =>
    phrase('vote-tally-other', { turn: clip(planWords(plan), LONGEST_RUNNER_UP), votes }),
  );
  return [
    `🗳️ ${say('vote-tally', { color: colorNoun(color), votes, voters })}`,
    ...(wasTied ? [say('vote-tally-tied')] : []),
    ...(others.length > 0 ? [say('vote-tally-others', { others })] : []),
  ].join(' ');
}

export const helperLines = ({ vote }: PostContext): string[] =>
  COLORS.flatMap((color) => {
    const people = helpersOf(vote?.sides[color].points ?? []).map(([userId, points]) =>
      phrase('vote-helper', { person: mention(userId), points }),
    );
    return people.length > 0 ? `🏅 ${say('vote-helpers', { color: colorNoun(color), people })}` : [];
  });

/** Those who asked to be told of this turn. */
export const pingedVoters = ({ game, post, vote }: Pick<PostContext, 'game' | 'post' | 'vote'>): string[] =>
  vote && isOfThisTurn(game, post)
    ? post.ping.flatMap((color) => (post.view.waitingOn.includes(color) ? vote.sides[color].pinged : []))
    : [];

export const pingLine = (context: PostContext): string | false =>
  pingedVoters(context).length > 0 && `-# ${pingedVoters(context).map(mention).join(' ')}`;

export function overtimeWords(context: PostContext, color: Color, names: Names): string {
  const { game, moment } = context;
  const ends = deadlineAsOf(game, game.seats[color], moment.now) ?? moment.now;
  return lines(
    say('vote-overtime', { name: names[color], when: timestamp(ends, moment) }),
    pingLine(context),
  );
}
