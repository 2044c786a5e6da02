import type { Dice } from '../dice/stream.js';
import type { Action, MoveOffer } from '../state/action.js';
import type { Battle, GameEvent } from '../state/events.js';
import type { Table } from '../state/table.js';
import { Draft } from './draft.js';
import { makeMove } from './make-move.js';
import { matchUp } from './match-up.js';
import { sidesOf } from './moves.js';
import { useField } from './play-card.js';
import { blankSecrets } from './view.js';

/** One way in which a move can turn out. */
export interface Future {
  /** Null for a move with no battle. */
  battle: Battle['outcome'] | null;
  /** That the move turns out so, from 0 to 1. */
  chance: number;
  table: Table;
  events: GameEvent[];
}

const NO_SECRETS = blankSecrets();

/** For an action that is only tried, with no seed: what a card takes at random is the first. */
export const UNSEEDED_DICE: Dice = { roll: () => 1, pick: () => 0 };

/** The winner rolls its highest faces, and the loser ones. */
export function loadedDice(table: Table, move: MoveOffer, attackWins: boolean): Dice {
  const sides = move.battle ? sidesOf(table, move.code) : null;
  const fighters = sides && matchUp(table, sides.attacker, sides.defender);
  const highs = fighters
    ? [...fighters.attacker.dice.map(() => attackWins), ...fighters.defender.dice.map(() => !attackWins)]
    : [];
  let rolled = 0;
  return { roll: (faces) => (highs[rolled++ % highs.length] ? faces : 1), pick: () => 0 };
}

/** Plays the move by the real rules, on what is public, once for each way in which its battle can end: a win first. */
export function futuresOf(table: Table, move: MoveOffer): Future[] {
  const ways: Pick<Future, 'battle' | 'chance'>[] =
    move.chance === null
      ? [{ battle: null, chance: 1 }]
      : [
          { battle: move.wounds ? 'wounded' : 'destroyed', chance: move.chance },
          { battle: 'held', chance: 1 - move.chance },
        ];
  return ways
    .filter(({ chance }) => chance > 0)
    .map((way) => {
      const dice = loadedDice(table, move, way.battle !== 'held');
      const draft = new Draft({ table, secrets: NO_SECRETS }, table.turn, dice);
      makeMove(draft, move);
      return { ...way, table: draft.table, events: draft.events };
    });
}

/** The table after the side on turn has used a field card instead of moving. Null if it may not. */
export function tableAfterUse(table: Table, action: Extract<Action, { targets: string[] }>): Table | null {
  const draft = new Draft({ table, secrets: NO_SECRETS }, table.turn, UNSEEDED_DICE);
  return useField(draft, action).ok ? draft.table : null;
}
