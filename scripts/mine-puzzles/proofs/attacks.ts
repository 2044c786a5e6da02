import { CAPTURE } from '../../../src/engine/board/move.js';
import type { Dice } from '../../../src/engine/dice/stream.js';
import type { AttackSolution, CardPlay } from '../../../src/engine/puzzle.js';
import { act } from '../../../src/engine/rules/act.js';
import { cardOffers } from '../../../src/engine/rules/card-offers.js';
import { layOut } from '../../../src/engine/rules/layout.js';
import { matchUp } from '../../../src/engine/rules/match-up.js';
import { allowedMoves, moveOffers, sidesOf } from '../../../src/engine/rules/moves.js';
import { imagine, type View, viewFor } from '../../../src/engine/rules/view.js';
import { type GameState, isKing, type Piece } from '../../../src/engine/state/table.js';
import { isToken, type Square } from '../../../src/engine/vocabulary.js';

/** The best chance must be this far above every other that can be reached. */
const CHANCE_MARGIN = 0.05;
const SAME = 1e-9;

/** One attack, after some cards. */
interface Way {
  plays: CardPlay[];
  state: GameState;
  move: number;
  chance: number;
}

const FIRST_FACES: Dice = { roll: () => 1, pick: () => 0 };

function keyOf({ table, secrets }: GameState): string {
  const cards = [secrets.hands[table.turn], table.fields.white, table.fields.black];
  const piles = [table.playedThisTurn, table.discards.white, table.discards.black];
  const sorted = [table.pieces, ...cards, ...piles].map((list) =>
    list.map((each) => JSON.stringify(each)).sort(),
  );
  return `${table.enPassant} ${sorted.join(' | ')}`;
}

/**
 * Every table that the hand can lead to, by every order of cards and targets, each with the fewest cards that
 * reach it. Null if there are more than `limit`, or if a card would bring a hidden one into the hand.
 */
function tablesFrom(view: View, limit: number): Pick<Way, 'plays' | 'state'>[] | null {
  const color = view.turn;
  const reached = [{ plays: [] as CardPlay[], state: imagine(view) }];
  const seen = new Set<string>();
  for (const { plays, state } of reached) {
    for (const { type, card, plays: choices } of cardOffers(viewFor(state, color))) {
      // A field card that is used takes the place of the attack.
      if (type === 'use') continue;
      for (const choice of choices) {
        const play = { card, targets: choice.map(({ key }) => key) };
        const step = act(state, color, { type, ...play }, FIRST_FACES);
        if (!step.ok) throw new Error(`The engine refused ${card}, which it had offered`);
        const { state: next, events } = step.value;
        const reveals = events.some(
          (event) =>
            event.type === 'draw' ||
            ('changes' in event && event.changes.some(({ type }) => type === 'stole')),
        );
        if (reveals || reached.length > limit) return null;
        const key = keyOf(next);
        if (!seen.has(key)) reached.push({ plays: [...plays, play], state: next });
        seen.add(key);
      }
    }
  }
  return reached;
}

/** A pawn or token can fall to a card with no attack, and is too small a prize. */
const isPrize = ({ parts }: Piece): boolean => parts.some(({ role }) => role !== 'pawn' && !isToken(role));

/** By the square of each enemy piece worth a puzzle, every way to attack it this turn, those with fewer cards first. */
export function waysToAttack(view: View, limit = Number.POSITIVE_INFINITY): Map<Square, Way[]> {
  const ways = new Map<Square, Way[]>();
  for (const { plays, state } of tablesFrom(view, limit) ?? []) {
    const { table } = state;
    for (const move of allowedMoves(table, layOut(table).position)) {
      const sides = move & CAPTURE ? sidesOf(table, move) : null;
      if (!sides || !isPrize(sides.defender)) continue;
      const { square } = sides.defender;
      if (!ways.has(square)) ways.set(square, []);
      ways
        .get(square)!
        .push({ plays, state, move, chance: matchUp(table, sides.attacker, sides.defender).chance });
    }
  }
  return ways;
}

function includesAll(plays: CardPlay[], needed: CardPlay[]): boolean {
  const count = (list: CardPlay[], { card, targets }: CardPlay) =>
    list.filter((play) => play.card === card && String(play.targets) === String(targets)).length;
  return needed.every((play) => count(plays, play) >= count(needed, play));
}

/**
 * The best way, if it needs a card and stands alone: every way as good makes the same attack after the same
 * cards, in some order and perhaps among idle ones, and every other falls short by the margin.
 */
export function bestAttack(view: View, target: Square, ways: Way[]): AttackSolution | null {
  const chance = ways.reduce((most, way) => Math.max(most, way.chance), 0);
  const close = ways.filter((way) => way.chance > chance - CHANCE_MARGIN);
  const [best] = close;
  if (!best || best.plays.length === 0) return null;
  const isSame = (way: Way) =>
    way.chance > chance - SAME && way.move === best.move && includesAll(way.plays, best.plays);
  if (!close.every(isSame)) return null;

  const { san } = moveOffers(best.state.table).find(({ code }) => code === best.move)!;
  const plain = ways.filter(({ plays }) => plays.length === 0).sort((a, b) => b.chance - a.chance);
  const attackers = new Set(ways.map(({ move }) => move)).size;
  const idleCards = Math.max(0, view.hand.length - best.plays.length);
  const difficulty =
    450 +
    250 * best.plays.length +
    80 * Math.min(4, attackers - 1) +
    50 * idleCards +
    (plain[0]?.move === best.move ? 0 : 250) +
    (plain.length > 0 && plain[0]?.move !== best.move ? 150 : 0) +
    (view.pieces.some((piece) => piece.square === target && isKing(piece)) ? 50 : 0);
  return { goal: 'attack', target, plays: best.plays, moves: [san], chance, difficulty };
}
