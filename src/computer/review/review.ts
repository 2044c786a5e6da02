import type { Explained, Finding, Judged, Review, Steps } from '../../engine/review.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, type Color } from '../../engine/vocabulary.js';
import { winningChance } from '../chance.js';
import { accuracyOf } from './accuracy.js';
import { isDecision, turnOf } from './choices.js';
import { diceReasons } from './dice-reasons.js';
import { examineWithDice } from './examine-dice.js';
import { examineMove } from './examine-move.js';
import { judgementOf } from './judgement.js';
import { luckOf, rollIn } from './luck.js';
import { moveReasons } from './move-reasons.js';
import { turningPointsOf, withoutDoubtfulFault } from './turning-points.js';

/** How hard each position is searched. */
export interface Effort {
  steps?: number;
}

/** The places in the log of the moves, cards and passes. Set-ups and discards are not judged. */
const decisionsIn = (steps: Steps): number[] =>
  steps.flatMap(({ action }, index) => (isDecision(action) ? index : []));

const viewAt = (steps: Steps, index: number): View => viewFor(steps[index]!.before, steps[index]!.color);

/** How many findings the game's review takes. */
export const reviewSize = (steps: Steps): number => decisionsIn(steps).length;

const examine = (view: View, action: Action, effort: Effort, next?: Finding): Finding =>
  variantOf(view.variant).battles
    ? examineWithDice(view, action, effort.steps)
    : examineMove(view, action, effort.steps, next);

/**
 * Searches up to `count` more positions, and returns all the findings so far. They are plain data, in the game's
 * order. The search works back from the last move, as what followed a move helps to judge it.
 */
export function advanceReview(steps: Steps, found: Finding[], count: number, effort: Effort = {}): Finding[] {
  const findings = [...found];
  for (const index of decisionsIn(steps)
    .reverse()
    .slice(found.length, found.length + count))
    findings.unshift(examine(viewAt(steps, index), steps[index]!.action, effort, findings[0]));
  return findings;
}

function judge(view: View, index: number, action: Action, finding: Finding): Explained {
  const variant = variantOf(view.variant);
  const judgement = judgementOf(variant, finding);
  const reasonsFor = variant.battles ? diceReasons : moveReasons;
  return withoutDoubtfulFault({
    index,
    number: view.moveNumber,
    color: view.turn,
    played: turnOf(view, [action]).choices[0]!,
    best: turnOf(view, finding.bestLine).choices,
    before: winningChance(variant, finding.best),
    after: winningChance(variant, finding.played),
    judgement,
    reasons: judgement ? reasonsFor(view, action, finding) : [],
  });
}

const isSame = (one: Action | undefined, other: Action): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Takes all of the game's findings, and searches nothing. */
export function reviewOf(steps: Steps, findings: Finding[]): Review {
  const decisions = decisionsIn(steps);
  if (findings.length !== decisions.length) throw new Error('The review is not finished');
  const views = decisions.map((index) => viewAt(steps, index));
  const moves = decisions.map((index, place) =>
    judge(views[place]!, index, steps[index]!.action, findings[place]!),
  );
  const rolls = decisions.map((index, place) =>
    rollIn(variantOf(views[place]!.variant), steps, index, findings[place]!),
  );
  const forWhite = ({ color }: Judged, chance: number) => (color === 'white' ? chance : 100 - chance);
  const graph = [
    ...moves.slice(0, 1).map((move) => forWhite(move, move.before)),
    ...moves.map((move, place) => forWhite(move, rolls[place]?.after ?? move.after)),
  ];
  const accuracyFor = (color: Color) => {
    const own = findings.filter((_, place) => views[place]!.turn === color);
    return views[0] ? accuracyOf(variantOf(views[0].variant), own) : null;
  };
  return {
    moves,
    graph,
    accuracy: byColor(accuracyFor),
    turningPoints: turningPointsOf(moves),
    luck: luckOf(rolls.filter((roll) => roll !== null)),
  };
}

/**
 * Judges a legal action that is tried at `index` of the log, which may take one position's time. With what the review
 * found in that position, its best choice is never faulted, and the one played keeps its judgement.
 */
export function judgeRetry(
  view: View,
  index: number,
  action: Action,
  known: { finding: Finding; played?: Action } | null,
  effort: Effort = {},
): Explained {
  const search = () => examine(view, action, effort);
  let finding = known?.finding ?? search();
  if (isSame(finding.bestLine[0], action)) finding = { ...finding, played: finding.best };
  else if (known && !isSame(known.played, action)) {
    const tried = search();
    finding = {
      ...tried,
      best: finding.best,
      bestLine: finding.bestLine,
      played: Math.min(finding.best, tried.played),
    };
  }
  return judge(view, index, action, finding);
}
