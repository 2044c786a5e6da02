import { BORDER, WHITE } from '../../engine/board/cell.js';
import { CAPTURE, targetOf } from '../../engine/board/move.js';
import type { GameState } from '../../engine/state/table.js';
import { leadOf, prospectOf } from '../chance.js';
import { isUnderPromotion } from '../values.js';
import { prizeOf, rankMoves, URGENT } from './ordering.js';
import { HAIR, moves, ranks, reductionOf, type Think, Tree } from './tree.js';

/** Anything but a queen must be better by so much, as a piece that will be taken at once scores much the same. */
const UNDER_PROMOTION_MARGIN = 0.06;
const PLAIN_GAIN = 250;
/** Below any prospect. */
export const WORST = -2;

interface Candidate {
  move: number;
  isUrgent: boolean;
  /** From the latest search, where it may be only a bound. */
  prospect: number;
}

/** The search of one turn's move. Move 0 passes. */
export class DiceSearch extends Tree {
  /** The best first. */
  readonly candidates: Candidate[];
  /** The depth of the last round that was finished. */
  depth = 0;
  private readonly holds: number[] = [];

  /** Without `mayMove`, as when a card took the place of the move, it only sees what the opponent could then do. */
  constructor(state: GameState, think: Think, mayMove = true) {
    super(state, think);
    const list = mayMove && this.allowed.length > 0 ? this.allowed : [];
    this.evaluate();
    moves.set(list);
    rankMoves(this.position, this.survey, this.memory, 0, moves, ranks, 0, list.length);
    const ranked = list
      .map((move, n) => ({ move, rank: isUnderPromotion(move) ? -URGENT : ranks[n]! }))
      .sort((a, b) => b.rank - a.rank);
    this.candidates = (ranked.length > 0 ? ranked : [{ move: 0, rank: 0 }]).map(({ move, rank }) => ({
      move,
      isUrgent: rank > URGENT / 2,
      prospect: WORST,
    }));
  }

  get best(): Candidate {
    return this.candidates[0]!;
  }

  /** In hundredths of a pawn. */
  leadOf(prospect: number): number {
    return leadOf(prospect, this.scale);
  }

  prospectAt(lead: number): number {
    return prospectOf(lead, this.scale);
  }

  /** From now on, the position as it stands counts for no more than this lead. */
  holdTo(lead: number): void {
    const excess = Math.max(0, this.evaluate() - lead);
    this.handicap += this.position.turn === WHITE ? excess : -excess;
    this.salt = ~this.salt;
    this.holds.length = 0;
  }

  /** Whether the other side could attack the king after this move, or after its attack is held. */
  leavesKingOpen(move: number): boolean {
    const { position, survey } = this;
    this.evaluate();
    if (move & CAPTURE && survey.check) return true;
    if (targetOf(move) === position.kings[position.turn ^ BORDER]) return false;
    position.make(move);
    this.evaluate();
    position.undo(move);
    return survey.mayAttackKing;
  }

  /** The attacks that gain so much that nobody overlooks them. */
  plainGains(): number[] {
    this.evaluate();
    return this.allowed.filter(
      (move) =>
        move & CAPTURE &&
        this.duels.now.of(move).chance * prizeOf(this.position, this.survey, move) >= PLAIN_GAIN,
    );
  }

  private heldAt(depth: number): number {
    this.holds[depth] ??= this.afterPass(depth - 1, -1, 1, 0);
    return this.holds[depth];
  }

  /** Exact only between `alpha` and `beta`. */
  prospectOf(move: number, depth: number, alpha = WORST, beta = -WORST): number {
    if (move === 0) return this.heldAt(depth);
    const duel = move & CAPTURE ? this.duels.now.of(move) : null;
    return this.after(move, duel, duel && this.heldAt(depth), depth - 1, alpha, beta, 0);
  }

  /** The prospects of an attack's two ends, whose average `prospectOf` gives. */
  outcomesOf(move: number, depth: number): { won: number; held: number } {
    const duel = this.duels.now.of(move);
    const at = (chance: number) =>
      this.afterAttack(move, { ...duel, chance }, this.heldAt(depth), depth - 1, WORST, -WORST, 0);
    return { won: at(1), held: at(0) };
  }

  /** Puts these moves first, if they are among its own. */
  favour(favourites: number[]): void {
    const placeOf = ({ move }: Candidate) =>
      favourites.includes(move) ? favourites.indexOf(move) : favourites.length;
    this.candidates.sort((a, b) => placeOf(a) - placeOf(b));
  }

  /**
   * Searches the first `count` moves and all urgent ones, and returns the best prospect, or `floor` if none is better.
   * A round that is cut short keeps what it has proved, as the last round's best comes first.
   */
  searchTo(depth: number, floor = WORST, count = this.candidates.length): number {
    const { candidates, timer } = this;
    this.evaluate();
    let best = floor;
    for (const [tried, candidate] of [...candidates].entries()) {
      const { move, isUrgent } = candidate;
      if (tried >= count && !isUrgent) continue;
      const bar = best + (isUnderPromotion(move) ? UNDER_PROMOTION_MARGIN : 0);
      const reduction = isUrgent || depth < 3 ? 0 : Math.min(depth - 2, reductionOf(depth - 1, tried));
      let prospect =
        best === WORST || depth === 1 ? 1 : this.prospectOf(move, depth - reduction, bar, bar + HAIR);
      if (prospect > bar + HAIR / 2 || prospect === 1) prospect = this.prospectOf(move, depth, bar);
      if (timer.isUp) return best;
      candidate.prospect = Math.min(prospect, prospect > bar + HAIR / 2 ? 1 : best);
      if (prospect <= bar + HAIR / 2) continue;
      best = prospect;
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    // The first round's bounds are near the truth, and order the rest well.
    if (depth === 1) candidates.push(...candidates.splice(1).sort((a, b) => b.prospect - a.prospect));
    this.depth = depth;
    return best;
  }
}
