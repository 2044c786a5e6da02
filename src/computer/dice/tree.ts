import { BORDER, firstRole, KING, makeCell, sideOf, TRAITS, WHITE } from '../../engine/board/cell.js';
import { generateForcingMoves, generateMoves } from '../../engine/board/generate.js';
import { CAPTURE, MAX_MOVES, promotionOf, targetOf, victimSquareOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { layOut } from '../../engine/rules/layout.js';
import { allowedMoves } from '../../engine/rules/moves.js';
import { QUIET_TURN_LIMIT } from '../../engine/rules/turn.js';
import { type GameState, hasSpareLife } from '../../engine/state/table.js';
import { leadOf, prospectOf, scaleOf } from '../chance.js';
import { goalLead, reachesGoalAtOnce } from '../goal.js';
import type { Timer } from '../timer.js';
import { isUnderPromotion, takeBest } from '../values.js';
import { MAX_PLY } from './addresses.js';
import { type Duel, type DuelsByTurn, duelsByTurn } from './duels.js';
import { LOWER, type Memory, UPPER } from './memory.js';
import { FORCING, prizeOf, rankMoves, spoilsOf, URGENT } from './ordering.js';
import { settingOf } from './setting.js';
import { Survey } from './survey.js';
import { offBoardLead, SPOILS, UNKNOWN_WORTH } from './worth.js';

/**
 * The width of a window that asks only "better or not?". A score must pass a bound by this much to count as better,
 * since averaging can bring a bound back a rounding error higher than it went in.
 */
export const HAIR = 1e-6;
/** How many attacks and answers to them are followed beyond the search's depth. */
const EXCHANGES = 4;
/** A win that comes a turn later counts for slightly less. */
const PATIENCE = 0.002;
/** A position here costs as much as this many of the timer's steps. */
const STEPS = 5;
/** What the first of a king's two lives is worth, before the network has its say. */
const SPARE_LIFE = 600;
/** What an attack may bring beyond its material. */
const WINDFALL = 150;
/** How far the outlook may be from what a search finds: of the exchanges, of a check, and at odds that it does not know. */
const [EXCHANGE_DOUBT, CHECK_DOUBT, UNUSUAL_DOUBT] = [120, 220, 10_000];
/** For each turn of depth: what the side on turn may yet lose, and what its quiet moves may gain. */
const [QUIET_LOSS, QUIET_GAIN] = [50, 100];
/** A goal has no learned weight, and must outweigh what keeps a king at home. */
const GOAL_WEIGHT = 4;
const THAW = ~(makeCell(0, TRAITS.frozen) | makeCell(0, TRAITS.frozen << 15));
const STACK = 4 * MAX_MOVES;

export const moves = new Int32Array(STACK);
export const ranks = new Int32Array(STACK);
const surveys = Array.from({ length: MAX_PLY + 1 }, (_, ply) => new Survey(ply));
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
  protected cards: number;
  /** How many cards each side has drawn in this line, and could still draw: a byte for each side. */
  protected drawn = 0;
  private readonly decks: number;
  /** Taken from White's lead. */
  protected handicap = 0;
  private readonly setting: Int16Array;
  /** Keeps its positions apart from those of the think's other searches, which have other cards in play. */
  protected salt: number;
  private readonly killers = new Int32Array(MAX_PLY);
  /** The sides whose kings have a life to spare, as bits. */
  private spareLives = 0;
  private ply = 0;

  constructor(state: GameState, think: Think) {
    const { table, secrets } = state;
    const layout = layOut(table);
    const { position } = layout;
    this.position = position;
    this.timer = think.timer;
    this.memory = think.memory;
    this.salt = Math.imul(think.searches++, 0x61c88647);
    this.scale = scaleOf(position.variant);
    this.allowed = allowedMoves(table, position);
    this.duels = duelsByTurn(table, layout);
    this.cards = offBoardLead(state, 'white');
    this.decks = (secrets.decks.white.length << 8) | (secrets.decks.black.length << 16);
    this.setting = settingOf(state, layout);
    for (const index of position.geometry.squares) position.cells[index]! &= THAW;
    for (const piece of table.pieces) if (hasSpareLife(table, piece)) this.spareLives |= sideOf(piece.color);
  }

  get survey(): Survey {
    return surveys[this.ply]!;
  }

  /** What the side on turn has that the network is not shown the worth of. */
  get offBoard(): number {
    const { cards, spareLives, position } = this;
    const white = cards + SPARE_LIFE * ((spareLives & 1) - (spareLives >> 1));
    return position.turn === WHITE ? white : -white;
  }

  /** Fills this ply's survey, and returns the calm lead of the side on turn. */
  evaluate(): number {
    const { position, survey } = this;
    const handicap = position.turn === WHITE ? this.handicap : -this.handicap;
    const extra = this.offBoard + GOAL_WEIGHT * goalLead(position) - handicap;
    survey.look(position, this.setting, this.drawn, this.spareLives, extra | 0);
    return survey.calm;
  }

  /** A lead fades while nothing happens, as the draw comes nearer. */
  private prospectAfter(lead: number): number {
    return prospectOf(lead * (1 - this.position.halfmoves / (4 * QUIET_TURN_LIMIT)), this.scale);
  }

  /** The outlook's prospect, moved by a margin. A great lead is judged less finely, so its margins shrink less than the curve. */
  private outlookWith(margin: number): number {
    const prospect = this.prospectAfter(this.survey.outlook);
    return prospect + (margin / this.scale) * (1 - Math.abs(prospect));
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
    const { check, outlook } = this.survey;
    if (!check && !(move & CAPTURE)) this.memory.noteGain(move, -surveys[this.ply + 1]!.outlook - outlook);
    return prospect;
  }

  /** Whether the next defence that this side's king loses is its last. */
  protected isMortal(side: number): boolean {
    return !(this.spareLives & side);
  }

  /** Plays a won attack that does not end the game. Returns whether the attacker moved, or else passed. */
  protected win(move: number, { fromAfar }: Duel): boolean {
    const { position } = this;
    const { turn, cells } = position;
    const role = firstRole(cells[victimSquareOf(move)]!);
    if (role === KING) this.spareLives ^= turn ^ BORDER;
    else if (SPOILS[role] && ((this.decks - this.drawn) >> (8 * turn)) & 255) {
      this.cards += turn === WHITE ? UNKNOWN_WORTH : -UNKNOWN_WORTH;
      this.drawn += 1 << (8 * turn);
    }
    if (role !== KING && !fromAfar) {
      position.make(move);
      return true;
    }
    if (role !== KING) cells[victimSquareOf(move)] = 0;
    position.pass();
    position.halfmoves = 0;
    return false;
  }

  private afterWin(
    move: number,
    duel: Duel,
    depth: number,
    alpha: number,
    beta: number,
    top: number,
  ): number {
    const { position, cards, drawn, spareLives } = this;
    const victim = position.cells[victimSquareOf(move)]!;
    const hasMoved = this.win(move, duel);
    const prospect = this.reply(depth, alpha, beta, top);
    if (hasMoved) position.undo(move);
    else position.undoPass();
    position.cells[victimSquareOf(move)] = victim;
    this.cards = cards;
    this.drawn = drawn;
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
    if (floor >= sureWin || (firstRole(victim) === KING && this.isMortal(victim & BORDER)))
      return hold + chance * sureWin;
    return hold + chance * this.afterWin(move, duel, depth, floor, (beta - hold) / chance, top);
  }

  /** The network does not know of fleeting cards, which change the odds of the reply. */
  private isUsual(): boolean {
    return this.ply > 1 || !this.duels.areFleeting;
  }

  private duelOf(move: number, ply = this.ply): Duel {
    return (ply === 1 ? this.duels.reply : this.duels.later).of(move);
  }

  /** With no search: the prospect after a turn in which nothing moves. */
  private afterNothing(): number {
    const { check, outlook, passed } = this.survey;
    if (!check) return this.prospectAfter(Math.min(passed, outlook));
    const { chance } = this.duelOf(check | CAPTURE, this.ply + 1);
    const lost =
      this.spareLives & this.position.turn
        ? this.prospectAfter(outlook - SPARE_LIFE)
        : PATIENCE * (this.ply + 2) - 1;
    return chance * lost + (1 - chance) * this.prospectAfter(outlook);
  }

  private search(depth: number, alpha: number, beta: number, top: number): number {
    const { position, ply, survey } = this;
    const isLate = this.timer.spend(STEPS);
    const winner = position.goalWinner();
    if (winner) return (winner === position.turn ? 1 : -1) * (1 - PATIENCE * ply);
    if (position.halfmoves >= QUIET_TURN_LIMIT) return 0;
    const lead = this.evaluate();
    if (isLate || ply >= MAX_PLY - 1 || top > STACK - MAX_MOVES) return this.prospectAfter(survey.outlook);
    if (reachesGoalAtOnce(position, moves, top)) return 1 - PATIENCE * (ply + 1);
    if (depth > 0) return this.searchFully(depth, alpha, beta, top);
    // An attack on a king is always tried, or the last move of a line could leave its own open for nothing.
    if (survey.mayAttackKing && (!survey.check || depth <= -EXCHANGES))
      return this.searchAttacks(this.afterNothing(), depth, alpha, beta, top);
    if (depth <= -EXCHANGES) return this.outlookWith(0);
    const standing = survey.check ? -1 : this.prospectAfter(lead);
    if (!survey.check && (standing >= beta || survey.prize === 0)) return standing;
    // The outlook allows for the exchanges, so they are played out only where they could matter.
    const doubt = this.isUsual() ? (survey.check ? CHECK_DOUBT : EXCHANGE_DOUBT) : UNUSUAL_DOUBT;
    const most = Math.max(standing, this.outlookWith(doubt));
    if (most <= alpha) return most;
    const least = this.outlookWith(-doubt);
    if (least >= beta) return least;
    return survey.check
      ? this.searchFully(depth, alpha, beta, top)
      : this.searchAttacks(standing, depth, alpha, beta, top);
  }

  /** Beyond the depth, only attacks that gain and promotions are tried. */
  private searchAttacks(standing: number, depth: number, floor: number, beta: number, top: number): number {
    const { position, survey } = this;
    const prey = position.kings[position.turn ^ BORDER];
    let end = top;
    this.timer.spend(1);
    for (let n = top, all = generateForcingMoves(position, moves, top); n < all; n++) {
      const move = moves[n]!;
      if (!(move & CAPTURE || promotionOf(move)) || isUnderPromotion(move)) continue;
      ranks[end] = prizeOf(position, survey, move);
      if (ranks[end]! > 0 && (depth > -EXCHANGES || targetOf(move) === prey)) moves[end++] = move;
    }
    const held = this.afterNothing();
    let best = standing;
    for (let n = top; n < end && best < beta; n++) {
      const move = takeBest(moves, ranks, n, end);
      const alpha = Math.max(floor, best);
      if (targetOf(move) !== prey && !promotionOf(move)) {
        const most = this.prospectAfter(
          survey.calm + spoilsOf(position.cells[victimSquareOf(move)]!) + WINDFALL,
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

  private searchFully(depth: number, floor: number, beta: number, top: number): number {
    const { position, memory, survey, ply } = this;
    const { check, outlook } = survey;
    const low = (survey.low + this.salt + position.turn + (position.enPassant << 2)) | 0;
    const high = survey.high ^ Math.imul(this.drawn | this.spareLives, 0x21f0aaad) ^ (position.tallies << 8);
    const isKnown = memory.find(low, high);
    const hint = isKnown ? memory.move : 0;
    const isNarrow = beta - floor < 100 * HAIR;
    if (isKnown && memory.depth >= depth) {
      if (memory.bound & LOWER && memory.score >= beta) return memory.score;
      if (memory.bound & UPPER && memory.score <= floor) return memory.score;
    }
    if (isNarrow && !check && this.isUsual() && this.prospectAfter(outlook) >= beta) {
      const unsettled = Math.max(0, outlook - survey.calm) / 2 + survey.threat / 4;
      const least = this.outlookWith(-QUIET_LOSS * depth - unsettled);
      if (depth <= 3 && least >= beta) return least;
      const mayPass = depth > 1 && this.prospectAfter(survey.passed + QUIET_LOSS) >= beta;
      const passed = mayPass ? this.afterPass(Math.max(0, depth - 4), beta - HAIR, beta, top) : -1;
      if (passed >= beta) return passed;
    }

    const end = generateMoves(position, moves, top);
    this.timer.spendOnMoves(end - top);
    rankMoves(position, survey, memory, this.killers[ply]!, moves, ranks, top, end);
    for (let n = top; hint && n < end; n++) if (moves[n] === hint) ranks[n]! += 8 * URGENT;
    // A king that is hard pressed is followed further.
    const next = check && depth > 0 && survey.flights <= 1 && ply < 12 ? depth : depth - 1;
    const worthTrying = 4 + 4 * depth * depth;
    const relief = Math.max(0, survey.calm - outlook) + survey.threat / 3;
    const mostQuietly = depth > 2 ? 1 : this.outlookWith(QUIET_GAIN * depth + relief);
    let best = check || end === top ? this.afterNothing() : -1;
    let held = depth < 3 ? this.afterNothing() : null;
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
      const isQuiet = rank < URGENT / 2;
      // A king that stays open falls about half the time, which only a lost side can afford.
      if (check && !(rank & FORCING) && (isQuiet || depth <= 0 || alpha > 0)) break;
      if (isUnderPromotion(move)) continue;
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
