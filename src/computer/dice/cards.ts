import type { Position } from '../../engine/board/position.js';
import { keysOf } from '../../engine/rules/card-offers.js';
import type { Action, CardOffer } from '../../engine/state/action.js';
import { purposeOf, sceneOf } from './purposes.js';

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
