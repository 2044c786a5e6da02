import type { ChanceChart } from '../../engine/charts.js';
import type { Outcome } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, type Color, capitalize, counted, listed } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { REVIEW_DAYS, type Report, type TurningPoint } from '../../study/reviews/reviews.js';
import { outcomeWords } from '../../words/narration.js';
import { chanceWords, luckWords, placedName } from '../../words/review.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn } from '../posts/posts.js';
import { lines } from '../text.js';
import { letterOf, ROLL, reviewButton, reviewId } from './buttons.js';
import { retryButton } from './retry.js';

/** The message changes only when the bar does, so nobody gets more edits than this. */
const BAR = 10;

const boardButton = (gameId: string) => button('Board', ['board', gameId]);

export function progressMessage(gameId: string, done: number, size: number): Message {
  const filled = Math.floor((BAR * done) / size);
  return {
    content: lines(
      `**Reviewing ${counted(size, 'position')}…**`,
      `${'▰'.repeat(filled)}${'▱'.repeat(BAR - filled)} ${(100 * filled) / BAR}%`,
      '-# It goes on if you leave. Discord lets me update this for 15 minutes: after that, press **Refresh**.',
    ),
    rows: buttonRows(reviewButton(gameId, 'Refresh')),
  };
}

export const nothingToReview = (gameId: string): Message => ({
  content: 'This game ended before any move was made, so there is nothing to review.',
  rows: buttonRows(boardButton(gameId)),
});

function sideWords({ accuracy, faults }: Report, color: Color): string {
  const own = accuracy[color];
  const { blunder, mistake, inaccuracy } = faults[color];
  const counts = [
    ...(blunder > 0 ? [counted(blunder, 'blunder')] : []),
    ...(mistake > 0 ? [counted(mistake, 'mistake')] : []),
    ...(inaccuracy > 0 ? [inaccuracy === 1 ? '1 inaccuracy' : `${inaccuracy} inaccuracies`] : []),
  ];
  if (own === null) return listed(['made no move', ...counts]);
  return `${chanceWords(own)} accuracy, ${counts.length > 0 ? listed(counts) : 'no mistakes found'}`;
}

const pointWords = (point: TurningPoint): string =>
  `${placedName(point)}, ${capitalize(point.color)}'s ${point.judgement}`;

function pointLines(report: Report): string[] {
  if (report.turningPoints.length === 0)
    return ['I found no turning point: no choice lost enough to count as an inaccuracy.'];
  return [
    '**Turning points**',
    ...report.turningPoints.map((point) => `- **${letterOf(report, point)}** · ${pointWords(point)}`),
  ];
}

/** The deciding roll's own sentence is on its page. */
const luckLines = ({ luck }: Report): string[] =>
  luck
    ? ['**Luck**, which does not count in accuracy', ...luckWords(luck).slice(0, -1)]
    : ['No battle was rolled.'];

function chartOf(game: Summary, report: Report): ChanceChart & { alt: string } {
  const { graph, accuracy, turningPoints, luck } = report;
  const chances = graph.map(({ chance }) => chance);
  const at = (place: number) => chanceWords(chances[place] ?? 50);
  const alt = [
    `A graph of White's winning chance. It starts at ${at(0)} and ends at ${at(graph.length - 1)}.`,
    `Its lowest is ${chanceWords(Math.min(...chances))}, and its highest ${chanceWords(Math.max(...chances))}.`,
    ...COLORS.map((color) => `${capitalize(color)}: ${sideWords(report, color)}.`),
    ...turningPoints.map(
      (point) =>
        `Turning point ${letterOf(report, point)}: ${pointWords(point)}, after which it is ${at(point.place)}.`,
    ),
    ...(luck ? [`A die marks the roll that mattered most, at move ${luck.decidingRoll.number}.`] : []),
  ];
  return {
    kind: 'review',
    alt: alt.join(' '),
    graph,
    players: byColor((color) => ({ names: game.seats[color].names, accuracy: accuracy[color] })),
    pins: [
      ...turningPoints.map((point) => ({ place: point.place, letter: letterOf(report, point) })),
      ...(luck ? [{ place: luck.place, letter: null }] : []),
    ],
  };
}

export function overviewMessage(game: Summary, outcome: Outcome | null, report: Report): Message {
  const { turningPoints, luck } = report;
  const variant = variantOf(game.terms.variant);
  const names = namesIn(game);
  const [first] = turningPoints;
  const sideName = (color: Color) =>
    names[color] === capitalize(color) ? names[color] : `${names[color]} (${capitalize(color)})`;
  return {
    content: lines(
      `**Review** of ${variant.name}. ${outcome ? outcomeWords(outcome, names, variant) : ''}`,
      ...COLORS.map((color) => `${sideName(color)}: ${sideWords(report, color)}.`),
      ...pointLines(report),
      ...(variant.battles ? luckLines(report) : []),
      `-# These are my estimates, from a short search. A review is kept for ${REVIEW_DAYS} days.`,
    ),
    rows: [
      ...buttonRows(
        ...turningPoints.map((point) =>
          button(`${letterOf(report, point)}: ${placedName(point)}`, reviewId(game.id, point.index), 'main'),
        ),
      ),
      ...buttonRows(
        first !== undefined && retryButton(game.id, first, 'Test me first'),
        luck !== null && button('Biggest roll', reviewId(game.id, ROLL)),
        boardButton(game.id),
      ),
    ],
    picture: chartOf(game, report),
  };
}
