import { squeezed } from '../../engine/notation/glossary.js';
import { MAX_LENGTH, movesIn, oneOf, type Reading } from '../../engine/notation/read-move.js';
import { moveOffers, readMove } from '../../engine/rules/moves.js';
import type { MoveOffer } from '../../engine/state/action.js';
import type { Table } from '../../engine/state/table.js';
import { briefMovePhrase, moveWords, offerWords } from '../../words/moves.js';
import { labelled, say } from '../../words/say.js';
import { currentDialect } from '../../words/typing.js';
import { targetLabel } from './chooser.js';
import { offerLine } from './picker.js';

/** These have the move's notation, so each fits no other move. */
const labelsOf = (move: MoveOffer): string[] => [
  offerLine(move),
  ...[false, true].map((withOrigin) => labelled(move.san, offerWords(move, withOrigin))),
];

const wordingsOf = (move: MoveOffer): string[] => [
  ...[false, true].flatMap((withOrigin) => [moveWords(move, withOrigin), offerWords(move, withOrigin)]),
  say(briefMovePhrase(move)),
  targetLabel(move),
];

/**
 * What someone means by a move typed in their language or in English.
 * A translation may word a move in any way, so Knook's own wordings are known by sight.
 */
export function readTyped(table: Table, typed: string): Reading<MoveOffer> {
  const dialect = currentDialect();
  const reading = readMove(table, typed, dialect);
  if (!dialect || typed.length > MAX_LENGTH || !/\p{L}{3}/u.test(typed)) return reading;
  const text = squeezed(typed);
  const [square] = /(?<![a-z])[a-z]\d+/.exec(typed) ?? [];
  const moves = moveOffers(table).filter(
    ({ from, to, met }) => !square || [from, to, met?.square].includes(square),
  );
  const fitting = (write: (move: MoveOffer) => string[]) =>
    moves.filter((move) => write(move).some((words) => squeezed(words) === text));
  const meant = movesIn(reading);
  const isNew = (move: MoveOffer) => !meant.some(({ san }) => san === move.san);
  return oneOf(fitting(labelsOf)) ?? oneOf([...meant, ...fitting(wordingsOf).filter(isNew)]) ?? reading;
}
