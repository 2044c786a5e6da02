import { isKing } from '../../state/table.js';
import { isToken, opposite, ROLES } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { isLone, ownPieces, pieceTarget, shareAnEdge } from '../targets.js';

const BEARERS = ROLES.filter((role) => role === 'pawn' || isToken(role));

export const powderKeg: CardDefinition = {
  id: 'powder-keg',
  kind: 'action',
  power: 2,
  emblem: 'M3 15a7 7 0 1014 0 7 7 0 10-14 0M15 10l3-3M17 3V2M21 8h1M21 4l1-1',
  worth: 80,
  limit: 1,
  aim: {
    prompts: ['sacrifice'],
    obstacle: { code: 'no-pawn-or-token' },
    plays: (sight) =>
      ownPieces(sight)
        .filter((piece) => isLone(piece, ...BEARERS))
        .map((piece) => [pieceTarget(piece)]),
  },
  play(draft, [target], card) {
    const keg = draft.pieceOn(target);
    const caught = draft.table.pieces.filter(
      (piece) => shareAnEdge(piece.square, keg.square) && !isKing(piece),
    );
    for (const piece of [keg, ...caught]) draft.destroy(piece);
    draft.draw(opposite(draft.color), draft.powerOf(card.id));
  },
};
