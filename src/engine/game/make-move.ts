import { COMBINE } from '../board/move.js';
import type { MoveOffer } from './action.js';
import { fight } from './battle.js';
import { layOut, readBack } from './layout.js';
import { strikesFromAfar } from './match-up.js';
import { sidesOf } from './moves.js';
import type { Play } from './play.js';
import { equipsOf, type Part } from './table.js';
import { finishTurn, standStill } from './turn.js';

/** The one queen that two parts become. She keeps their equips, one copy of each, and their fatigue. */
function heirOf(game: Play, parts: Part[]): Part {
  const heir: Part = { role: 'queen' };
  for (const card of equipsOf({ parts })) {
    if (heir.equips?.some(({ id }) => id === card.id)) game.discard(card);
    else heir.equips = [...(heir.equips ?? []), card];
  }
  const fatigue = parts.reduce((total, part) => total + (part.fatigue ?? 0), 0);
  return fatigue > 0 ? { ...heir, fatigue } : heir;
}

function travel(game: Play, move: MoveOffer): void {
  const { table } = game;
  const { parts } = game.pieceOn({ square: move.from });
  // A pawn is always written last, so it is the second part that splits off to promote.
  const promoting = move.splits ? parts.slice(1) : [...parts];
  if (move.code & COMBINE) promoting.push(...game.pieceOn({ square: move.to }).parts);

  const layout = layOut(table);
  layout.position.make(move.code);
  Object.assign(table, readBack(layout));
  if (move.promotion && promoting.length > 1)
    game.pieceOn({ square: move.to }).parts = [heirOf(game, promoting)];
  // A pair can carry a pawn back, so with pairs only a loss of material puts a position out of reach.
  if (move.kind === 'capture' || move.promotion || (table.halfmoves === 0 && !game.variant.pairs))
    table.seen = '';
}

export function makeMove(game: Play, move: MoveOffer): void {
  const { table, color, variant } = game;
  game.events.push({ type: 'move', color, number: table.moveNumber, san: move.san, words: move.words });
  table.lastMove = { from: move.from, to: move.to };
  const sides = sidesOf(table, move.code);
  if (sides && variant.battles && !fight(game, sides.attacker, sides.defender)) standStill(game);
  else if (sides && strikesFromAfar(sides.attacker)) {
    game.destroy(sides.defender);
    standStill(game);
  } else {
    if (sides) game.bury(sides.defender);
    travel(game, move);
  }
  finishTurn(game, sides !== null);
}
