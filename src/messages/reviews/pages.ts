import { type Arrow, type Marks, squareTargets } from '../../engine/marks.js';
import type { Choice, Luck } from '../../engine/review.js';
import { squaresOfTargets } from '../../engine/rules/card-offers.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { fileOf, rankOf } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { colorNoun } from '../../phrases/nouns.js';
import type { OwnReport, TurningPoint } from '../../study/reviews/reviews.js';
import { choiceWords, explanationWords, luckWords } from '../../words/review.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { panel, spare } from '../phone.js';
import { boardOrder, orientationFor, ownSide, positionWords } from '../play/position.js';
import { letterOf, pointAfter, ROLL, reviewButton, reviewId } from './buttons.js';
import { retryButton } from './retry.js';

const arrowsOf = (choices: Choice[], kind: Arrow['kind']): Arrow[] =>
  choices.flatMap((choice) => ('move' in choice ? { from: choice.move.from, to: choice.move.to, kind } : []));

const aimsOf = (choices: Choice[]) =>
  choices.flatMap((choice) => ('targets' in choice ? squaresOfTargets(choice.targets) : []));

const lengthOf = ({ from, to }: Arrow): number =>
  Math.hypot(fileOf(to) - fileOf(from), rankOf(to) - rankOf(from));

/** The two may lie along one line, so the shorter is drawn last, or the slim one if they are as long. */
const marksOf = ({ played, best }: TurningPoint): Marks => ({
  arrows: [...arrowsOf(best, 'better'), ...arrowsOf([played], 'played')].sort(
    (a, b) => lengthOf(b) - lengthOf(a),
  ),
  targets: squareTargets([...new Set(aimsOf([played, ...best]))]),
});

function legendOf({ arrows = [], targets = [] }: Marks): string | false {
  const has = (kind: Arrow['kind']) => arrows.some((arrow) => arrow.kind === kind);
  const parts = [
    has('played') && say('review-legend-played'),
    has('better') && say('review-legend-better'),
    targets.length > 0 && say('review-legend-targets'),
  ].filter(Boolean);
  return parts.length > 0 && `-# ${parts.join(' ')}`;
}

/** `view` is the position before the choice. */
export function pointMessage(
  { game, settings }: Look,
  report: OwnReport,
  point: TurningPoint,
  view: View,
): Message {
  const { cost, fault, better } = explanationWords(point);
  const next = pointAfter(report, point);
  const marks = marksOf(point);
  const side = report.reader === 'spectator' ? point.color : report.reader;
  return panel(
    [
      say(`review-page-${point.judgement ?? 'inaccuracy'}`, {
        letter: letterOf(report, point),
        number: point.number,
      }),
      `${say('review-played', { color: colorNoun(point.color), choice: choiceWords(point.played) })} ${cost} ${fault}`.trim(),
      better,
      spare(1, legendOf(marks)),
      settings.describe && `-# ${positionWords(view)}`,
    ],
    buttonRows(
      retryButton(game.id, point, say('study-button-try-again'), 'main'),
      next
        ? button(say('study-button-next'), reviewId(game.id, next.index))
        : report.luck !== null && button(say('review-button-roll'), reviewId(game.id, ROLL)),
      reviewButton(game.id, say('review-button-overview')),
    ),
    { ...boardOrder(game, view, settings, orientationFor(settings, side)), marks },
  );
}

/** The position that the roll left, with its dice. */
export function rollMessage(look: Look, luck: Luck, after: { view: View; events: GameEvent[] }): Message {
  const { game, settings } = look;
  const { view, events } = after;
  return panel(
    [...luckWords(luck), settings.describe && `-# ${positionWords(view)}`],
    buttonRows(reviewButton(game.id, say('review-button-overview'))),
    boardOrder(game, view, settings, ownSide(look), events),
  );
}
