import { makeDice, signed } from '../engine/dice/dice-table.js';
import { fighterOf } from '../engine/rules/match-up.js';
import { type Battle, type Bonus, FATIGUE, type Fighter } from '../engine/state/events.js';
import { hasSpareLife, isWounded, type Piece, type Table } from '../engine/state/table.js';
import { cardNoun, chanceNoun, pieceNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { say } from './say.js';

/** "Whetstone +2" */
const bonusWords = ({ source, amount }: Bonus): string =>
  `${say(source === FATIGUE ? phrase('battle-fatigue') : cardNoun(source))} ${signed(amount)}`;

export const diceName = (dice: readonly number[]): string =>
  dice.length > 0 ? makeDice(dice) : say('battle-no-dice');

/** "2d6, Whetstone +2" */
export const diceWords = ({ dice, bonuses }: Fighter): string =>
  [diceName(dice), ...bonuses.map(bonusWords)].join(', ');

/** "53% to win", or "53% to wound" against a king with a life to spare. */
export const winPhrase = (chance: number, wounds?: true): Phrase =>
  phrase(wounds ? 'battle-to-wound' : 'battle-to-win', { chance: chanceNoun(chance) });

/** The same where room is short: "53%", "53% to wound" */
export const shortWinWords = (chance: number, wounds?: true): string =>
  say(wounds ? winPhrase(chance, wounds) : chanceNoun(chance));

/** "pawn holds on its highest faces" */
export function verdictPhrase({ defender, outcome, rolls, savedBy }: Battle): Phrase {
  const piece = pieceNoun(defender.roles);
  if (outcome === 'held' && savedBy) return phrase('verdict-saved', { piece, card: cardNoun(savedBy) });
  return outcome === 'held' && rolls.at(-1)?.result === 'highest-faces'
    ? phrase('verdict-held-on-highest', { piece, dice: defender.dice.length })
    : phrase(`verdict-${outcome}`, { piece });
}

/** "ATK 2d6 · DEF 1d6" */
export const pieceDiceWords = (table: Table, piece: Piece): string =>
  say('battle-piece-dice', {
    attack: diceWords(fighterOf(table, piece, 'attack')),
    defence: diceWords(fighterOf(table, piece, 'defence')),
  });

/** For a king in a game with two lives. */
export const lifeWords = (table: Table, piece: Piece): string[] => [
  ...(isWounded(piece) ? [say('battle-king-wounded')] : []),
  ...(hasSpareLife(table, piece) ? [say('battle-king-two-lives')] : []),
];
