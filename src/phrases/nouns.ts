import { isKnownCard } from '../engine/cards/index.js';
import { roundedChance } from '../engine/dice/odds.js';
import type { Standing } from '../engine/notation/facts.js';
import { inWrittenOrder, pairName } from '../engine/pairs.js';
import type { CardId } from '../engine/state/action.js';
import { type Color, capitalize, type Role } from '../engine/vocabulary.js';
import { type Phrase, phrase, phraseById } from './phrase.js';

// Pass these to a sentence, never their words: a language may need their gender, or another case.

/** "White" */
/** For a player who is not named. A colour is plural in many languages, and a name is not. */
export const namelessNoun = (color: Color): Phrase => phrase(`nameless-${color}`);

export const colorNoun = (color: Color): Phrase => phrase(`color-${color}`);

/** "knight" */
export const roleNoun = (role: Role): Phrase => phrase(`piece-${role}`);

/** "knight", "Knook" */
export function pieceNoun(roles: readonly Role[]): Phrase {
  const [first, second] = roles.toSorted(inWrittenOrder);
  if (!first) return phrase('piece-any');
  if (!second) return roleNoun(first);
  const name = pairName(first, second);
  return name
    ? phrase('pair-named', { name })
    : phrase('pair-of-parts', { first: roleNoun(first), second: roleNoun(second) });
}

/** "the knight on f6" */
export const standingNoun = ({ roles, square }: Standing): Phrase =>
  phrase('piece-on-square', { piece: pieceNoun(roles), square });

/** A card that is gone from Knook is shown by its id. */
export const cardNoun = (id: CardId): Phrase =>
  isKnownCard(id)
    ? phraseById(`card-${id}`)
    : phrase('card-unknown', { name: id.split('-').map(capitalize).join(' ') });

export const variantNoun = (id: string): Phrase => phraseById(`variant-${id}`);

/** "53%", from 0.526. */
export const chanceNoun = (chance: number): Phrase => phrase('chance', { chance: roundedChance(chance) });

/** "52.60%", for someone who looks a piece up. */
export const exactChanceNoun = (chance: number): Phrase =>
  phrase('chance-exact', { chance: roundedChance(chance, 10_000) });

/** "a rook", "2 pawns" */
export const countedNoun = (role: Role, count: number): Phrase =>
  phrase('pieces-counted', { piece: roleNoun(role), count });

/** "along a rank or file" */
export const wayOf = (role: Role): Phrase => phrase(`piece-${role}-way`);

/** Takes a sentence about how a piece moves. A wall, which does not, has its own. */
export const unlessStill = (role: Role, how: Phrase): Phrase =>
  role === 'wall' ? phrase('piece-wall-still') : how;
