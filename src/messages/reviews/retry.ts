import { isDeepStrictEqual } from 'node:util';
import type { Arrow } from '../../engine/marks.js';
import { byTurn } from '../../engine/record/deeds.js';
import type { Explained, Reason } from '../../engine/review.js';
import { byColor } from '../../engine/vocabulary.js';
import { colorNoun } from '../../phrases/nouns.js';
import type { Board } from '../../study/boards/boards.js';
import type { Report, TurningPoint } from '../../study/reviews/reviews.js';
import { moveList } from '../../words/move-list.js';
import { chanceWords, choiceName, choiceWords, explanationWords } from '../../words/review.js';
import { say } from '../../words/say.js';
import { boardButton, openId, type Screen } from '../boards/study.js';
import { type Button, button, type Style } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { letterOf, pointAfter, reviewButton, reviewId } from './buttons.js';

export const retryButton = (gameId: string, { index }: TurningPoint, label: string, style?: Style): Button =>
  button(label, openId('review', `${gameId}-${index}`), style);

/** A retry is one turn: any cards, and a move. */
export function retryScreen(gameId: string, report: Report, point: TurningPoint, board: Board): Screen {
  const { line, view } = board;
  const isOver = view.phase !== 'play' || view.turn !== point.color;
  const next = pointAfter(report, point);
  const letter = letterOf(report, point);
  const task = say('retry-task', {
    letter,
    number: point.number,
    color: colorNoun(point.color),
    choice: choiceWords(point.played),
  });
  return {
    text: [
      isOver ? `-# ${say('retry-done', { letter, line: moveList(byTurn(board.deeds)) })}` : task,
      line.at(-1)?.ending && `-# ${say('retry-no-dice')}`,
    ],
    names: byColor((color) => [say('retry-name', { color: colorNoun(color) })]),
    locked: isOver,
    buttons: [
      line.length > 0 && boardButton(board, say('review-button-another'), 'again', 'main'),
      button(say('study-button-answer'), reviewId(gameId, point.index)),
      isOver && next !== undefined && retryButton(gameId, next, say('study-button-next')),
      reviewButton(gameId, say('review-button-overview')),
    ],
  };
}

function verdictWords(point: TurningPoint, tried: Explained, followsCards: boolean): string {
  const { played, best, color, before, after, judgement } = tried;
  const choice = played.type === 'pass' ? say('retry-passing') : choiceName(played);
  const told = {
    tried: say(followsCards ? 'retry-choice-after-cards' : 'retry-choice', { choice }),
    color: colorNoun(color),
    before: chanceWords(before),
    after: chanceWords(after),
  };
  if (!judgement) {
    const isBest = isDeepStrictEqual(played.action, best[0]?.action);
    if (played.type === 'card') return say(isBest ? 'retry-card-best' : 'retry-card-good', told);
    if (isBest) return say('retry-best', told);
    return say(Math.round(before) === Math.round(after) ? 'retry-equal' : 'retry-good', told);
  }
  const { cost, fault } = explanationWords(tried);
  const isSame = !followsCards && isDeepStrictEqual(played.action, point.played.action);
  const lead = say(`retry-${isSame ? 'same' : judgement}`, told);
  const isGain = !followsCards && after - point.after >= 5;
  return lines(
    `${lead} ${cost} ${fault}`.trim(),
    isGain && say('retry-beats-game', { choice: choiceName(point.played), chance: chanceWords(point.after) }),
  );
}

/** The reply that a verdict names, if the picture shows the position in which it comes. */
function threatsIn(reason: Reason): Arrow[] {
  const reply = 'reply' in reason ? reason.reply : reason.code === 'loses-material' && reason.trade.line[1];
  if (reply) return [{ from: reply.from, to: reply.to, kind: 'threat' }];
  if (reason.code !== 'leaves-open' || reason.when === 'held') return [];
  return [{ from: reason.threat.attacker.square, to: reason.threat.victim.square, kind: 'threat' }];
}

/** Adds the verdict to the board that shows the retry. It keeps the better move to itself. */
export function withVerdict(
  begun: Message,
  point: TurningPoint,
  tried: Explained,
  followsCards: boolean,
): Message {
  const { content, picture } = begun;
  const arrows = tried.reasons.flatMap(threatsIn);
  return {
    ...begun,
    content: lines(verdictWords(point, tried, followsCards), content),
    ...(picture?.kind === 'board' && { picture: { ...picture, marks: { ...picture.marks, arrows } } }),
  };
}
