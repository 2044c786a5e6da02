import { type Marks, moveTargets, squareTargets } from '../../../engine/marks.js';
import { type CardAction, squaresOfTargets } from '../../../engine/rules/card-offers.js';
import { type Exposure, exposuresOf, holdRisks, kingThreats } from '../../../engine/rules/danger.js';
import { tableAfterUse } from '../../../engine/rules/foresee.js';
import type { MoveOffer, Target } from '../../../engine/state/action.js';
import { variantOf } from '../../../engine/variants/index.js';
import { capitalize, listed } from '../../../engine/vocabulary.js';
import { chanceNoun } from '../../../phrases/nouns.js';
import { endingsOf } from '../../../study/boards/pretend.js';
import { exposureWords, holdRiskWords } from '../../../words/danger.js';
import { offerWords } from '../../../words/moves.js';
import { say } from '../../../words/say.js';
import { offerLabel, targetWords } from '../../../words/targets.js';
import { cancel, type Decision, type Step, type Turn } from './step.js';

// What is asked between choosing a turn and making it.

export const moveMarks = (move: MoveOffer): Marks => ({
  selected: [move.from],
  targets: moveTargets([move]),
  arrows: [{ from: move.from, to: move.to, kind: 'played' }],
});

const warns = ({ view, settings }: Turn): boolean => settings.warn && variantOf(view.variant).battles;

interface Question {
  prompt: string;
  label: string;
  marks: Marks;
  exposures: Exposure[];
  risks: string[];
}

function question(decision: Decision, { prompt, label, marks, exposures, risks }: Question): Step {
  const warnings = [...exposureWords(exposures), ...risks];
  const attacks = exposures
    .flatMap(({ threats }) => threats)
    .map(({ attacker, victim }) => ({ from: attacker.square, to: victim.square, kind: 'threat' as const }));
  const next = () => decision;
  return {
    prompt,
    warnings,
    isQuestion: true,
    options: [
      warnings.length > 0 ? { label: 'Play anyway', look: 'risky', next } : { label, look: 'main', next },
      cancel(),
    ],
    // The present dangers would be mistaken for those after the move.
    marks: { ...marks, arrows: [...(marks.arrows ?? []), ...attacks], dangers: [] },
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
  if (turn.isTried) return triedMove(turn, move, decision);
  const step = question(decision, {
    prompt: `Play **${move.san}**? ${capitalize(offerWords(move))}.`,
    label: `Play ${move.san}`,
    marks: moveMarks(move),
    exposures: warns(turn) ? exposuresOf(turn.view, move) : [],
    risks: holdRisks(turn.view, move).map(holdRiskWords),
  });
  return step.warnings?.length || turn.settings.confirm ? step : decision;
}

/** A field card that is used instead of moving can leave the king open as a move can. */
export function settleCard(turn: Turn, action: CardAction, targets: Target[]): Step | Decision {
  if (turn.isTried) return { action };
  const after = action.type === 'use' && warns(turn) ? tableAfterUse(turn.view, action) : null;
  const threats = after ? kingThreats(after, turn.view.turn) : [];
  if (threats.length === 0 && !(turn.settings.confirm && targets.length > 0)) return { action };
  return question(
    { action },
    {
      prompt: `${offerLabel(action)}${targets.length > 0 ? `: ${listed(targets.map(targetWords))}` : ''}?`,
      label: offerLabel(action),
      marks: { targets: squareTargets(squaresOfTargets(targets)) },
      exposures: [{ battle: null, chance: 1, endsGame: false, threats }],
      risks: [],
    },
  );
}
