import { fileOf } from '../vocabulary.js';
import { type NamedMove, SIGNS } from './san.js';
import { type Intent, startsAt } from './typed.js';

/** Whether the move takes what was named from where it was named to the target, whatever its sign. */
export function fitsRoute(intent: Intent, move: NamedMove, files: number): boolean {
  if ((intent.travels && intent.travels !== move.travels) || !startsAt(intent, move.from)) return false;
  if (move.kind === 'castle') {
    const corner = move.to > move.from ? files - 1 : 0;
    const ontoRook = fileOf(intent.to) === corner && intent.to.slice(1) === move.to.slice(1);
    return Boolean(intent.file && intent.rank) && (intent.to === move.to || ontoRook);
  }
  // A bare "d5" is a step, never a capture from another file.
  const changesFile = move.from.charAt(0) !== move.to.charAt(0);
  if (intent.travels === 'P' && changesFile && !intent.file && !intent.sign) return false;
  return intent.to === move.to;
}

export function fits(intent: Intent, move: NamedMove, files: number): boolean {
  if (!fitsRoute(intent, move, files)) return false;
  if (intent.sign && intent.sign !== SIGNS[move.kind]) return false;
  if (intent.promotion && intent.promotion !== move.promotion) return false;
  if (!intent.farFetched) return true;
  return intent.travels === 'P' ? move.kind !== 'quiet' : /^B\d/.test(move.san);
}
