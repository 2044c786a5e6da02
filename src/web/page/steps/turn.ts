import { standardFormation } from '../../../engine/rules/formation.js';
import { mayPass, moveOffers } from '../../../engine/rules/moves.js';
import { checkedKing } from '../../../engine/rules/view.js';
import { pieceOn } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import type { Square } from '../../../engine/vocabulary.js';
import { colorNoun } from '../../../phrases/nouns.js';
import { say } from '../../../words/say.js';
import { discardWords } from '../../../words/targets.js';
import { armyStep } from './army.js';
import { discardOption } from './cards.js';
import { reachStep } from './looking.js';
import { pieceStep } from './moving.js';
import type { Next, Step, Turn } from './step.js';

const orderStep = (): Step => ({
  prompt: say('page-order'),
  options: [true, false].map((first) => ({
    label: first ? say('page-order-first') : say('page-order-second'),
    look: 'main',
    next: () => ({ action: { type: 'order', first } }),
  })),
});

export function firstStep(turn: Turn): Step {
  const { view, waiting, isTried } = turn;
  if (waiting || view.viewer === 'spectator') return { prompt: waiting ?? '' };
  if (view.phase === 'setup')
    return armyStep(turn, view.viewer, turn.formation ?? standardFormation(variantOf(view.variant)));
  if (view.phase === 'order') return orderStep();
  if (view.discardsDue > 0)
    return {
      prompt: discardWords(view),
      options: [...new Set(view.hand.map(({ id }) => id))].map(discardOption),
    };
  const color = colorNoun(view.turn);
  const whose = isTried ? say('page-tried-turn', { color }) : say('page-turn');
  if (mayPass(view))
    return {
      prompt: `${whose} ${say('page-turn-no-move')}`,
      options: [{ label: say('page-pass'), look: 'main', next: () => ({ action: { type: 'pass' } }) }],
    };
  if (checkedKing(view))
    return { prompt: isTried ? say('page-tried-turn-check', { color }) : say('page-turn-check') };
  return { prompt: `${whose} ${say(view.hand.length > 0 ? 'page-turn-piece-or-card' : 'page-turn-piece')}` };
}

const isMovable = ({ view, waiting }: Turn, square: Square): boolean =>
  !waiting && view.phase === 'play' && view.discardsDue === 0 && pieceOn(view, square)?.color === view.turn;

function choose(turn: Turn, square: Square): Step | null {
  const piece = pieceOn(turn.view, square);
  if (!piece) return null;
  if (!isMovable(turn, square)) return reachStep(turn, piece);
  return pieceStep(
    turn,
    piece,
    moveOffers(turn.view).filter(({ from }) => from === square),
  );
}

export const canLift = (turn: Turn, step: Step, square: Square): boolean =>
  step.lift ? step.lift(square) !== null : isMovable(turn, square);

/** A drag always moves the piece that it began on, whatever was chosen before. */
export function afterLift(turn: Turn, step: Step, square: Square): Step | null {
  if (step.lift) return step.lift(square);
  const isChosen = !step.isQuestion && step.marks?.selected?.includes(square);
  return isChosen ? step : choose(turn, square);
}

export function afterTap(turn: Turn, step: Step, square: Square): Next {
  const next = step.tap?.(square, false);
  return next === undefined ? choose(turn, square) : next;
}

/** What is dropped where it cannot go stays chosen, with its targets marked. */
export function afterDrop(step: Step, square: Square | null): Next {
  const next = square ? step.tap?.(square, true) : undefined;
  return next ?? step;
}
