import { isDeepStrictEqual } from 'node:util';
import type { Arrow } from '../../engine/marks.js';
import { byTurn } from '../../engine/record/deeds.js';
import type { Explained, Reason } from '../../engine/review.js';
import { byColor, capitalize, withArticle } from '../../engine/vocabulary.js';
import type { Board } from '../../study/boards/boards.js';
import type { Report, TurningPoint } from '../../study/reviews/reviews.js';
import { moveList } from '../../words/move-list.js';
import { chanceWords, choiceName, choiceWords, explanationWords } from '../../words/review.js';
import { boardButton, openId, type Screen } from '../boards/study.js';
import { type Button, button, type Style } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { letterOf, pointAfter, reviewButton, reviewId } from './buttons.js';

const NAMES = byColor((color) => [`${capitalize(color)}, in a retry`]);

export const retryButton = (gameId: string, { index }: TurningPoint, label: string, style?: Style): Button =>
  button(label, openId('review', `${gameId}-${index}`), style);

/** A retry is one turn: any cards, and a move. */
export function retryScreen(gameId: string, report: Report, point: TurningPoint, board: Board): Screen {
  const { line, view } = board;
  const isOver = view.phase !== 'play' || view.turn !== point.color;
  const next = pointAfter(report, point);
  const name = `Turning point ${letterOf(report, point)}`;
  const task = `**${name}**, move ${point.number}. ${capitalize(point.color)} played ${choiceWords(point.played)}. Find something better.`;
  return {
    text: lines(
      isOver ? `-# ${name}, tried again: ${moveList(byTurn(board.deeds))}` : task,
      line.at(-1)?.ending && '-# An attack is judged by its odds. No dice were rolled for this picture.',
    ),
    names: NAMES,
    locked: isOver,
    buttons: [
      line.length > 0 && boardButton(board, 'Try another', 'again', 'main'),
      button('Answer', reviewId(gameId, point.index)),
      isOver && next !== undefined && retryButton(gameId, next, 'Next'),
      reviewButton(gameId, 'Overview'),
    ],
  };
}

function verdictWords(point: TurningPoint, tried: Explained, followsCards: boolean): string {
  const { played, best, color, before, after, judgement } = tried;
  const name = `${followsCards ? 'After your cards, ' : ''}**${played.type === 'pass' ? 'Passing' : choiceName(played)}**`;
  const whose = `${capitalize(color)}'s winning chance is ${chanceWords(after)}`;
  if (!judgement) {
    const isBest = isDeepStrictEqual(played.action, best[0]?.action);
    if (played.type === 'card')
      return `✅ ${name} ${isBest ? 'is my choice too' : 'can do no real harm'}. Now finish the turn.`;
    if (isBest) return `✅ ${name} is the best that I found. ${whose}.`;
    const gap = chanceWords(before) === chanceWords(after) ? 'as' : `against ${chanceWords(before)}`;
    return `✅ ${name} is about as good as my choice. ${whose}, ${gap} with that.`;
  }
  const { cost, fault } = explanationWords(tried);
  const isSame = !followsCards && isDeepStrictEqual(played.action, point.played.action);
  const lead = isSame ? `${name} is what was played in the game.` : `${name} is ${withArticle(judgement)}.`;
  const isGain = !followsCards && after - point.after >= 5;
  return lines(
    `❌ ${lead} ${cost} ${fault}`.trim(),
    isGain && `It does beat the game's ${choiceName(point.played)}, which left ${chanceWords(point.after)}.`,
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
