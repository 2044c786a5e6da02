import { chooseAction } from '../../src/computer/choose.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { type AttackSolution, type Setting, viewOfSetting } from '../../src/engine/puzzle.js';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { HAND_LIMIT } from '../../src/engine/rules/turn.js';
import type { View } from '../../src/engine/rules/view.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { byColor } from '../../src/engine/vocabulary.js';
import { type Player, playGame } from '../arena/match.js';
import { bestAttack, waysToAttack } from './proofs/attacks.js';
import type { Shelf } from './shelf.js';

/** A hand that leads to more tables than this is passed over. */
const MOST_TABLES = 250;
const MOST_IN_A_GAME = 3;
const TURNS_APART = 15;
/** No one set of cards may solve more of a variant's puzzles. */
const MOST_ALIKE = 6;

function settingOf(view: View): Setting {
  const { variant, lastMove, hand, fields, discards, graveyards, handSizes, deckSizes } = view;
  const equips = view.pieces.flatMap(({ square, parts }) =>
    parts.flatMap(({ equips = [] }, part) => equips.map((card) => ({ ...card, square, part }))),
  );
  return {
    variant,
    fen: makeFen(layOut(view).position),
    last: lastMove && [lastMove.from, lastMove.to],
    cards: { hand, equips, fields, discards, graveyards, handSizes, deckSizes },
  };
}

const cardsOf = ({ plays }: AttackSolution): string => String(plays.map(({ card }) => card).sort());

function findAttack(shelf: Shelf, setting: Setting): AttackSolution | undefined {
  const view = viewOfSetting(setting);
  if (!view) return undefined;
  const isFresh = (solution: AttackSolution) =>
    shelf.puzzles.filter((puzzle) => puzzle.goal === 'attack' && cardsOf(puzzle) === cardsOf(solution))
      .length < MOST_ALIKE;
  return [...waysToAttack(view, MOST_TABLES)]
    .flatMap(([target, ways]) => bestAttack(view, target, ways) ?? [])
    .filter((solution) => solution.chance >= 0.4 && shelf.takes(setting, solution) && isFresh(solution))
    .sort((a, b) => b.difficulty - a.difficulty)[0];
}

const tablesAtAGuess = (view: View): number =>
  cardOffers(view).reduce(
    (product, { type, plays }) => product * (type === 'card' ? plays.length + 1 : 1),
    1,
  );

/** Plays one game between players who save their cards until their hands are full. */
export async function mineAttacks(shelf: Shelf, game: number): Promise<void> {
  let found = 0;
  let nextTurn = 10;
  const player: Player = (view, random) => {
    const turn = turnsPlayed(view);
    const isOpen = view.phase === 'play' && view.discardsDue === 0 && view.playedThisTurn.length === 0;
    if (
      isOpen &&
      turn >= nextTurn &&
      found < MOST_IN_A_GAME &&
      view.hand.length > 1 &&
      tablesAtAGuess(view) <= MOST_TABLES
    ) {
      const setting = settingOf(view);
      const solution = findAttack(shelf, setting);
      if (solution) {
        shelf.add(setting, solution, game);
        found++;
      }
      nextTurn = turn + (solution ? TURNS_APART : 3);
    }
    const saves = view.hand.length < HAND_LIMIT;
    return chooseAction(saves ? { ...view, hand: [] } : view, {
      level: 2,
      random,
      timeScale: Number.POSITIVE_INFINITY,
    });
  };
  await playGame(
    shelf.variant,
    byColor(() => player),
    game,
  );
}
