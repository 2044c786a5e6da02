import { pieceName } from '../pairs.js';
import type { ByColor, Color, Role, Square } from '../vocabulary.js';
import type { CardId } from './action.js';

/** Endings that the rules decide. */
export const RULE_ENDINGS = [
  'checkmate',
  'king-destroyed',
  'stalemate',
  'repetition',
  'no-progress',
  'dead-material',
  'turn-limit',
] as const;

/** Endings that players, clocks and a server's managers decide. The last three leave no result. */
export const IMPOSED_ENDINGS = [
  'resignation',
  'agreement',
  'timeout',
  'aborted',
  'abandoned',
  'closed',
] as const;

export type Ending = (typeof RULE_ENDINGS)[number] | (typeof IMPOSED_ENDINGS)[number];

export interface Outcome {
  winner: Color | null;
  ending: Ending;
}

export const hasResult = ({ ending }: Outcome): boolean =>
  ending !== 'aborted' && ending !== 'abandoned' && ending !== 'closed';

export interface Fighter {
  color: Color;
  roles: Role[];
  /** The sides of each die: `[12, 8]` is 1d12+1d8. */
  dice: number[];
  /** `source` is a card's name, or "Fatigue". */
  bonuses: { source: string; amount: number }[];
}

export interface Roll {
  /** Faces, in the order of the fighter's dice. */
  attack: number[];
  defence: number[];
  /** With bonuses. */
  attackTotal: number;
  defenceTotal: number;
  /** `highest-faces` is a hold. A hold that is not the last roll was rolled again by a card. */
  result: 'tie' | 'hold' | 'highest-faces' | 'win';
}

export interface Battle {
  type: 'battle';
  attacker: Fighter;
  defender: Fighter;
  /** Where the defender stands. */
  square: Square;
  chance: number;
  rolls: Roll[];
  /** Name of the card that allowed a hold to be rolled again, if one did. */
  rerolledBy: string | null;
  /** Name of the card that turned a loss into a hold, if one did. */
  savedBy: string | null;
  outcome: 'destroyed' | 'held';
}

/** What an action caused. Events are public: none names a drawn card or an unshown set-up. */
export type GameEvent =
  | { type: 'ready'; color: Color }
  | { type: 'armies'; formations: ByColor<string> }
  /** Every roll but the last is a tie. */
  | { type: 'rolloff'; rolls: ByColor<number>[]; winner: Color }
  | { type: 'order'; chooser: Color; first: Color }
  /** An attack's battle follows it. `number` is the move number, as in PGN. */
  | { type: 'move'; color: Color; number: number; san: string; words: string }
  | Battle
  /** `words` says what the card did: "the knight on b1 gets +2 ATK". */
  | { type: 'card'; color: Color; card: CardId; words: string }
  /** A card already in play acts, or is used instead of moving. */
  | { type: 'effect'; color: Color; card: CardId; words: string }
  | { type: 'draw'; color: Color; count: number }
  | { type: 'discard'; color: Color; card: CardId }
  | { type: 'pass'; color: Color };

/** "pawn holds on its highest faces" */
export function battleVerdict({ defender, outcome, rolls, savedBy }: Battle): string {
  const name = pieceName(defender.roles);
  if (outcome === 'destroyed') return `${name} destroyed`;
  if (savedBy) return `${name} saved by ${savedBy}`;
  if (rolls.at(-1)?.result !== 'highest-faces') return `${name} holds`;
  return `${name} holds on its highest ${defender.dice.length > 1 ? 'faces' : 'face'}`;
}
