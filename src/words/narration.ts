import { cardName } from '../engine/cards/index.js';
import { makeTotal, signed } from '../engine/dice/dice-table.js';
import { bonusOf } from '../engine/dice/roll.js';
import { pieceName } from '../engine/pairs.js';
import { QUIET_TURN_LIMIT, TURN_LIMIT } from '../engine/rules/turn.js';
import {
  type Battle,
  type Fighter,
  type GameEvent,
  losses,
  type Outcome,
  type Roll,
} from '../engine/state/events.js';
import type { Variant } from '../engine/variants/index.js';
import { type ByColor, capitalize, counted, opposite } from '../engine/vocabulary.js';
import { battleVerdict, diceWords, winWords } from './battles.js';
import { cardEventWords } from './cards.js';
import { moveWords } from './moves.js';
import { lines, sentence } from './text.js';

/** Each player's name, ready to put in a message. */
export type Names = ByColor<string>;

function throwWords(fighter: Fighter, faces: number[], total: number): string {
  const bonus = bonusOf(fighter);
  return faces.length === 1 && !bonus
    ? `**${total}**`
    : `${faces.join('+')}${bonus ? ` ${signed(bonus)}` : ''} = **${makeTotal(total)}**`;
}

function battleWords(battle: Battle): string {
  const { attacker, defender, rolls } = battle;
  const again = ({ result }: Roll) =>
    result === 'tie'
      ? ': a tie, rolled again'
      : `: a hold${result === 'highest-faces' ? ' on highest faces' : ''}, rolled again by ${battle.rerolledBy && cardName(battle.rerolledBy)}`;
  return lines(
    `${capitalize(pieceName(attacker.roles))} (${diceWords(attacker)}) against ${pieceName(defender.roles)} (${diceWords(defender)}), ${winWords(battle.chance, battle.wounds)}.`,
    ...rolls.map(
      (roll, index) =>
        `🎲 ${throwWords(attacker, roll.attack, roll.attackTotal)} against ${throwWords(defender, roll.defence, roll.defenceTotal)}${index < rolls.length - 1 ? again(roll) : ''}`,
    ),
    `**${capitalize(battleVerdict(battle))}.**${battle.outcome === 'wounded' ? ' Nothing moves, and its next lost defence ends the game.' : ''}`,
  );
}

export function eventWords(event: GameEvent, names: Names): string {
  switch (event.type) {
    case 'ready':
      return `${names[event.color]} has set up.`;
    case 'armies':
      return 'Both armies are now shown.';
    case 'rolloff': {
      const rolls = event.rolls.map(({ white, black }) => `White **${white}**, Black **${black}**`);
      return `🎲 Roll-off: ${rolls.join('; again: ')}. ${names[event.winner]} wins it.`;
    }
    case 'order':
      return `${names[event.chooser]} chooses to go ${event.first === event.chooser ? 'first' : 'second'}.`;
    case 'move':
      return `**${event.number}${event.color === 'white' ? '.' : '...'} ${event.san}** · ${names[event.color]}'s ${moveWords(event)}.`;
    case 'battle':
      return battleWords(event);
    case 'card':
      return `${names[event.color]} plays **${cardName(event.card)}**: ${cardEventWords(event)}.`;
    case 'effect':
      return `${names[event.color]}'s **${cardName(event.card)}**: ${cardEventWords(event)}.`;
    case 'draw':
      return `${names[event.color]} draws ${counted(event.count, 'card')}.`;
    case 'discard':
      return `${names[event.color]} discards **${cardName(event.card)}**.`;
    case 'lapse':
      return `${names[event.color]}'s **${cardName(event.card)}** ends, and is discarded.`;
    case 'pass':
      return `${names[event.color]} has no legal move, and passes.`;
  }
}

/** What a move's battle came to, for the attacker: "Pawn holds. Thorn Mail: the rook on a1 is destroyed." */
export const aftermathWords = (events: readonly GameEvent[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'battle') return sentence(battleVerdict(event));
    const isLoss = event.type === 'effect' && losses([event]).length > 0;
    return isLoss ? `**${cardName(event.card)}**: ${cardEventWords(event)}.` : [];
  });

export function outcomeWords({ winner, ending }: Outcome, names: Names, { goal }: Variant): string {
  const wins = winner && `**${names[winner]} wins**`;
  const words: Record<Outcome['ending'], string> = {
    checkmate: `${wins} by checkmate.`,
    'king-destroyed': `${wins} by destroying the king.`,
    goal: `${wins}: ${goal?.words}.`,
    resignation: `${wins}: ${winner && names[opposite(winner)]} resigned.`,
    timeout: wins ? `${wins} on time.` : '**Draw**: time ran out, but the other side could never mate.',
    forfeit: `${wins} by forfeit: ${winner && names[opposite(winner)]} resigned before moving.`,
    'no-show': winner
      ? `${wins} by forfeit: ${names[opposite(winner)]} made no move in time.`
      : '**Both forfeit**: neither set up in time.',
    stalemate: '**Draw** by stalemate.',
    repetition: '**Draw** by repetition: the same position has stood three times.',
    'no-progress': `**Draw**: ${QUIET_TURN_LIMIT / 2} moves each with no progress.`,
    'dead-material': '**Draw**: neither side has enough left to mate.',
    'turn-limit': `**Draw**: the game has reached ${TURN_LIMIT} turns.`,
    agreement: '**Draw** by agreement.',
    aborted: '**Game aborted** before both had moved. It is not rated.',
    abandoned: '**Game closed** after a long silence, with no result.',
    ruled: `${wins ?? '**Draw**'} by a manager's ruling.`,
    voided: "**Game void** by a manager's ruling, with no result.",
    closed: '**Game closed** by a manager of the server, with no result.',
  };
  return words[ending];
}
