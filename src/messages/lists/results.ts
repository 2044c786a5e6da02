import { time } from 'discord.js';
import type { Digest, Mover, Upset, Week } from '../../club/lists/digest.js';
import type { Glance } from '../../club/lists/game-lists.js';
import { signed } from '../../engine/dice/dice-table.js';
import { hasResult } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, counted, listed, opposite } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn, threadMarker } from '../posts/posts.js';
import { reviewButton } from '../reviews/buttons.js';
import { shownRatings } from '../rulings/ruling-post.js';
import { lines, mention, plain } from '../text.js';
import { pauseWords } from '../trouble.js';
import { linked } from './game-links.js';

const variantName = ({ terms }: Summary): string => variantOf(terms.variant).name;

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
    const { userId, level } = game.seats[color];
    return userId ? mention(userId) : level === null ? 'someone' : names[color];
  });
  if (outcome)
    return {
      content: lines(
        `**${linked(variantName(game), game)}**: ${white} had White, ${black} had Black.`,
        outcomeWords(outcome, names, variantOf(game.terms.variant)),
      ),
    };
  return {
    content: lines(
      `**${variantName(game)}**: ${white} has White, ${black} has Black.`,
      pauseWords(game) ?? (game.threadId ? `Play in <#${game.threadId}>.` : 'Its thread is opening…'),
    ),
  };
}

/** For the server's channel of results. The game's mark, as in its thread's name, keeps two like results apart. */
export function resultMessage(glance: Glance, anonymous: boolean): Message {
  const { game, outcome } = glance;
  const names = namesIn(game, anonymous);
  const heading = `${linked(`${variantName(game)}${threadMarker(game)}`, game)}: ${names.white} vs ${names.black}`;
  return {
    content: lines(
      heading,
      outcome
        ? outcomeWords(outcome, names, variantOf(game.terms.variant))
        : 'A manager has reopened this game, so it has no result yet.',
      ratingSteps(glance, names),
    ),
    rows: buttonRows(reviewButton(game.id)),
  };
}

export const WITHDRAWN_RESULT: Message = {
  content: 'This result has been withdrawn, as its game is in a channel that not everyone here can see.',
};

export function digestMessage({ wallFrom, wallTo }: Week, digest: Digest, anonymous: boolean): Message {
  const { games, againstComputer, risers, fallers, upsets } = digest;
  const total = [...games.values()].reduce((sum, count) => sum + count, 0);
  const byVariant = [...games]
    .sort(([, a], [, b]) => b - a)
    .map(([id, count]) => `${count === total && total > 1 ? 'all' : count} of ${variantOf(id).name}`);
  const moverLine = ({ name, variant, points }: Mover) =>
    `- ${anonymous ? 'A player' : plain(name)} **${signed(points)}** in ${variantOf(variant).name}`;
  const upsetLine = ({ game, winner, gap }: Upset) => {
    const names = namesIn(game, anonymous);
    return `- ${linked(variantName(game), game)}: ${names[winner]} beat ${names[opposite(winner)]}, who was rated ${gap} higher`;
  };
  const day = (wall: number) => time(new Date(wall), 'D');
  const heading = `**Games from ${day(wallFrom)} to ${day(wallTo)}**`;
  return {
    content: lines(
      heading,
      `${counted(total, 'game')} finished: ${listed(byVariant)}.${againstComputer > 0 ? ` Knook played in ${againstComputer}.` : ''}`,
      risers.length + fallers.length > 0 && '**Rating movers**',
      ...[...risers, ...fallers].map(moverLine),
      upsets.length > 0 && '**Upsets**',
      ...upsets.map(upsetLine),
      '-# This counts the games in channels that everyone here can see.',
    ),
  };
}
