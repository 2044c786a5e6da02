import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { isInZone, ownOfficers, pieceTarget } from '../targets.js';

export const decoy: CardDefinition = {
  id: 'decoy',
  kind: 'action',
  emblem: 'M5 12L4 3l5 4 3-5 3 5 5-4-1 9zM3 19h18M6 16l-3 3 3 3M18 16l3 3-3 3',
  worth: 80,
  limit: 1,
  aim: {
    prompts: ['king-swap'],
    obstacle: { code: 'no-stand-in' },
    plays: (sight) =>
      ownOfficers(sight)
        .filter(({ square }) => isInZone(sight, 'half', square))
        .map((piece) => [pieceTarget(piece)]),
  },
  play(draft, [target]) {
    const king = draft.table.pieces.find((piece) => piece.color === draft.color && isKing(piece));
    draft.swap(draft.pieceOn(king), draft.pieceOn(target));
  },
};
