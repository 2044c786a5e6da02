import { BORDER, firstRole, KING, makeCell, sideOf, TRAITS, WHITE } from '../../engine/board/cell.js';
import { generateMoves } from '../../engine/board/generate.js';
import { CAPTURE, MAX_MOVES, promotionOf, targetOf, victimSquareOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { layOut } from '../../engine/rules/layout.js';
import { allowedMoves } from '../../engine/rules/moves.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { hasSpareLife, type Table } from '../../engine/state/table.js';
import { leadOf, prospectOf } from '../chance.js';
import { goalLead, reachesGoalAtOnce } from '../goal.js';
import type { Timer } from '../timer.js';
import { takeBest } from '../values.js';
import { type Duel, type DuelsByTurn, duelsByTurn } from './duels.js';
import { LOWER, type Memory, UPPER } from './memory.js';
import { FORCING, isUnderPromotion, prizeOf, rankMoves, URGENT } from './ordering.js';
import { centresOf, gainOf, type Setting, Survey } from './survey.js';
import { learnedFor, SPARE_LIVES, weightsOf } from './terms.js';
import { extrasOf, SPOILS } from './worth.js';

/**
 * The width of a window that asks only "better or not?". A score must pass a bound by this much to count as better,
 * since averaging can bring a bound back a rounding error higher than it went in.
 */
export const HAIR = 1e-6;
/** How many attacks and answers to them are followed beyond the search's depth. */
const EXCHANGES = 4;
const MAX_PLY = 40;
/** A win that comes a turn later counts for slightly less. */
const PATIENCE = 0.002;
/** A position here costs as much as this many of the timer's steps. */
const STEPS = 6;
/** What an attack may bring beyond its material, and a quiet move at most. */
const [WINDFALL, QUIET_GAIN] = [120, 130];
/** A goal has no learned weight, and must outweigh the terms that keep a king at home. */
const GOAL_WEIGHT = 4;
const THAW = ~(makeCell(0, TRAITS.frozen) | makeCell(0, TRAITS.frozen << 15));
const STACK = 4 * MAX_MOVES;

export const moves = new Int32Array(STACK);
export const ranks = new Int32Array(STACK);
const surveys = Array.from({ length: MAX_PLY + 1 }, () => new Survey());
const LOGS = Float64Array.from({ length: MAX_MOVES }, (_, n) => Math.log(Math.max(1, n)));

/** How much less deep a late quiet move is searched at first. */
export const reductionOf = (depth: number, tried: number): number =>
  tried < 3 ? 0 : Math.min(depth - 1, (0.6 + (LOGS[depth]! * LOGS[tried]!) / 2.2) | 0);

/** What the searches of one think share. */
export interface Think {
  timer: Timer;
  memory: Memory;
  /** How many searches it has begun. */
  searches: number;
}

/**
 * Alpha-beta in which an attack is the average of its win and its hold, at the exact odds. Scores are prospects, from
 * −1 (lost) to 1 (won), so that a lead makes it careful and a deficit bold.
 */
export class Tree {
  protected readonly position: Position;
  protected readonly duels: DuelsByTurn;
  protected readonly allowed: number[];
  protected readonly timer: Timer;
  protected readonly memory: Memory;
  protected readonly scale: number;
  /** White's lead in cards off the board. */
  private cards: number;
  /** Taken from White's lead. */
  protected handicap = 0;
  private readonly setting: Setting;
  /** Keeps its positions apart from those of the think's other searches, which have other cards in play. */
  protected salt: number;
  private readonly killers = new Int32Array(MAX_PLY);
  /** The sides whose kings have a life to spare, as bits. */
  private spareLives = 0;
  private ply = 0;

  /** `offBoard` is what cards in hand and on the field are worth to the side on turn. */
  constructor(table: Table, offBoard: number, think: Think) {
    const layout = layOut(table);
    const { position } = layout;
    const learned = learnedFor(position.variant);
    this.position = position;
    this.timer = think.timer;
    this.memory = think.memory;
    this.salt = Math.imul(think.searches++, 0x61c88647);
    this.scale = learned.scale;
    this.allowed = allowedMoves(table, position);
    this.duels = duelsByTurn(table, layout);
    this.cards = position.turn === WHITE ? offBoard : -offBoard;
    const extras = [0, ...layout.tagged.map((part) => extrasOf(table, part))];
    this.setting = { position, weights: weightsOf(learned), extras, centres: centresOf(position) };
    for (const index of position.geometry.squares) position.cells[index]! &= THAW;
    for (const piece of table.pieces) if (hasSpareLife(table, piece)) this.spareLives |= sideOf(piece.color);
  }

  get survey(): Survey {
    return surveys[this.ply]!;
  }

  /** Fills this ply's survey, and returns the lead of the side on turn. */
  evaluate(): number {
    const { position, cards } = this;
    const lead = this.survey.leadIn(this.setting, position.turn === WHITE ? cards : -cards, this.spareLives);
    // A lead fades while nothing happens, as the draw comes nearer.
    const fading = 1 - position.halfmoves / (4 * QUIET_TURN_LIMIT);
    return (
      (lead + GOAL_WEIGHT * goalLead(position)) * fading -
      (position.turn === WHITE ? this.handicap : -this.handicap)
    );
  }

  private reply(depth: number, alpha: number, beta: number, top: number): number {
    this.ply++;
    const prospect = -this.search(depth, -beta, -alpha, top);
    this.ply--;
    return prospect;
  }

  protected afterPass(depth: number, alpha: number, beta: number, top: number): number {
    const { position } = this;
    position.pass();
    position.halfmoves = 0;
    const prospect = this.reply(depth, alpha, beta, top);
    position.undoPass();
    return prospect;
  }

  protected afterMove(move: number, depth: number, alpha: number, beta: number, top: number): number {
    this.position.make(move);
    const prospect = this.reply(depth, alpha, beta, top);
    this.position.undo(move);
    return prospect;
  }

  private afterWin(
    move: number,
    duel: Duel,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ): number {
    const { position, cards, spareLives } = this;
    const square = victimSquareOf(move);
    const victim = position.cells[square]!;
    const wounds = firstRole(victim) === KING;
    if (wounds) this.spareLives ^= position.turn ^ BORDER;
    else if (position.variant.cards)
      this.cards += (position.turn === WHITE ? 1 : -1) * SPOILS[firstRole(victim)]!;
    if (duel.fromAfar && !wounds) position.cells[square] = 0;
    const prospect =
      wounds || duel.fromAfar
        ? this.afterPass(depth, alpha, beta, top)
        : this.afterMove(move, depth, alpha, beta, top);
    position.cells[square] = victim;
    this.cards = cards;
    this.spareLives = spareLives;
    return prospect;
  }

  /** Every hold leaves the same board, so `held` is found once and narrows the window of each win. */
  protected afterAttack(
    move: number,
    duel: Duel,
    held: number,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ): number {
    const { chance, ifHeld } = duel;
    const hold = (1 - chance) * (ifHeld ? prospectOf(leadOf(held, this.scale) + ifHeld, this.scale) : held);
    if (chance === 0) return hold;
    const sureWin = 1 - PATIENCE * (this.ply + 1);
    const floor = (alpha - hold) / chance;
    const victim = this.position.cells[targetOf(move)]!;
    if (floor >= sureWin || (firstRole(victim) === KING && !(victim & this.spareLives)))
      return hold + chance * sureWin;
    return hold + chance * this.afterWin(move, duel, depth, floor, (beta - hold) / chance, top);
  }

  private duelOf(move: number, ply = this.ply): Duel {
    return (ply === 1 ? this.duels.reply : this.duels.later).of(move);
  }

  /** With no search: the prospect after a turn in which nothing moves. */
  private afterNothing(lead: number): number {
    const { check, threat } = this.survey;
    if (!check) return prospectOf(lead - 0.6 * threat - 30, this.scale);
    const { chance } = this.duelOf(check | CAPTURE, this.ply + 1);
    const lost =
      this.spareLives & this.position.turn
        ? prospectOf(lead - this.setting.weights.full[SPARE_LIVES]!, this.scale)
        : PATIENCE * (this.ply + 2) - 1;
    return chance * lost + (1 - chance) * prospectOf(lead, this.scale);
  }

  private search(depth: number, alpha: number, beta: number, top: number): number {
    const { position, ply, scale, survey } = this;
    const isLate = this.timer.spend(STEPS);
    const winner = position.goalWinner();
    if (winner) return (winner === position.turn ? 1 : -1) * (1 - PATIENCE * ply);
    if (position.halfmoves >= QUIET_TURN_LIMIT) return 0;
    const lead = this.evaluate();
    const standing = prospectOf(lead, scale);
    if (isLate || ply >= MAX_PLY - 1 || top > STACK - MAX_MOVES) return standing;
    if (reachesGoalAtOnce(position, moves, top)) return 1 - PATIENCE * (ply + 1);
    if (depth > 0 || (survey.check && depth > -EXCHANGES))
      return this.searchFully(lead, depth, alpha, beta, top);
    // An attack on a king is always tried, or the last move of a line could leave its own open for nothing.
    const mayAttackKing = survey.prize === Number.POSITIVE_INFINITY;
    if (standing >= beta || survey.prize === 0 || (depth <= -EXCHANGES && !mayAttackKing)) return standing;
    const most = mayAttackKing ? 1 : prospectOf(lead + survey.prize + WINDFALL, scale);
    return most <= alpha ? most : this.searchAttacks(lead, depth, alpha, beta, top);
  }

  private listMoves(top: number): number {
    const end = generateMoves(this.position, moves, top);
    this.timer.spendOnMoves(end - top);
    return end;
  }

  /** Beyond the depth, only attacks that gain and promotions are tried. */
  private searchAttacks(lead: number, depth: number, floor: number, beta: number, top: number): number {
    const { position, survey, scale } = this;
    const prey = position.kings[position.turn ^ BORDER];
    let end = top;
    for (let n = top, all = this.listMoves(top); n < all; n++) {
      const move = moves[n]!;
      if (!(move & CAPTURE || promotionOf(move)) || isUnderPromotion(move)) continue;
      ranks[end] = prizeOf(position, survey, move);
      if (ranks[end]! > 0 && (depth > -EXCHANGES || targetOf(move) === prey)) moves[end++] = move;
    }
    const held = this.afterNothing(lead);
    let best = prospectOf(lead, scale);
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const alpha = Math.max(floor, best);
      if (targetOf(move) !== prey && !promotionOf(move)) {
        const most = prospectOf(
          lead + gainOf(position.cells[victimSquareOf(move)]!, 0, false) + WINDFALL,
          scale,
        );
        if (most <= alpha) {
          best = Math.max(best, most);
          continue;
        }
      }
      const prospect =
        move & CAPTURE
          ? this.afterAttack(move, this.duelOf(move), held, depth - 1, alpha, beta, end)
          : this.afterMove(move, depth - 1, alpha, beta, end);
      best = Math.max(best, prospect);
    }
    return best;
  }

  private searchFully(lead: number, depth: number, floor: number, beta: number, top: number): number {
    const { position, memory, survey, scale, ply } = this;
    const { check } = survey;
    const low = (survey.low + this.salt) | 0;
    const high =
      survey.high ^ Math.imul((this.cards << 2) | this.spareLives, 0x21f0aaad) ^ (position.tallies << 8);
    const isKnown = memory.find(low, high);
    const hint = isKnown ? memory.move : 0;
    const isNarrow = beta - floor < 100 * HAIR;
    if (isKnown && memory.depth >= depth) {
      if (memory.bound & LOWER && memory.score >= beta) return memory.score;
      if (memory.bound & UPPER && memory.score <= floor) return memory.score;
    }
    if (isNarrow && !check && prospectOf(lead, scale) >= beta) {
      const least = prospectOf(lead - 70 * depth - survey.threat / 3, scale);
      if (depth <= 3 && least >= beta) return least;
      const passed = depth < 2 ? -1 : this.afterPass(Math.max(0, depth - 4), beta - HAIR, beta, top);
      if (passed >= beta) return passed;
    }

    const end = this.listMoves(top);
    rankMoves(position, survey, memory, this.killers[ply]!, moves, ranks, top, end);
    for (let n = top; hint && n < end; n++) if (moves[n] === hint) ranks[n]! += 8 * URGENT;
    // A king that is hard pressed is followed further.
    const next = check && depth > 0 && survey.flights <= 1 && ply < 12 ? depth : depth - 1;
    const worthTrying = 3 + 3 * depth * depth;
    const mostQuietly = depth > 2 ? 1 : prospectOf(lead + QUIET_GAIN * depth + survey.threat / 2, scale);
    let best = check || end === top ? this.afterNothing(lead) : -1;
    let held = depth < 3 ? this.afterNothing(lead) : null;
    let bestMove = 0;
    let quiets = 0;
    let last = end;
    for (let n = top; n < last && best < beta; n++) {
      const alpha = Math.max(floor, best);
      if (!check && n > top && (quiets >= worthTrying || mostQuietly <= alpha) && last === end) {
        last = keepForcing(n, end);
        if (mostQuietly <= alpha) best = Math.max(best, mostQuietly);
        if (n === last) break;
      }
      const move = takeBest(moves, ranks, n, last);
      const rank = ranks[n]!;
      if (check && !(rank & FORCING)) break;
      if (isUnderPromotion(move)) continue;
      const isQuiet = rank < URGENT / 2;
      const reduction =
        isQuiet && depth > 1 ? Math.max(0, reductionOf(depth, n - top) - (rank & FORCING)) : 0;
      if (move & CAPTURE) held ??= this.afterPass(depth - 3, -1, 1, end);
      const duel = move & CAPTURE ? this.duelOf(move) : null;
      let prospect = 1;
      if (n > top && depth > 1)
        prospect = this.after(move, duel, held, next - reduction, alpha, alpha + HAIR, end);
      if (prospect > alpha + HAIR / 2 && (prospect < beta || reduction > 0 || n === top || depth <= 1))
        prospect = this.after(move, duel, held, next, alpha, beta, end);
      if (this.timer.isUp) return 0;
      if (prospect > alpha + HAIR / 2) bestMove = move;
      best = Math.max(best, prospect);
      if (!isQuiet) continue;
      quiets++;
      memory.credit(move, prospect >= beta ? 16 * depth : -2 * depth);
      if (prospect >= beta) this.killers[ply] = move;
    }
    const bound = best >= beta - HAIR / 4 ? LOWER : bestMove ? LOWER | UPPER : UPPER;
    memory.keep(low, high, bestMove || hint, Math.max(0, depth), bound, best);
    return best;
  }

  protected after(
    move: number,
    duel: Duel | null,
    held: number | null,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ): number {
    return duel
      ? this.afterAttack(move, duel, held!, depth, alpha, beta, top)
      : this.afterMove(move, depth, alpha, beta, top);
  }
}

/** Drops the quiet moves that leave the other king alone, and returns the new end. */
function keepForcing(start: number, end: number): number {
  let kept = start;
  for (let n = start; n < end; n++) {
    if (ranks[n]! < URGENT / 2 && !(ranks[n]! & FORCING)) continue;
    moves[kept] = moves[n]!;
    ranks[kept++] = ranks[n]!;
  }
  return kept;
}
