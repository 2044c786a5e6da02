import { moveMarks } from '../../../engine/marks.js';
import type { CardAction } from '../../../engine/rules/card-offers.js';
import type { MoveOffer, Target } from '../../../engine/state/action.js';
import { chanceNoun } from '../../../phrases/nouns.js';
import { endingsOf } from '../../../study/boards/pretend.js';
import { askMove, askTargets, askUse, type Question } from '../../../words/questions.js';
import { say } from '../../../words/say.js';
import { cancel, type Decision, type Step, type Turn } from './step.js';

// What is asked between choosing a turn and making it.

function questionStep(decision: Decision, question: Question | null): Step | Decision {
  if (!question) return decision;
  const { words, label, marks, risks } = question;
  return {
    prompt: words,
    warnings: risks,
    isQuestion: true,
    options: [{ label, look: risks.length > 0 ? 'risky' : 'main', next: () => decision }, cancel()],
    marks,
  };
}

function triedMove({ view }: Turn, move: MoveOffer, { action }: Decision): Step | Decision {
  const endings = endingsOf(view, move);
  if (endings.length < 2) return { action, ending: endings[0] };
  return {
    prompt: say('page-tried-battle', { move: move.san }),
    isQuestion: true,
    marks: moveMarks(move),
    options: [
      {
        label: say(move.wounds ? 'page-tried-wound' : 'page-tried-win', {
          chance: chanceNoun(move.chance ?? 0),
        }),
        look: 'main',
        next: () => ({ action, ending: 'win' }),
      },
      { label: say('page-tried-hold'), look: 'main', next: () => ({ action, ending: 'hold' }) },
      cancel(),
    ],
  };
}

/** The move, or first a question: because it is risky, or because the player always wants one. */
export function settleMove(turn: Turn, move: MoveOffer): Step | Decision {
  const decision: Decision = { action: { type: 'move', move: move.san } };
  return turn.isTried ? triedMove(turn, move, decision) : questionStep(decision, askMove(turn, move));
}

export function settleCard(turn: Turn, action: CardAction, targets: Target[]): Step | Decision {
  if (turn.isTried) return { action };
  const confirms = turn.settings.confirm && targets.length > 0;
  return questionStep({ action }, askUse(turn, action) ?? (confirms ? askTargets(action, targets) : null));
}
