import { legalMoves } from '../../engine/board/legal.js';
import type { Position } from '../../engine/board/position.js';
import type { Finding } from '../../engine/review.js';
import { futuresOf } from '../../engine/rules/foresee.js';
import { layOut } from '../../engine/rules/layout.js';
import type { View } from '../../engine/rules/view.js';
import type { Action, MoveOffer } from '../../engine/state/action.js';
import { type Analysis, analyse, type ScoredMove } from '../alpha-beta/analysis.js';
import { newMemory } from '../alpha-beta/memory.js';
import { NEAR_MATE } from '../alpha-beta/quiescence.js';
import { barFor } from '../alpha-beta/search.js';
import { offerFor } from './choices.js';
import { withKnownEnding } from './endings.js';
import { judgementOf } from './judgement.js';
import { movesOf, settledLine } from './lines.js';

/** A position's search, which takes a slow machine half a second. No clock is read, so a review is always the same. */
const STEPS = 150_000;
/** With such a lead either way, a brief search, of so many steps, is enough to find a mate that was missed. */
const [DECIDED, BRIEF] = [600, 8000];

/** A player may come back to a position once and still win, so only a third time counts as a draw. */
const seenTwice = (seen: string): string =>
  seen
    .split(' ')
    .filter((hash, place, all) => all.indexOf(hash) < place)
    .join(' ');

/** The move's worth, from what was found in the position after it. */
function inHindsight(position: Position, { code, san }: MoveOffer, next: Finding): ScoredMove {
  const further = Math.abs(next.best) > NEAR_MATE ? Math.sign(next.best) : 0;
  const line = movesOf(position, [{ type: 'move', move: san }, ...next.bestLine]).map((move) => move.code);
  return { move: code, score: further - next.best, line };
}

/** Compares a move with the best of the others, where checkmate wins. `next` is the finding for the move after it. */
export function examineMove(view: View, action: Action, steps = STEPS, next?: Finding): Finding {
  const { position } = layOut(view);
  const offer = offerFor(view, action);
  if (!offer) throw new Error('A reviewed move is not legal');
  // Nothing is kept from one position to the next, or the result would depend on how the review is sliced.
  const memory = newMemory(17);
  const inquiry = { seen: seenTwice(view.seen), memory };
  const outcome = next ? null : futuresOf(view, offer)[0]?.table.outcome;
  let played: ScoredMove;
  if (next) played = inHindsight(position, offer, next);
  else if (outcome?.winner === null) played = { move: offer.code, score: 0, line: [offer.code] };
  else
    played = withKnownEnding(
      position,
      analyse(position, { ...inquiry, steps: 0.4 * steps, among: [offer.code] }).moves[0]!,
    );

  const isEnough = ({ moves: [best] }: Analysis, spent: number) =>
    spent > BRIEF && Math.abs(Math.max(played.score, best!.score)) > DECIDED;
  const among = legalMoves(position).filter((move) => move !== offer.code);
  const others = analyse(position, { ...inquiry, steps: (next ? 1 : 0.6) * steps, among, isEnough }).moves;
  const other = others[0] && withKnownEnding(position, others[0]);
  const best = other && other.score > barFor(other.move, played.score) ? other : played;
  const scores = { best: best.score, played: played.score };
  return {
    ...scores,
    ...(outcome?.winner === null && { draws: outcome.ending }),
    bestLine: settledLine(position, best.line, memory),
    refutation: judgementOf(position.variant, scores)
      ? settledLine(position, played.line, memory).slice(1)
      : [],
  };
}
