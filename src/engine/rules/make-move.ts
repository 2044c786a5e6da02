import { COMBINE } from '../board/move.js';
import type { MoveOffer } from '../state/action.js';
import type { MoveEvent } from '../state/events.js';
import { equipsOf, fatigueOf, type Part } from '../state/table.js';
import { fight } from './battle.js';
import type { Draft } from './draft.js';
import { layOut, readBack } from './layout.js';
import { sidesOf } from './moves.js';
import { finishTurn, standStill } from './turn.js';

/** The one queen that two parts become. She keeps their equips, one copy of each, and their fatigue. */
function heirOf(draft: Draft, parts: Part[]): Part {
  const heir: Part = { role: 'queen' };
  for (const card of equipsOf({ parts })) {
    if (heir.equips?.some(({ id }) => id === card.id)) draft.discard(card);
    else heir.equips = [...(heir.equips ?? []), card];
  }
  const fatigue = fatigueOf({ parts });
  return fatigue > 0 ? { ...heir, fatigue } : heir;
}

function travel(draft: Draft, move: MoveOffer): void {
  const { table } = draft;
  const { parts } = draft.pieceOn({ square: move.from });
  // A pawn is always written last, so it is the second part that splits off to promote.
  const promoting = move.splits ? parts.slice(1) : [...parts];
  if (move.code & COMBINE) promoting.push(...draft.pieceOn({ square: move.to }).parts);

  const layout = layOut(table);
  layout.position.make(move.code);
  Object.assign(table, readBack(layout));
  if (move.promotion && promoting.length > 1)
    draft.pieceOn({ square: move.to }).parts = [heirOf(draft, promoting)];
  // A pair can carry a pawn back, so with pairs only a loss of material puts a position out of reach.
  if (move.kind === 'capture' || move.promotion || (table.halfmoves === 0 && !draft.variant.pairs))
    table.seen = '';
}

export function makeMove(draft: Draft, move: MoveOffer): void {
  const { table, color, variant } = draft;
  const { code, travels, splits, chance, ...facts } = move;
  const event: MoveEvent = { type: 'move', color, number: table.moveNumber, ...facts, held: false };
  draft.events.push(event);
  table.lastMove = { from: move.from, to: move.to };
  const sides = sidesOf(table, code);
  event.held = sides !== null && variant.battles && !fight(draft, sides.attacker, sides.defender);
  if (event.held || move.wounds) standStill(draft);
  else if (sides && move.afar) {
    draft.destroy(sides.defender);
    standStill(draft);
  } else {
    if (sides) draft.bury(sides.defender);
    travel(draft, move);
  }
  finishTurn(draft, sides !== null);
}
