import { time } from 'discord.js';
import type { Digest, Mover, Upset, Week } from '../../club/lists/digest.js';
import type { Glance } from '../../club/lists/game-lists.js';
import { signed } from '../../engine/dice/dice-table.js';
import { hasResult } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, opposite } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { labelled, say } from '../../words/say.js';
import { buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn, threadMarker } from '../posts/posts.js';
import { reviewButton } from '../reviews/buttons.js';
import { shownRatings } from '../rulings/ruling-post.js';
import { tournamentLine } from '../seasons/digest.js';
import { lines, mention, plain } from '../text.js';
import { pauseWords } from '../trouble.js';
import { linked } from './game-links.js';

/** Of a message's 2,000 characters, before its last line. */
const DIGEST_ROOM = 1850;

const variantName = ({ terms }: Summary): string => say(variantNoun(terms.variant));

function ratingSteps({ game, outcome }: Glance, names: Names): string | null {
  const { rating } = game;
  if (!outcome || !hasResult(outcome) || !rating || typeof rating === 'string') return null;
  const steps = COLORS.flatMap((color) => {
    const step = shownRatings(game, rating)[color];
    return step ? `${names[color]} ${step.after} (${signed(step.after - step.before)})` : [];
  });
  return steps.length > 0 ? `-# ${steps.join(', ')}` : null;
}

/** What takes a challenge's place once its game has begun. */
export function announcementMessage(
  { game, outcome }: Pick<Glance, 'game' | 'outcome'>,
  anonymous = false,
): Message {
  const names = namesIn(game, anonymous);
  const { white, black } = byColor((color) => {
    const { userId, level, crowd } = game.seats[color];
    return userId ? mention(userId) : level === null && !crowd ? say('results-someone') : names[color];
  });
  if (outcome)
    return {
      content: lines(
        say('results-sides-were', { variant: linked(variantName(game), game), white, black }),
        outcomeWords(outcome, names, variantOf(game.terms.variant)),
      ),
    };
  return {
    content: lines(
      say('results-sides', { variant: variantName(game), white, black }),
      pauseWords(game) ??
        (game.threadId ? say('results-play-in', { thread: `<#${game.threadId}>` }) : say('results-opening')),
    ),
  };
}

/** For the server's channel of results. The game's mark, as in its thread's name, keeps two like results apart. */
export function resultMessage(glance: Glance, anonymous: boolean): Message {
  const { game, outcome } = glance;
  const names = namesIn(game, anonymous);
  const heading = labelled(
    linked(`${variantName(game)}${threadMarker(game)}`, game),
    say('games-versus', { white: names.white, black: names.black }),
  );
  return {
    content: lines(
      heading,
      outcome ? outcomeWords(outcome, names, variantOf(game.terms.variant)) : say('results-reopened'),
      ratingSteps(glance, names),
    ),
    rows: buttonRows(reviewButton(game.id)),
  };
}

export const withdrawnResult = (): Message => ({ content: say('results-withdrawn') });

export function digestMessage({ wallFrom, wallTo }: Week, digest: Digest, anonymous: boolean): Message {
  const { games, againstComputer, risers, fallers, upsets, running, tournaments, votes } = digest;
  const total = [...games.values()].reduce((sum, count) => sum + count, 0);
  const byVariant = [...games]
    .sort(([, a], [, b]) => b - a)
    .map(([id, count]) =>
      phrase('results-of-variant', { isAll: count === total && total > 1, count, variant: variantNoun(id) }),
    );
  const moverLine = ({ name, variant, points }: Mover) =>
    say('results-mover', {
      name: anonymous ? say('results-a-player') : plain(name),
      points: signed(points),
      variant: variantNoun(variant),
    });
  const upsetLine = ({ game, winner, gap }: Upset) => {
    const names = namesIn(game, anonymous);
    return say('results-upset', {
      variant: linked(variantName(game), game),
      winner: names[winner],
      loser: names[opposite(winner)],
      gap,
    });
  };
  const day = (wall: number) => time(new Date(wall), 'D');
  const heading = say('results-week', { first: day(wallFrom), last: day(wallTo) });
  const told = [
    heading,
    total === 0
      ? say('season-digest-no-results')
      : say('results-total', { count: total, variants: byVariant }) +
        (againstComputer > 0 ? ` ${say('results-computer', { count: againstComputer })}` : ''),
    running > 0 && say('season-digest-running', { count: running }),
    ...votes.map((game) =>
      say('season-digest-vote', { variant: linked(variantName(game), game), ...namesIn(game, anonymous) }),
    ),
    ...tournaments.map((each) => tournamentLine(each, anonymous)),
  ];
  const movers = lines(
    risers.length + fallers.length > 0 && say('results-movers'),
    ...[...risers, ...fallers].map(moverLine),
  );
  const surprises = lines(upsets.length > 0 && say('results-upsets'), ...upsets.map(upsetLine));
  for (const part of [movers, surprises]) if (lines(...told, part).length < DIGEST_ROOM) told.push(part);
  return { content: lines(...told, say('results-public-only')) };
}
