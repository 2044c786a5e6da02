import type { MoveFacts } from './notation/facts.js';
import type { PlayedStep } from './record/history.js';
import type { HoldRisk, Threat } from './rules/danger.js';
import type { Action, CardId, Target } from './state/action.js';
import type { Battle, Ending } from './state/events.js';
import type { ByColor, Color, Role } from './vocabulary.js';

// What `computer/review` finds, for those who store, draw or word it.
// Every chance here is a winning chance from 0 to 100, in which a draw counts half.

/** A game's actions, each with the states before and after it: `historyOf(game, log).steps`. */
export type Steps = PlayedStep[];

/** What the search found out about one decision. Scores are its player's, in hundredths of a pawn. */
export interface Finding {
  /** With the best choice, and with the one made. In a battle, this is the average over the dice. */
  best: number;
  played: number;
  /** The best choice, then the play expected after it. With dice, it ends with the turn. */
  bestLine: Action[];
  /** The play expected after the choice made, where there are no dice. Empty if that choice lost little. */
  refutation: Action[];
  /** How the choice made ended the game in a draw. A record from elsewhere may play on where Knook would not. */
  draws?: Ending;
  /** For an attack with dice. */
  ifWon?: number;
  ifHeld?: number;
}

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

/** A decision, with all that it takes to draw or describe it. `action` makes it. */
export type Choice = { action: Action } & (
  | { type: 'move'; move: MoveFacts }
  | { type: 'card' | 'use'; card: CardId; targets: Target[] }
  | { type: 'pass' }
);

/** A move, card or pass, judged. */
export interface Judged {
  /** Its place in the game's log. */
  index: number;
  /** The move number, as in PGN. */
  number: number;
  color: Color;
  played: Choice;
  /** The best way to go on: a move, or with cards, those to play before it too. Never empty. */
  best: Choice[];
  /** Its player's chance with the best choice, and with this one before any dice fell. */
  before: number;
  after: number;
  judgement: Judgement | null;
}

/** What a line of play takes from each side, like for like left out. A promotion is a pawn given and a piece gained. */
export interface Trade {
  /** The moves up to the last that changes the material. */
  line: MoveFacts[];
  lost: Role[];
  won: Role[];
  /** Who promotes, and to what. */
  promotions: { color: Color; role: Role }[];
}

/** Why a choice was worse than the best. `moves` counts the winner's, and `mate` is false where a goal may win. */
export type Reason =
  | { code: 'allows-win'; reply: MoveFacts; moves: number; mate: boolean }
  | { code: 'misses-win'; moves: number; mate: boolean }
  | { code: 'draws'; ending: Ending }
  /** The line starts with the choice made. */
  | { code: 'loses-material'; trade: Trade }
  /** The line starts with the best move. */
  | { code: 'misses-material'; trade: Trade }
  | { code: 'allows-reply'; reply: MoveFacts }
  /** `when` is the end of the mover's own battle that leaves the attack open, if only one does. */
  | { code: 'leaves-open'; threat: Threat; when: Battle['outcome'] | null }
  /** A card destroys the attacker if the defender holds. */
  | { code: 'risks-attacker'; risk: HoldRisk }
  /** These chances are an attack's odds, from 0 to 1. */
  | { code: 'misses-attack' | 'poor-odds'; chance: number; wounds?: true }
  | { code: 'wastes-card'; card: CardId };

export interface Explained extends Judged {
  /** The weightiest first. There may be none, when the best choice is only better placed. */
  reasons: Reason[];
}

export interface DecidingRoll {
  index: number;
  number: number;
  battle: Battle;
  /** The attacker's chance before the dice fell, and after. */
  before: number;
  after: number;
}

export interface Luck {
  /** Each side's attacks, how many it won, and how many the odds promised. */
  attacks: ByColor<{ made: number; won: number; expected: number }>;
  /** The chance that all the dice together gave White, or took if negative. */
  swing: number;
  decidingRoll: DecidingRoll;
}

export interface Review {
  moves: Judged[];
  /** White's chance at the start, and after each of `moves` and its dice. Empty if there are none. */
  graph: number[];
  /** From 0 to 100. Null for a side that made no move. */
  accuracy: ByColor<number | null>;
  /** Up to three costly choices that have a reason, with each side's worst, in the game's order. */
  turningPoints: Explained[];
  /** Null if no battle was rolled. */
  luck: Luck | null;
}
