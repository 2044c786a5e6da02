import { makeTotal, signed } from '../engine/dice/dice-table.js';
import { bonusOf } from '../engine/dice/roll.js';
import { QUIET_TURN_LIMIT, TURN_LIMIT } from '../engine/rules/turn.js';
import {
  type Battle,
  type Fighter,
  type GameEvent,
  losses,
  type MoveEvent,
  type Outcome,
} from '../engine/state/events.js';
import type { Variant } from '../engine/variants/index.js';
import { type ByColor, byColor, opposite } from '../engine/vocabulary.js';
import { cardNoun, namelessNoun, pieceNoun } from '../phrases/nouns.js';
import { phraseById } from '../phrases/phrase.js';
import { diceWords, verdictPhrase, winPhrase } from './battles.js';
import { cardEventWords } from './cards.js';
import { movePhrase } from './moves.js';
import { clauses, say } from './say.js';
import { lines } from './text.js';

/** Each player's name, ready to put in a message. */
export type Names = ByColor<string>;

/** "White" and "Black", where the players are not named. */
export const colorNames = (): Names => byColor((color) => say(namelessNoun(color)));

function throwWords(fighter: Fighter, faces: number[], total: number): string {
  const bonus = bonusOf(fighter);
  return faces.length === 1 && !bonus
    ? `**${total}**`
    : `${faces.join('+')}${bonus ? ` ${signed(bonus)}` : ''} = **${makeTotal(total)}**`;
}

function battleWords(battle: Battle): string {
  const { attacker, defender, rolls, rerolledBy } = battle;
  return lines(
    say('battle-opening', {
      attacker: pieceNoun(attacker.roles),
      attack: diceWords(attacker),
      defender: pieceNoun(defender.roles),
      defence: diceWords(defender),
      odds: winPhrase(battle.chance, battle.wounds),
    }),
    ...rolls.map((roll, index) => {
      const attack = throwWords(attacker, roll.attack, roll.attackTotal);
      const defence = throwWords(defender, roll.defence, roll.defenceTotal);
      if (index === rolls.length - 1) return say('battle-roll', { attack, defence });
      if (roll.result === 'tie' || !rerolledBy) return say('battle-roll-tie', { attack, defence });
      const key = roll.result === 'highest-faces' ? 'battle-roll-again-highest' : 'battle-roll-again';
      return say(key, { attack, defence, card: cardNoun(rerolledBy) });
    }),
    say(battle.outcome === 'wounded' ? 'battle-result-wounded' : 'battle-result', {
      verdict: verdictPhrase(battle),
    }),
  );
}

/** "1. e4", "1... e5" */
export const numberedMove = ({ number, color, san }: MoveEvent): string =>
  `${number}${color === 'white' ? '.' : '...'} ${san}`;

export function eventWords(event: GameEvent, names: Names): string {
  switch (event.type) {
    case 'ready':
    case 'pass':
      return say(`event-${event.type}`, { name: names[event.color] });
    case 'armies':
      return say('event-armies');
    case 'rolloff': {
      const rolls = event.rolls.map((roll, index) =>
        say(index ? 'event-roll-off-again' : 'event-roll-off-roll', roll),
      );
      return say('event-roll-off', { rolls: clauses(rolls), name: names[event.winner] });
    }
    case 'order':
      return say(event.first === event.chooser ? 'event-goes-first' : 'event-goes-second', {
        name: names[event.chooser],
      });
    case 'move':
      return say('event-move', {
        notation: numberedMove(event),
        name: names[event.color],
        move: movePhrase(event),
      });
    case 'battle':
      return battleWords(event);
    case 'card':
    case 'effect':
      return say(`event-${event.type}`, {
        name: names[event.color],
        card: cardNoun(event.card),
        result: cardEventWords(event),
      });
    case 'draw':
      return say('event-draw', { name: names[event.color], count: event.count });
    case 'discard':
    case 'lapse':
      return say(`event-${event.type}`, { name: names[event.color], card: cardNoun(event.card) });
  }
}

/** What a move's battle came to, for the attacker: "Pawn holds. Thorn Mail: the rook on a1 is destroyed." */
export const aftermathWords = (events: readonly GameEvent[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'battle') return say('battle-result-brief', { verdict: verdictPhrase(event) });
    const isLoss = event.type === 'effect' && losses([event]).length > 0;
    return isLoss
      ? say('event-effect-brief', { card: cardNoun(event.card), result: cardEventWords(event) })
      : [];
  });

export function outcomeWords({ winner, ending }: Outcome, names: Names, variant: Variant): string {
  if (!winner && (ending === 'timeout' || ending === 'no-show' || ending === 'ruled'))
    return say(`ending-${ending}-no-winner`);
  return say(`ending-${ending}`, {
    winner: winner ? names[winner] : '',
    loser: winner ? names[opposite(winner)] : '',
    goal: phraseById(`variant-${variant.id}-goal`),
    moves: QUIET_TURN_LIMIT / 2,
    turns: TURN_LIMIT,
  });
}
