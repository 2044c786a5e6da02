import type { Position } from '../../engine/board/position.js';
import { cardOf } from '../../engine/cards/index.js';
import { cardOffer, keysOf } from '../../engine/rules/card-offers.js';
import { HAND_LIMIT } from '../../engine/rules/turn.js';
import { UNKNOWN_CARD, type View } from '../../engine/rules/view.js';
import type { Action, CardOffer } from '../../engine/state/action.js';
import type { GameState } from '../../engine/state/table.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import { purposeOf, sceneOf } from './purposes.js';
import { worthInPlay } from './worth.js';

const UNKNOWN_WORTH = 50;
/** A card in hand counts for less than in play, so it is played once it does most of what it can. */
const IN_HAND = 0.55;

function sideWorth({ table, secrets }: GameState, color: Color): number {
  const held = secrets.hands[color]
    .map(({ id }) => (id === UNKNOWN_CARD ? UNKNOWN_WORTH : cardOf(table, id).worth * IN_HAND))
    .sort((a, b) => b - a)
    // A full hand will soon have to discard.
    .map((worth, index) => (index < HAND_LIMIT - 1 ? worth : worth * 0.7));
  return [...held, ...table.fields[color].map(({ id }) => worthInPlay(cardOf(table, id)))].reduce(
    (total, worth) => total + worth,
    0,
  );
}

/** What hands and field cards are worth to this side. */
export const offBoardLead = (state: GameState, color: Color): number =>
  sideWorth(state, color) - sideWorth(state, opposite(color));

/**
 * The plays worth trying, or with `anyway` the least bad. Every card's likeliest play comes before any card's
 * second, in case time runs out.
 */
export function likelyPlays(
  position: Position,
  offers: CardOffer[],
  trials: number,
  random: () => number,
  anyway: boolean,
): Extract<Action, { targets: string[] }>[] {
  const scene = sceneOf(position);
  const likely = offers.flatMap(({ type, card, plays }) =>
    plays
      .map((targets) => ({ targets, promise: purposeOf(card)(scene, targets) }))
      .filter(({ promise }) => anyway || promise > 0)
      .map(({ targets, promise }) => ({ targets, interest: promise + random() * 120 }))
      .sort((a, b) => b.interest - a.interest)
      .slice(0, trials)
      .map(({ targets }, place) => ({ place, action: { type, card, targets: keysOf(targets) } })),
  );
  return likely.sort((a, b) => a.place - b.place).map(({ action }) => action);
}

export function chooseDiscard(view: View): Action {
  const usefulness = (id: string) =>
    cardOf(view, id).worth * (cardOffer(view, 'card', id, cardOf(view, id)).plays.length > 0 ? 1 : 0.5);
  const [card = ''] = view.hand.map(({ id }) => id).sort((a, b) => usefulness(a) - usefulness(b));
  return { type: 'discard', card };
}
