import { BORDER, firstRole, KING, makeCell, sideOf, TRAITS } from '../../engine/board/cell.js';
import { generateMoves } from '../../engine/board/generate.js';
import {
  CAPTURE,
  MAX_MOVES,
  originOf,
  PROMOTION_SHIFT,
  SPLITS,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../../engine/board/move.js';
import { byCode } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { layOut } from '../../engine/rules/layout.js';
import { allowedMoves } from '../../engine/rules/moves.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { hasSpareLife, type Table } from '../../engine/state/table.js';
import { prospectOf } from '../chance.js';
import { goalLead, reachesGoalAtOnce } from '../goal.js';
import type { Timer } from '../timer.js';
import { materialOf, takeBest } from '../values.js';
import { type Duel, type DuelsByTurn, duelsByTurn } from './duels.js';
import { cellWorth, extrasOf, PAIR_RISK } from './worth.js';

/** A lead of this much is half-way to a sure win. */
const HALF_WON = 1100;
/** What the card drawn for a won battle is worth, by the victim's role code. */
const SPOILS = byCode(({ kind }) => (kind === 'token' ? 0 : 50));
/** What the first of a king's two lives is worth. */
export const SPARE_LIFE = 600;
/** How many attacks in a row are followed beyond the search's depth. */
const EXCHANGES = 3;
/** A win that comes a turn later counts for slightly less. */
const PATIENCE = 0.002;
const THAW = ~(makeCell(0, TRAITS.frozen) | makeCell(0, TRAITS.frozen << 15));
const TACTICAL = CAPTURE | (15 << PROMOTION_SHIFT);
const STACK = 4 * MAX_MOVES;

const moves = new Int32Array(STACK);
const ranks = new Int32Array(STACK);
/** By origin and target: how often a quiet move refuted another in this search. */
const history = new Int32Array(1 << 16);

/** Alpha-beta in which an attack is the average of its win and its hold, at the exact odds. */
export class DiceSearch {
  readonly rootMoves: number[];
  /** The lead of the side on turn, as things stand. */
  rootLead: number;
  private readonly position: Position;
  private readonly extras: number[];
  private readonly duels: DuelsByTurn;
  private readonly rootHolds = new Map<number, number>();
  /** By ply: the move that was best there last, which is tried first. */
  private readonly killers = new Int32Array(64);
  /** The sides whose kings have a life to spare, as bits. */
  private spareLives = 0;
  private ply = 1;
  private hasHistory = false;

  /** `offBoard` is what cards in hand and on the field are worth to the side on turn. */
  constructor(
    table: Table,
    private readonly worths: Int16Array,
    offBoard: number,
    readonly timer: Timer,
    private readonly halfWon = HALF_WON,
  ) {
    const layout = layOut(table);
    const { position } = layout;
    this.position = position;
    this.rootMoves = allowedMoves(table, position);
    this.extras = [0, ...layout.tagged.map((part) => extrasOf(table, part))];
    this.duels = duelsByTurn(table, layout);
    this.rootLead = offBoard;
    for (const index of position.geometry.squares) {
      position.cells[index]! &= THAW;
      this.rootLead += position.cells[index]! & position.turn ? this.worthAt(index) : -this.worthAt(index);
    }
    for (const { color } of table.pieces.filter((piece) => hasSpareLife(table, piece))) {
      this.spareLives |= sideOf(color);
      this.rootLead += color === table.turn ? SPARE_LIFE : -SPARE_LIFE;
    }
  }

  glance(move: number): number {
    return this.scoreRootMove(move, 0, -1_000_000);
  }

  /** Move 0 passes. */
  scoreRootMove(move: number, depth: number, alpha: number): number {
    // A search of two turns never asks the history, so it is spared clearing it.
    if (depth > 2 && !this.hasHistory) history.fill(0);
    this.hasHistory ||= depth > 2;
    const floor = this.prospectOf(alpha);
    const below = depth === 0 ? -EXCHANGES : depth - 1;
    if (move && !(move & CAPTURE))
      return this.leadOf(this.afterMove(move, false, this.rootLead, below, floor, 1, 0));
    const held = this.rootHolds.get(depth) ?? this.afterPass(this.rootLead, below, 0);
    this.rootHolds.set(depth, held);
    return this.leadOf(
      move ? this.afterAttack(move, this.duels.now.of(move), held, this.rootLead, below, floor, 1, 0) : held,
    );
  }

  /** The scores of an attack's two ends, whose average `scoreRootMove` gives. */
  outcomesOf(move: number, depth: number): { won: number; held: number } {
    const duel = this.duels.now.of(move);
    const held = this.prospectOf(this.scoreRootMove(0, depth, -1_000_000));
    const below = depth === 0 ? -EXCHANGES : depth - 1;
    const scoreAt = (chance: number) =>
      this.leadOf(this.afterAttack(move, { ...duel, chance }, held, this.rootLead, below, -1, 1, 0));
    return { won: scoreAt(1), held: scoreAt(0) };
  }

  // Chances are averaged as prospects, from −1 (lost) to 1 (won), so that a lead makes it careful and a deficit bold.
  private prospectOf(lead: number): number {
    return prospectOf(lead, this.halfWon);
  }

  private leadOf(prospect: number): number {
    return (this.halfWon * prospect) / (1 - Math.abs(prospect));
  }

  private worthAt(index: number): number {
    return cellWorth(this.worths, this.extras, this.position.cells[index]!, index);
  }

  private reply(lead: number, depth: number, alpha: number, beta: number, top: number): number {
    this.ply++;
    const prospect = -this.search(-lead, depth, -beta, -alpha, top);
    this.ply--;
    return prospect;
  }

  private afterPass(lead: number, depth: number, top: number): number {
    const { position } = this;
    position.pass();
    position.halfmoves = 0;
    const prospect = this.reply(lead, depth, -1, 1, top);
    position.undoPass();
    return prospect;
  }

  private afterWound(lead: number, depth: number, alpha: number, beta: number, top: number): number {
    const { position } = this;
    const wounded = position.turn ^ BORDER;
    this.spareLives ^= wounded;
    position.pass();
    position.halfmoves = 0;
    const prospect = this.reply(lead + SPARE_LIFE, depth, alpha, beta, top);
    position.undoPass();
    this.spareLives ^= wounded;
    return prospect;
  }

  private afterMove(
    move: number,
    fromAfar: boolean,
    lead: number,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ) {
    const { position } = this;
    const from = originOf(move);
    const square = victimSquareOf(move);
    const met = position.cells[square]!;
    const card = position.variant.cards ? SPOILS[firstRole(met)]! : 0;
    const spoils = move & CAPTURE ? this.worthAt(square) + card : -this.worthAt(square);
    if (fromAfar) {
      position.cells[square] = 0;
      position.pass();
      const prospect = this.reply(lead + spoils, depth, alpha, beta, top);
      position.undoPass();
      position.cells[square] = met;
      return prospect;
    }
    const before = this.worthAt(from);
    position.make(move);
    const prospect = this.reply(
      lead + spoils - before + this.worthAt(from) + this.worthAt(targetOf(move)),
      depth,
      alpha,
      beta,
      top,
    );
    position.undo(move);
    return prospect;
  }

  /** Every hold leaves the same board, so `held` is searched once and narrows the window of each win. */
  private afterAttack(
    move: number,
    duel: Duel,
    held: number,
    lead: number,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ) {
    const { chance } = duel;
    const hold = (1 - chance) * (duel.ifHeld ? this.prospectOf(this.leadOf(held) + duel.ifHeld) : held);
    if (chance === 0) return hold;
    const sureWin = 1 - PATIENCE * this.ply;
    const floor = (alpha - hold) / chance;
    const victim = this.position.cells[targetOf(move)]!;
    const isKing = firstRole(victim) === KING;
    if (floor >= sureWin || (isKing && !(victim & this.spareLives))) return hold + chance * sureWin;
    const ceiling = (beta - hold) / chance;
    const won = isKing
      ? this.afterWound(lead, depth, floor, ceiling, top)
      : this.afterMove(move, duel.fromAfar, lead, depth, floor, ceiling, top);
    return hold + chance * won;
  }

  /** At most what a quiet move adds to its side's worth. */
  private gainOf(move: number): number {
    const from = originOf(move);
    const traveller = travellerOf(this.position.cells[from]!, move);
    const { worths, extras } = this;
    const gain =
      cellWorth(worths, extras, traveller, targetOf(move)) - cellWorth(worths, extras, traveller, from);
    return move & SPLITS ? gain + PAIR_RISK : gain;
  }

  /** Beyond the depth, it keeps only the attacks and promotions. Returns the moves' end. */
  private listMoves(depth: number, top: number): number {
    const all = generateMoves(this.position, moves, top);
    this.timer.spendOnMoves(all - top);
    if (depth > 0) return all;
    let end = top;
    for (let n = top; n < all; n++) if (moves[n]! & TACTICAL) moves[end++] = moves[n]!;
    return end;
  }

  private rank(start: number, end: number, depth: number): void {
    const { cells, kings, turn } = this.position;
    for (let n = start; n < end; n++) {
      const move = moves[n]!;
      if (move & TACTICAL) {
        const prize =
          targetOf(move) === kings[turn ^ BORDER] ? 5000 : materialOf(cells[victimSquareOf(move)]!);
        ranks[n] = (1 << 28) + 16 * prize - materialOf(cells[originOf(move)]!);
      } else ranks[n] = depth === 1 ? this.gainOf(move) : history[move & 0xffff]!;
    }
  }

  /** Puts this ply's killer first, if it is among the moves. It often saves ranking the rest. */
  private leadsWithKiller(top: number, end: number): boolean {
    const killer = this.killers[this.ply]!;
    for (let n = top; n < end; n++) {
      if (moves[n] !== killer) continue;
      moves[n] = moves[top]!;
      moves[top] = killer;
      return true;
    }
    return false;
  }

  private search(lead: number, depth: number, floor: number, beta: number, top: number): number {
    const { position } = this;
    const isLate = this.timer.spend(1);
    const winner = position.goalWinner();
    if (winner) return (winner === position.turn ? 1 : -1) * (1 - PATIENCE * (this.ply - 1));
    if (position.halfmoves >= QUIET_TURN_LIMIT) return 0;
    const standing = this.prospectOf(lead + goalLead(position));
    if (isLate || depth <= -EXCHANGES || top > STACK - MAX_MOVES) return standing;
    if (reachesGoalAtOnce(position, moves, top)) return 1 - PATIENCE * this.ply;
    if (depth <= 0 && standing >= beta) return standing;

    const end = this.listMoves(depth, top);
    if (end === top) return standing;
    let best = depth <= 0 ? standing : -1;
    let held = depth <= 0 ? standing : null;
    const ranked = depth > 0 && this.leadsWithKiller(top, end) ? top + 1 : top;
    // A last quiet move is worth no more than the lead after it, unless it may reach a goal or a draw.
    const isLast = depth === 1 && position.goal === null && position.halfmoves < QUIET_TURN_LIMIT - 1;
    for (let n = top; n < end && best < beta && !this.timer.isUp; n++) {
      if (n === ranked) this.rank(n, end, depth);
      const move = n < ranked ? moves[n]! : takeBest(moves, ranks, n, end);
      const alpha = Math.max(floor, best);
      if (isLast && n >= ranked && !(move & TACTICAL)) {
        const most = this.prospectOf(lead + this.gainOf(move));
        if (most <= alpha) return Math.max(best, most);
      }
      let prospect: number;
      if (move & CAPTURE) {
        held ??= this.afterPass(lead, depth - 1, end);
        const duel = (this.ply === 2 ? this.duels.reply : this.duels.later).of(move);
        prospect = this.afterAttack(move, duel, held, lead, depth - 1, alpha, beta, end);
      } else {
        prospect = this.afterMove(move, false, lead, depth - 1, alpha, beta, end);
        if (prospect >= beta && depth > 1) history[move & 0xffff]! += depth * depth;
      }
      if (prospect > alpha && depth > 0) this.killers[this.ply] = move;
      best = Math.max(best, prospect);
    }
    return best;
  }
}
