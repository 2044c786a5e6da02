import { boardTypeOf } from '../../src/computer/dice/kinds.js';
import { FORCING, rankMoves, URGENT } from '../../src/computer/dice/ordering.js';
import { WORST } from '../../src/computer/dice/search.js';
import { HAIR, moves, ranks, Tree } from '../../src/computer/dice/tree.js';
import { isUnderPromotion, takeBest } from '../../src/computer/values.js';
import { BORDER, WHITE } from '../../src/engine/board/cell.js';
import { generateMoves } from '../../src/engine/board/generate.js';
import { CAPTURE, promotionOf, targetOf } from '../../src/engine/board/move.js';
import { CALM, CARDLESS, type Decision, type Samples } from './samples.js';

/** A line is played in stretches of so many turns, and each turn tries so many quiet moves. */
const [STRETCHES, TURNS, QUIET_MOVES] = [5, 25, 14];
/** How often a random move is learned from, and how often it is then played. */
const [STRAYING, BLUNDERING] = [0.25, 0.1];
const DECIDED = 0.8;
/** Added to the ranks at random, so that a move that once was bad is tried again. */
const JITTER = 128;

/** Plays on from a game's position without the rules' bookkeeping, which is many times faster. No card is played. */
export class SideLine extends Tree {
  play(samples: Samples, random: () => number): void {
    const { cards } = this;
    for (let stretch = 0; stretch < STRETCHES && this.playStretch(samples, random); stretch++) {
      // The cards that were drawn would have been played by now.
      this.cards = cards;
      this.drawn = 0;
    }
  }

  /** Returns whether the line can go on. */
  private playStretch(samples: Samples, random: () => number): boolean {
    const { position } = this;
    const decisions: Decision[] = [];
    let result: number | null = null;
    while (decisions.length < TURNS) {
      const end = generateMoves(position, moves, 0);
      if (end === 0) break;
      const sign = position.turn === WHITE ? 1 : -1;
      this.evaluate();
      const place = this.addTo(samples);
      const held = this.afterPass(0, -1, 1, end);
      const [best, before] = this.choose(end, held, random);
      const isCalm = !this.survey.check && !(best & CAPTURE) && !promotionOf(best);
      const decision = { sign, place, flags: CARDLESS | (isCalm ? CALM : 0), before, after: before };
      decisions.push(decision);

      // A search meets mostly positions that no game reaches, so some are learned with their exchanges played out.
      let move = best;
      const stray = moves[Math.floor(random() * end)];
      if (!(stray & CAPTURE) && random() < STRAYING) {
        const prospect = this.afterMove(stray, 0, WORST, -WORST, end);
        position.make(stray);
        this.evaluate();
        samples.label(this.addTo(samples), -prospect, CARDLESS);
        position.undo(stray);
        if (random() < BLUNDERING) [move, decision.after] = [stray, prospect];
      }
      if (!(move & CAPTURE)) {
        position.make(move);
        continue;
      }
      const duel = this.duels.later.of(move);
      // A hold that spends a card needs the rules.
      if (duel.ifHeld) break;
      if (random() >= duel.chance) {
        decision.after = held;
        position.pass();
        continue;
      }
      decision.after = (before - (1 - duel.chance) * held) / duel.chance;
      if (
        targetOf(move) === position.kings[position.turn ^ BORDER] &&
        this.isMortal(position.turn ^ BORDER)
      ) {
        result = sign;
        break;
      }
      this.win(move, duel);
    }
    samples.labelAll(decisions, result);
    return result === null && decisions.length === TURNS && Math.abs(decisions[TURNS - 1].before) < DECIDED;
  }

  private addTo(samples: Samples): number {
    return samples.add(this.position.turn, boardTypeOf(this.position.variant), this.offBoard);
  }

  private choose(end: number, held: number, random: () => number): [move: number, prospect: number] {
    const { position, survey, memory } = this;
    rankMoves(position, survey, memory, 0, moves, ranks, 0, end);
    for (let n = 0; n < end; n++) ranks[n] += 2 * Math.floor((random() * JITTER) / 2);
    let [best, prospect, quiets] = [0, WORST, 0];
    for (let n = 0; n < end && quiets < QUIET_MOVES; n++) {
      const move = takeBest(moves, ranks, n, end);
      if (isUnderPromotion(move)) continue;
      if (ranks[n] < URGENT / 2 && !(ranks[n] & FORCING))
        quiets += survey.check && prospect > -0.3 ? QUIET_MOVES : 1;
      const duel = move & CAPTURE ? this.duels.later.of(move) : null;
      const found = this.after(move, duel, held, 0, prospect, -WORST, end);
      if (found > prospect + HAIR / 2) [best, prospect] = [move, found];
    }
    return [best, prospect];
  }
}
