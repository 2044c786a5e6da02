import type { MoveFacts } from '../notation/facts.js';
import type { ByColor, Color, Role, Square } from '../vocabulary.js';
import type { CardId, PieceRef } from './action.js';
import type { Change } from './changes.js';

/** Endings that the rules decide. */
export const RULE_ENDINGS = [
  'checkmate',
  'king-destroyed',
  'stalemate',
  'repetition',
  'no-progress',
  'dead-material',
  'goal',
  'turn-limit',
] as const;

/** Endings that players, clocks and a server's managers decide. The last four leave no result. */
export const IMPOSED_ENDINGS = [
  'resignation',
  'agreement',
  'timeout',
  // In a tournament, a player who has not moved resigns, or runs out of time.
  'forfeit',
  'no-show',
  'ruled',
  'aborted',
  'abandoned',
  'closed',
  'voided',
] as const;

export type Ending = (typeof RULE_ENDINGS)[number] | (typeof IMPOSED_ENDINGS)[number];

export interface Outcome {
  winner: Color | null;
  ending: Ending;
}

/** If neither player turned up, there is none. */
export const hasResult = ({ ending, winner }: Outcome): boolean =>
  (ending !== 'no-show' || winner !== null) &&
  ending !== 'aborted' &&
  ending !== 'abandoned' &&
  ending !== 'closed' &&
  ending !== 'voided';

/** The endings that a manager's ruling gives. Either may stand in place of how the play ended. */
export const isRuling = (ending: string | undefined): boolean => ending === 'ruled' || ending === 'voided';

/** The source of a bonus that no card gives. */
export const FATIGUE = 'fatigue';

export interface Bonus {
  source: CardId | typeof FATIGUE;
  amount: number;
}

export interface Fighter {
  color: Color;
  roles: Role[];
  /** The sides of each die: `[12, 8]` is 1d12+1d8. */
  dice: number[];
  bonuses: Bonus[];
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
  /** The defender is a king with a life to spare. */
  wounds?: true;
  rolls: Roll[];
  /** The card that allowed a hold to be rolled again, if one did. */
  rerolledBy: CardId | null;
  /** The card that turned a loss into a hold, if one did. */
  savedBy: CardId | null;
  /** A king that is `wounded` lost the battle and the first of two lives. Nothing moves. */
  outcome: 'destroyed' | 'wounded' | 'held';
}

/** An attack's battle follows it. */
export interface MoveEvent extends MoveFacts {
  type: 'move';
  color: Color;
  /** The move number, as in PGN. */
  number: number;
  /** The defender held, so nothing moved, was taken or promoted. */
  held: boolean;
}

/** A `card` is played from the hand. An `effect` is a card in play that acts, or is used instead of moving. */
export interface CardEvent {
  type: 'card' | 'effect';
  color: Color;
  card: CardId;
  /** The card's power in this game. */
  power: number;
  /** Cards that it drew follow as a `draw` event. */
  changes: Change[];
}

/** What an action caused. Events are public: none names a drawn card or an unshown set-up. */
export type GameEvent =
  | { type: 'ready'; color: Color }
  | { type: 'armies'; formations: ByColor<string> }
  /** Every roll but the last is a tie. */
  | { type: 'rolloff'; rolls: ByColor<number>[]; winner: Color }
  | { type: 'order'; chooser: Color; first: Color }
  | MoveEvent
  | Battle
  | CardEvent
  | { type: 'draw'; color: Color; count: number }
  | { type: 'discard'; color: Color; card: CardId }
  /** A card that lasts until this player's turn begins is discarded. */
  | { type: 'lapse'; color: Color; card: CardId }
  | { type: 'pass'; color: Color };

/** The pieces that cards destroyed, which no move or battle shows. */
export const losses = (events: readonly GameEvent[]): PieceRef[] =>
  events
    .flatMap((event) => ('changes' in event ? event.changes : []))
    .flatMap((change) => (change.type === 'destroyed' ? change.piece : []));
