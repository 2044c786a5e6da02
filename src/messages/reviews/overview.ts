import type { ChanceChart } from '../../engine/charts.js';
import type { Outcome } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, type Color } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { colorNoun, variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { type OwnReport, REVIEW_DAYS, type Report, type TurningPoint } from '../../study/reviews/reviews.js';
import { colorNames, outcomeWords } from '../../words/narration.js';
import { chanceWords, luckWords, placedName } from '../../words/review.js';
import { labelled, say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { fitted, type Part, spare } from '../phone.js';
import { namesIn } from '../posts/posts.js';
import { clip, lines, seatNames } from '../text.js';
import { letterOf, ROLL, reviewButton, reviewId } from './buttons.js';
import { retryButton } from './retry.js';

/** The message changes only when the bar does, so nobody gets more edits than this. */
const BAR = 10;
/** On a phone. */
const CHART_HEIGHT = 206;

const boardButton = (gameId: string) => button(say('study-button-board'), ['board', gameId]);

export function progressMessage(gameId: string, done: number, size: number): Message {
  const filled = Math.floor((BAR * done) / size);
  return {
    content: lines(
      say('review-progress', { count: size }),
      `${'▰'.repeat(filled)}${'▱'.repeat(BAR - filled)} ${chanceWords((100 * filled) / BAR)}`,
      `-# ${say('review-progress-note')}`,
    ),
    rows: buttonRows(reviewButton(gameId, say('review-button-refresh'))),
  };
}

export const nothingToReview = (gameId: string): Message => ({
  content: say('review-nothing'),
  rows: buttonRows(boardButton(gameId)),
});

function sideWords(report: Report, color: Color, side = say(colorNoun(color))): string {
  const own = report.accuracy[color];
  const faults = (['blunder', 'mistake', 'inaccuracy'] as const).flatMap((kind) => {
    const count = report.faults[color][kind];
    return count > 0 ? phrase(`review-count-${kind}`, { count }) : [];
  });
  if (own === null)
    return say(faults[0] ? 'review-side-no-move-faults' : 'review-side-no-move', { side, faults });
  return say(faults[0] ? 'review-side' : 'review-side-clean', { side, accuracy: chanceWords(own), faults });
}

const pointWords = (point: TurningPoint): string =>
  say(`review-point-${point.judgement ?? 'inaccuracy'}`, {
    move: placedName(point),
    color: colorNoun(point.color),
  });

function leadWords({ reader, turningPoints: [worst] }: OwnReport): string | false {
  return (
    worst?.color === reader &&
    say('review-own-worst', {
      move: placedName(worst),
      before: chanceWords(worst.before),
      after: chanceWords(worst.after),
    })
  );
}

/** Their buttons and the chart name them too. */
function pointLines(report: Report): Part {
  if (report.turningPoints.length === 0) return say('review-no-points');
  return spare(
    1,
    lines(
      say('review-points'),
      ...report.turningPoints.map((point) => `- **${letterOf(report, point)}** · ${pointWords(point)}`),
    ),
  );
}

/** The deciding roll's page has all of this, and that roll's own sentence. */
const luckLines = ({ luck }: Report): Part =>
  luck
    ? spare(2, lines(say('review-luck'), ...luckWords(luck).slice(0, -1)), luckWords(luck).at(-2))
    : say('review-no-battle');

function chartOf(game: Summary, report: OwnReport): ChanceChart & { alt: string } {
  const { reader, accuracy, turningPoints, luck } = report;
  const side = reader === 'black' ? reader : 'white';
  const graph = report.graph.map(({ chance, number }) => ({
    chance: side === 'white' ? chance : 100 - chance,
    number,
  }));
  const chances = graph.map(({ chance }) => chance);
  const at = (place: number) => chanceWords(chances[place] ?? 50);
  const alt = [
    say('review-graph', {
      color: colorNoun(side),
      first: at(0),
      last: at(graph.length - 1),
      lowest: chanceWords(Math.min(...chances)),
      highest: chanceWords(Math.max(...chances)),
    }),
    ...COLORS.map((color) => sideWords(report, color)),
    ...turningPoints.map((point) =>
      say('review-graph-point', {
        letter: letterOf(report, point),
        point: pointWords(point),
        chance: at(point.place),
      }),
    ),
    ...(luck ? [say('review-graph-roll', { number: luck.decidingRoll.number })] : []),
  ];
  return {
    kind: 'review',
    alt: clip(alt.join(' '), 1024),
    side,
    graph,
    players: byColor((color) => ({ names: seatNames(game, color), accuracy: accuracy[color] })),
    pins: [
      ...turningPoints.map((point) => ({ place: point.place, letter: letterOf(report, point) })),
      ...(luck ? [{ place: luck.place, letter: null }] : []),
    ],
  };
}

export function overviewMessage(game: Summary, outcome: Outcome | null, report: OwnReport): Message {
  const { turningPoints, luck } = report;
  const variant = variantOf(game.terms.variant);
  const names = namesIn(game);
  const [first] = turningPoints;
  const colors = colorNames();
  const sideName = (color: Color) =>
    names[color] === colors[color] ? names[color] : `${names[color]} (${say(colorNoun(color))})`;
  const parts = [
    `${say('review-heading', { variant: variantNoun(variant.id) })} ${outcome ? outcomeWords(outcome, names, variant) : ''}`,
    leadWords(report),
    ...(report.reader === 'black' ? COLORS.toReversed() : COLORS).map((color) =>
      sideWords(report, color, sideName(color)),
    ),
    pointLines(report),
    variant.battles && luckLines(report),
    `-# ${say('review-note', { days: REVIEW_DAYS })}`,
  ];
  const rows = [
    ...buttonRows(
      ...turningPoints.map((point) =>
        button(labelled(letterOf(report, point), placedName(point)), reviewId(game.id, point.index), 'main'),
      ),
    ),
    ...buttonRows(
      first !== undefined && retryButton(game.id, first, say('review-button-test')),
      luck !== null && button(say('review-button-roll'), reviewId(game.id, ROLL)),
      boardButton(game.id),
    ),
  ];
  return { content: fitted(parts, rows, CHART_HEIGHT), rows, picture: chartOf(game, report) };
}
