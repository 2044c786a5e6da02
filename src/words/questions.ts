import { type Marks, moveMarks, squareTargets } from '../engine/marks.js';
import { type CardAction, squaresOfTargets } from '../engine/rules/card-offers.js';
import { exposuresOf, holdRisks, kingThreats, type Threat } from '../engine/rules/danger.js';
import { tableAfterUse } from '../engine/rules/foresee.js';
import type { View } from '../engine/rules/view.js';
import type { MoveOffer, Target } from '../engine/state/action.js';
import { variantOf } from '../engine/variants/index.js';
import { cardNoun } from '../phrases/nouns.js';
import { exposureWords, holdRiskWords } from './danger.js';
import { offerPhrase } from './moves.js';
import { say } from './say.js';
import { offerLabel, targetNoun } from './targets.js';

// What Discord's panel and the touch board both ask between choosing a turn and making it.

export interface Question {
  words: string;
  /** Of the button that makes the turn. */
  label: string;
  marks: Marks;
  risks: string[];
  /** What it leaves open on the player's king. */
  threats: Threat[];
}

interface Player {
  view: View;
  settings: { warn: boolean; confirm: boolean };
}

const warns = ({ view, settings }: Player): boolean => settings.warn && variantOf(view.variant).battles;

function withRisks(
  { words, label, marks }: Omit<Question, 'risks' | 'threats'>,
  risks: string[],
  threats: Threat[],
): Question {
  const attacks = threats.map(({ attacker, victim }) => ({
    from: attacker.square,
    to: victim.square,
    kind: 'threat' as const,
  }));
  return {
    words,
    label: risks.length > 0 ? say('ask-risk-button') : label,
    // The present dangers would be mistaken for those after the move.
    marks: { ...marks, arrows: [...(marks.arrows ?? []), ...attacks], dangers: [] },
    risks,
    threats,
  };
}

/** The one question before a move: because it is risky, because the player always wants one, or both. */
export function askMove(player: Player, move: MoveOffer): Question | null {
  const exposures = warns(player) ? exposuresOf(player.view, move) : [];
  const risks = [...exposureWords(exposures), ...holdRisks(player.view, move).map(holdRiskWords)];
  if (risks.length === 0 && !player.settings.confirm) return null;
  const { san } = move;
  const words = say('ask-move', { san, move: offerPhrase(move) });
  return withRisks(
    { words, label: say('ask-move-button', { san }), marks: moveMarks(move) },
    risks,
    exposures.flatMap(({ threats }) => threats),
  );
}

/** A field card that is used instead of moving can leave the king open as a move can. */
export function askUse(player: Player, action: CardAction): Question | null {
  const after = action.type === 'use' && warns(player) ? tableAfterUse(player.view, action) : null;
  const threats = after ? kingThreats(after, player.view.turn) : [];
  if (!after || threats.length === 0) return null;
  const words = say('ask-use', { card: cardNoun(action.card) });
  const marks = { targets: squareTargets(after.lastMove ? [after.lastMove.to] : []) };
  return withRisks(
    { words, label: offerLabel(action), marks },
    exposureWords([{ battle: null, chance: 1, endsGame: false, threats }]),
    threats,
  );
}

/** Shows a card's targets, for a player who confirms moves. */
export function askTargets(action: CardAction, targets: Target[]): Question {
  const words = say(`ask-${action.type}-targets`, {
    card: cardNoun(action.card),
    targets: targets.map(targetNoun),
  });
  const marks = { targets: squareTargets(squaresOfTargets(targets)) };
  return withRisks({ words, label: offerLabel(action), marks }, [], []);
}
