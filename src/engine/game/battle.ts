import { cardName, cardOf } from '../cards/index.js';
import { rollBattle } from '../dice/roll.js';
import { isToken } from '../vocabulary.js';
import { cardsBehind, championOf, matchUp } from './match-up.js';
import type { Play } from './play.js';
import { isKing, type Piece, rolesIn } from './table.js';

function afterHold(game: Play, attacker: Piece, defender: Piece): void {
  const cards = cardsBehind(game.table, defender);
  for (const card of cards.filter(({ id }, index) => cards.findIndex((other) => other.id === id) === index)) {
    const before = game.events.length;
    const words = cardOf(card.id).onHold?.(game, { card, attacker, defender });
    if (words) game.events.splice(before, 0, { type: 'effect', color: defender.color, card: card.id, words });
  }
  if (game.table.house?.fatigue) {
    const part = championOf(game.table, defender, 'defence');
    part.fatigue = (part.fatigue ?? 0) + 1;
  }
}

/** Rolls a battle and applies all but the move and the loser's removal. Returns whether the attack won. */
export function fight(game: Play, attacking: Piece, defending: Piece): boolean {
  const { attacker, defender, rerolls, saver, chance } = matchUp(game.table, attacking, defending);
  const rolls = rollBattle(attacker, defender, rerolls.length, game.dice);
  const outrolled = rolls.at(-1)?.result === 'win';
  const won = outrolled && !saver;
  const rerolled = rolls.slice(0, -1).some(({ result }) => result !== 'tie');
  game.events.push({
    type: 'battle',
    attacker,
    defender,
    square: defending.square,
    chance,
    rolls,
    rerolledBy: rerolled && rerolls[0] ? cardName(rerolls[0]) : null,
    savedBy: outrolled && saver ? cardName(saver.id) : null,
    outcome: won ? 'destroyed' : 'held',
  });
  if (outrolled && saver) game.discardEquip(defending, saver);
  if (!won) afterHold(game, attacking, defending);
  else if (game.variant.cards && !isKing(defending) && !rolesIn(defending).some(isToken))
    game.draw(game.color, 1);
  return won;
}
