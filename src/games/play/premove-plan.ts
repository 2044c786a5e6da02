import { obstacleTo } from '../../engine/rules/act.js';
import { type Exposure, exposuresOf, type HoldRisk, holdRisks } from '../../engine/rules/danger.js';
import { writtenMove } from '../../engine/rules/moves.js';
import { discardUnknown, pretend } from '../../engine/rules/pretend.js';
import { imagine, type View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import type { ActionRefusal } from '../../engine/state/refusals.js';
import type { GameState, Table } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { accept, type Result, refuse } from '../../engine/vocabulary.js';
import { type Premove, type PremoveLine, type PremoveStep, stepOf, stepPlayed } from '../premove-list.js';

// A line is worked out from a view, so it can learn nothing of the dice or the other hand.

/** A card would drop the line, so none may have been played this turn. */
export const mayPremove = ({ phase, viewer, turn, playedThisTurn }: View): boolean =>
  phase === 'play' && viewer !== 'spectator' && viewer !== turn && playedThisTurn.length === 0;

export const premoveStart = (view: View): GameState => discardUnknown(imagine(view));

/** A reply that would be asked about if it were played by hand. */
export interface PremoveRisk {
  move: string;
  exposures: Exposure[];
  holds: HoldRisk[];
}

export interface PremovePlan {
  line: PremoveLine;
  risks: PremoveRisk[];
}

function oddsOf(table: Table, move: MoveOffer): Pick<PremoveStep, 'chance' | 'danger'> {
  if (!variantOf(table.variant).battles) return {};
  const attacks = exposuresOf(table, move).flatMap(({ threats }) => threats.map(({ chance }) => chance ?? 1));
  return {
    ...(move.chance !== null && { chance: move.chance }),
    ...(attacks.length > 0 && { danger: Math.max(...attacks) }),
  };
}

/** Plays these moves out, and notes how each battle ends and the odds that each reply is saved with. */
export function planPremove(
  view: View,
  tried: readonly Premove[],
): Result<PremovePlan, { move: string; why: ActionRefusal }> {
  const plan: PremovePlan = { line: [], risks: [] };
  let state = premoveStart(view);
  for (const [index, { move, ending }] of tried.map(stepOf).entries()) {
    const { table } = state;
    const played = pretend(state, table.turn, { type: 'move', move }, ending);
    if (!played.ok) return refuse({ move, why: played.reason });
    const event = played.value.events.find((each) => each.type === 'move');
    const offer = writtenMove(table, move);
    if (!event || !offer.ok) throw new Error('A move was played, and is not there');
    const isReply = index % 2 === 1;
    const step: PremoveStep = {
      ...(index === tried.length - 1 ? { move: event.san } : stepPlayed(event)),
      ...(isReply && oddsOf(table, offer.value)),
    };
    plan.line.push(Object.keys(step).length > 1 ? step : step.move);
    const holds = isReply ? holdRisks(table, offer.value) : [];
    if (step.danger !== undefined || holds.length > 0)
      plan.risks.push({ move: step.move, exposures: exposuresOf(table, offer.value), holds });
    state = played.value.state;
  }
  return accept(plan);
}

/** Whether a saved reply can be played now, with no worse odds for its attack or its king. */
export function isStillSound(table: Table, reply: Premove): boolean {
  const saved = stepOf(reply);
  const move = obstacleTo(table, table.turn, 'move') ? null : writtenMove(table, saved.move);
  if (!move?.ok || move.value.san !== saved.move) return false;
  const { chance = 1, danger = -1 } = oddsOf(table, move.value);
  return chance >= (saved.chance ?? 1) && danger <= (saved.danger ?? -1);
}
