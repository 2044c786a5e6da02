import type { Position } from '../board/position.js';
import { lettersOf } from '../pairs.js';
import { fileOf } from '../vocabulary.js';
import { factsOf } from './facts.js';
import { type NamedMove, SIGNS } from './san.js';
import { holds, type Intent, startsAt } from './typed.js';

/** Whether the move takes what was named from where it was named to the target, whatever its sign. */
export function fitsRoute({ variant }: Position, intent: Intent, move: NamedMove): boolean {
  const { traveller, to } = intent;
  if ((traveller[0] && lettersOf(traveller) !== move.travels) || !startsAt(intent, move.from)) return false;
  if (move.kind === 'castle') {
    const corner = move.to > move.from ? variant.files - 1 : 0;
    const ontoRook = fileOf(to) === corner && to.slice(1) === move.to.slice(1);
    return intent.file && intent.rank ? to === move.to || ontoRook : !traveller[0] && to === move.to;
  }
  const namesVictim = intent.worded && intent.sign === 'x' && move.enPassant;
  return !to || to === move.to || (namesVictim && to === move.to.charAt(0) + move.from.slice(1));
}

/** A bare "d5" is a step, never a capture from another file. */
export const lacksCaptureSign = ({ traveller, file, sign, to }: Intent, move: NamedMove): boolean =>
  traveller.join() === 'pawn' && Boolean(to) && !file && !sign && move.from.charAt(0) !== move.to.charAt(0);

function overcomesDoubt({ doubt, sign }: Intent, move: NamedMove): boolean {
  if (doubt === 'two-squares') return /^.\d/.test(move.san);
  if (doubt === 'capital') return !sign && move.kind === 'capture' && !move.enPassant;
  return doubt === null || move.kind !== 'quiet';
}

export function fits(position: Position, intent: Intent, move: NamedMove): boolean {
  if (!fitsRoute(position, intent, move) || lacksCaptureSign(intent, move)) return false;
  if (intent.sign && intent.sign !== SIGNS[move.kind]) return false;
  if (intent.promotion && intent.promotion !== move.promotion) return false;
  if (!intent.to && !intent.sign && !intent.promotion) return false;
  if (intent.splits === !move.splits) return false;
  const { piece, met } = factsOf(position, move);
  return holds(piece, intent.leaves) && holds(met?.roles ?? [], intent.meets) && overcomesDoubt(intent, move);
}
