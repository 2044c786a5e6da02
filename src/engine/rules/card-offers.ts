import { rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { CAPTURE, originOf, travellerOf, victimSquareOf } from '../board/move.js';
import type { Effect, Sight } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import type { Action, CardId, CardOffer, Target } from '../state/action.js';
import type { Piece } from '../state/table.js';
import { variantOf } from '../variants/index.js';
import { bySquare, combines, type Square } from '../vocabulary.js';
import { layOut } from './layout.js';
import { allowedMoves } from './moves.js';
import type { View } from './view.js';

function attacksIn(view: View): ReturnType<Sight['attacks']> {
  const { position } = layOut(view);
  return allowedMoves(view, position)
    .filter((move) => move & CAPTURE)
    .map((move) => ({
      roles: rolesOf(travellerOf(position.cells[originOf(move)] ?? 0, move)),
      victim: squareAt(victimSquareOf(move)),
    }));
}

const takesPartner = (view: View, { parts }: Piece): boolean =>
  parts.length === 1 &&
  parts.every(
    ({ role, equips = [] }) =>
      combines(role) && equips.every(({ id }) => cardOf(view, id).traitFor?.(role) !== 'neverCombines'),
  );

export function cardOffer(view: View, type: CardOffer['type'], card: CardId, { aim }: Effect): CardOffer {
  const variant = variantOf(view.variant);
  const plays = aim.plays({
    view,
    variant,
    color: view.turn,
    card,
    attacks: () => attacksIn(view),
    takesPartner: (piece) => variant.pairs && takesPartner(view, piece),
  });
  return { type, card, prompts: aim.prompts, plays, obstacle: aim.obstacle };
}

/** One offer for each different card in the viewer's hand, then for each field card that they can use. */
export function cardOffers(view: View): CardOffer[] {
  if (view.phase !== 'play' || view.viewer !== view.turn || view.discardsDue > 0) return [];
  const fromHand = [...new Set(view.hand.map(({ id }) => id))].map((id) =>
    cardOffer(view, 'card', id, cardOf(view, id)),
  );
  const fromField = view.fields[view.turn].flatMap(({ id }) => {
    const { use } = cardOf(view, id);
    return use ? cardOffer(view, 'use', id, use) : [];
  });
  return [...fromHand, ...fromField];
}

export type CardAction = Extract<Action, { targets: string[] }>;

/** The plays that begin with these targets. */
export const playsAfter = ({ plays }: CardOffer, keys: string[]): Target[][] =>
  plays.filter((play) => keys.every((key, index) => play[index]?.key === key));

export const keysOf = (targets: Target[]): string[] => targets.map(({ key }) => key);

export const squaresOfTargets = (targets: Target[]): Square[] =>
  targets.flatMap(({ square }) => square ?? []);

export function targetsAfter(offer: CardOffer, keys: string[]): Target[] {
  const next = playsAfter(offer, keys).flatMap((play) => play[keys.length] ?? []);
  return [...new Map(next.map((target) => [target.key, target])).values()].sort((a, b) =>
    a.square && b.square ? bySquare(a.square, b.square) : Number(!a.square) - Number(!b.square),
  );
}
