import { cardOf } from '../cards/index.js';
import { rollBattle } from '../dice/roll.js';
import { hasSpareLife, isKing, type Piece, rolesIn } from '../state/table.js';
import { isToken } from '../vocabulary.js';
import type { Draft } from './draft.js';
import { cardsBehind, championOf, matchUp } from './match-up.js';

function afterHold(draft: Draft, attacker: Piece, defender: Piece): void {
  const cards = cardsBehind(draft.table, defender);
  for (const card of cards.filter(({ id }, index) => cards.findIndex((other) => other.id === id) === index)) {
    const { onHold } = cardOf(draft.table, card.id);
    if (onHold)
      draft.report('effect', defender.color, card.id, () => onHold(draft, { card, attacker, defender }));
  }
  if (draft.table.house?.fatigue) {
    const part = championOf(draft.table, defender, 'defence');
    part.fatigue = (part.fatigue ?? 0) + 1;
  }
}

/** Rolls a battle and applies all but the move and the loser's removal. Returns whether the attack won. */
export function fight(draft: Draft, attacking: Piece, defending: Piece): boolean {
  const { attacker, defender, rerolls, saver, chance } = matchUp(draft.table, attacking, defending);
  const rolls = rollBattle(attacker, defender, rerolls.length, draft.dice);
  const outrolled = rolls.at(-1)?.result === 'win';
  const won = outrolled && !saver;
  const wounds = hasSpareLife(draft.table, defending);
  const rerolled = rolls.slice(0, -1).some(({ result }) => result !== 'tie');
  draft.events.push({
    type: 'battle',
    attacker,
    defender,
    square: defending.square,
    chance,
    ...(wounds && { wounds }),
    rolls,
    rerolledBy: (rerolled && rerolls[0]) || null,
    savedBy: outrolled && saver ? saver.id : null,
    outcome: !won ? 'held' : wounds ? 'wounded' : 'destroyed',
  });
  if (outrolled && saver) draft.spend(saver, defending);
  if (!won) afterHold(draft, attacking, defending);
  else if (wounds) for (const part of defending.parts) part.wounded = true;
  else if (draft.variant.cards && !isKing(defending) && !rolesIn(defending).some(isToken))
    draft.draw(draft.color, 1);
  return won;
}
