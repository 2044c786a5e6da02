import { indexOf, squareAt } from '../../engine/board/geometry.js';
import { legalMoves } from '../../engine/board/legal.js';
import { CAPTURE, originOf, victimSquareOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { cardOf } from '../../engine/cards/index.js';
import { cardOffer } from '../../engine/rules/card-offers.js';
import { HAND_LIMIT } from '../../engine/rules/turn.js';
import { blankSecrets, UNKNOWN_CARD, type View } from '../../engine/rules/view.js';
import type { Action, CardOffer, Target } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import { byColor, type Color, opposite } from '../../engine/vocabulary.js';
import type { Budget } from '../levels.js';
import { distance, materialOf } from '../values.js';

const UNKNOWN_WORTH = 50;
/** A card in hand counts for less than in play, so it is played once it does most of what it can. */
const IN_HAND = 0.55;

/** A game that agrees with the view, with blanks for the cards that the viewer cannot see. */
export function imagine(view: View): GameState {
  const { viewer, hand, stolen: _, handSizes, deckSizes, ...table } = view;
  const blanks = (count: number) => Array<string>(count).fill(UNKNOWN_CARD);
  return {
    table,
    secrets: {
      ...blankSecrets(),
      decks: byColor((color) => blanks(deckSizes[color])),
      hands: byColor((color) =>
        color === viewer ? hand : blanks(handSizes[color]).map((id) => ({ id, owner: color })),
      ),
    },
  };
}

function sideWorth({ table, secrets }: GameState, color: Color): number {
  const held = secrets.hands[color]
    .map(({ id }) => (id === UNKNOWN_CARD ? UNKNOWN_WORTH : cardOf(id).worth * IN_HAND))
    .sort((a, b) => b - a)
    // A full hand will soon have to discard.
    .map((worth, index) => (index < HAND_LIMIT - 1 ? worth : worth * 0.7));
  return [...held, ...table.fields[color].map(({ id }) => cardOf(id).worth)].reduce(
    (total, worth) => total + worth,
    0,
  );
}

/** What hands and field cards are worth to this side. */
export const offBoardLead = (state: GameState, color: Color): number =>
  sideWorth(state, color) - sideWorth(state, opposite(color));

/** The squares that attack or are attacked. */
function contestedSquares(position: Position): Set<string> {
  const ours = legalMoves(position);
  position.pass();
  const attacks = [...ours, ...legalMoves(position)].filter((move) => move & CAPTURE);
  position.undoPass();
  return new Set(attacks.flatMap((move) => [squareAt(originOf(move)), squareAt(victimSquareOf(move))]));
}

/**
 * The plays worth trying: those aimed at fights, at valuable pieces, or near the player's own king.
 * Every card's likeliest play comes before any card's second, in case time runs out.
 */
export function likelyPlays(position: Position, offers: CardOffer[], { level, random }: Budget): Action[] {
  const contested = contestedSquares(position);
  const interestOf = ({ square }: Target) => {
    if (!square) return 200;
    const nearKing = 300 / (1 + distance(indexOf(square), position.kings[position.turn]!));
    return (contested.has(square) ? 300 : 0) + materialOf(position.cells[indexOf(square)]!) / 2 + nearKing;
  };
  const likely = offers.flatMap(({ type, card, plays }) =>
    plays
      .map((targets) => ({
        targets,
        interest: targets.reduce((total, each) => total + interestOf(each), random() * 120),
      }))
      .sort((a, b) => b.interest - a.interest)
      .slice(0, level.cardTrials)
      .map(({ targets }, place) => ({
        place,
        action: { type, card, targets: targets.map(({ key }) => key) },
      })),
  );
  return likely.sort((a, b) => a.place - b.place).map(({ action }) => action);
}

export function chooseDiscard(view: View): Action {
  const usefulness = (id: string) =>
    cardOf(id).worth * (cardOffer(view, 'card', id, cardOf(id)).plays.length > 0 ? 1 : 0.5);
  const [card = ''] = view.hand.map(({ id }) => id).sort((a, b) => usefulness(a) - usefulness(b));
  return { type: 'discard', card };
}
