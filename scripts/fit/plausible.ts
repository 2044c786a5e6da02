import { gainOf, losesMaterial } from '../../src/computer/alpha-beta/exchange.js';
import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { centrality, materialOf } from '../../src/computer/values.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { BISHOP, BORDER, firstRole, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../src/engine/board/cell.js';
import { fileAt, rankAt } from '../../src/engine/board/geometry.js';
import { generateLegalMoves } from '../../src/engine/board/legal.js';
import { CASTLE, MAX_MOVES, originOf, targetOf } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';

// Plausible moves at a hundredth of a search's cost, which put distance between two labelled positions.

const moves = new Int32Array(MAX_MOVES);
/** The more random moves are compared, the more alike the games are. */
const CANDIDATES = 4;
const ENDING = 50;

/** A beginner's maxims: develop, castle, and leave the king and its pawns alone until the ending. */
function appealOf({ cells, kings, turn, variant, geometry, moveNumber }: Position, move: number): number {
  const [from, to] = [originOf(move), targetOf(move)];
  const inward = centrality(variant, to) - centrality(variant, from);
  const isEarly = 2 * moveNumber < ENDING;
  const leavesHome = Number(rankAt(from) === geometry.farRank[turn ^ BORDER]);
  const role = firstRole(cells[from]);
  if (role === KING) return isEarly ? -0.7 : inward;
  if (role === PAWN) {
    const bares = Math.abs(fileAt(from) - fileAt(kings[turn])) < 2 && fileAt(kings[turn]) !== 4;
    return centrality(variant, to) / 2 - (isEarly && bares ? 0.5 : 0.1);
  }
  if (role === KNIGHT || role === BISHOP) return inward / 2 + leavesHome / 2;
  return isEarly && (role === ROOK || role === QUEEN) ? -0.25 * (1 + Number(rankAt(to) !== rankAt(from))) : 0;
}

/** Whether a capture or a promotion wins material, once both sides have taken back. */
export const gains = (position: Position, move: number): boolean => !losesMaterial(position, move, -50);

/** It mostly takes what is free, and seldom gives anything away. 0 if there is no move. */
export function plausibleMove(position: Position, random: () => number): number {
  const count = generateLegalMoves(position, moves, 0);
  if (count === 0) return 0;
  let [best, most] = [moves[Math.floor(random() * count)], -Infinity];
  const consider = (move: number, appeal: number) => {
    if (appeal > most && !losesMaterial(position, move)) [best, most] = [move, appeal];
  };
  for (let n = 0; n < count; n++) {
    const move = moves[n];
    if (move & CASTLE) consider(move, 2 * random());
    else if (isTactical(move))
      consider(move, gains(position, move) ? 2 + gainOf(position, move) / 100 : 1.3 * random());
  }
  for (let left = CANDIDATES; left > 0; left--) {
    const move = moves[Math.floor(random() * count)];
    consider(move, appealOf(position, move) + random());
  }
  return best;
}

/** For the side on turn. */
export function materialLead({ cells, geometry, turn }: Position): number {
  let lead = 0;
  for (const at of geometry.squares)
    lead += cells[at] & turn ? materialOf(cells[at]) : -materialOf(cells[at]);
  return lead;
}

/** Takes a piece worth less than its `lead` from the side that has it, which keeps a game close and brings it to an ending. */
export function evenOut(position: Position, lead: number, random: () => number): void {
  const { cells, turn, geometry } = position;
  const leader = lead > 0 ? turn : turn ^ BORDER;
  let [spare, most] = [0, 0];
  for (const at of geometry.squares) {
    const worth = cells[at] & leader && firstRole(cells[at]) !== KING ? materialOf(cells[at]) : 0;
    const whim = worth < Math.abs(lead) + 100 ? worth * (0.3 + random()) : 0;
    if (whim > most) [spare, most] = [at, whim];
  }
  if (!spare) return;
  const cell = cells[spare];
  cells[spare] = 0;
  if (isInCheck(position, turn ^ BORDER)) cells[spare] = cell;
  position.castling &= position.possibleCastling();
  position.enPassant = 0;
}
