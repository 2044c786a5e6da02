import { moveTargets } from '../../../engine/marks.js';
import { asTurnOf } from '../../../engine/rules/danger.js';
import { moveOffers } from '../../../engine/rules/moves.js';
import { equipsOf, type Piece, rolesIn, type Table } from '../../../engine/state/table.js';
import { colorNoun, roleNoun, unlessStill, wayOf } from '../../../phrases/nouns.js';
import { phrase } from '../../../phrases/phrase.js';
import { cardWords } from '../../../words/aiming.js';
import { lifeWords, pieceDiceWords } from '../../../words/battles.js';
import { pieceLabel } from '../../../words/position.js';
import { say } from '../../../words/say.js';
import type { Step, Turn } from './step.js';

// Any piece or card can be looked up, by anyone and at any time.

export const pieceNotes = (table: Table, piece: Piece): string[] => [
  ...(table.house ? [pieceDiceWords(table, piece)] : []),
  ...lifeWords(table, piece),
  ...new Set(equipsOf(piece).map(({ id }) => cardWords(table, id))),
  [...new Set(rolesIn(piece))]
    .map((role) =>
      say(unlessStill(role, phrase('page-piece-way', { piece: roleNoun(role), way: wayOf(role) }))),
    )
    .join(' '),
];

export function reachStep({ view, waiting }: Turn, piece: Piece): Step {
  // The pieces of a game that has ended, or not yet begun, have a reach too.
  const moves = moveOffers(asTurnOf({ ...view, phase: 'play' }, piece.color));
  const own = moves.filter(({ from }) => from === piece.square);
  return {
    prompt: say(own.length > 0 ? 'page-reach' : 'page-no-reach', {
      color: colorNoun(piece.color),
      label: pieceLabel(piece),
    }),
    notes: [...(waiting ? [waiting] : []), ...pieceNotes(view, piece)],
    isLookUp: true,
    marks: { selected: [piece.square], targets: moveTargets(own) },
    tap: (square) => (square === piece.square ? null : undefined),
  };
}
