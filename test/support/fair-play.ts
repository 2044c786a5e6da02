// What must hold of every card, whatever it does. The soak and the tests of the pool ask it after each action.
import assert from 'node:assert/strict';
import { impossibility } from '../../src/engine/board/impossible.js';
import { isExtra } from '../../src/engine/cards/index.js';
import { kingThreats } from '../../src/engine/rules/danger.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { isKing, isWounded, rolesIn } from '../../src/engine/state/table.js';
import { isToken, opposite } from '../../src/engine/vocabulary.js';

/** Every piece on the board or in a graveyard. Tokens come and go. */
const rolesAbout = ({ pieces, graveyards }) =>
  [...pieces.flatMap(rolesIn), ...graveyards.white, ...graveyards.black]
    .filter((role) => !isToken(role))
    .sort();

const kingOf = ({ pieces }, color) => pieces.find((piece) => piece.color === color && isKing(piece));

/** The chance of each attack on the enemy king that the side on turn is offered. */
export function kingOffers(table) {
  const { square } = kingOf(table, opposite(table.turn));
  return new Map(
    moveOffers(table).flatMap(({ from, to, traveller, chance }) =>
      to === square ? [[`${traveller} ${from}`, chance]] : [],
    ),
  );
}

/** Throws if a card, played between these states, asks anything of the other player or springs on their king. */
export function checkCardIsFair(before, after, card, openAtFirst) {
  const { turn } = before.table;
  const { table } = after;
  const other = opposite(turn);
  assert.deepEqual(
    [table.phase, table.turn, table.waitingOn, table.discardsDue],
    ['play', turn, [turn], 0],
    `${card} handed over`,
  );
  const standing = (king) => [king.square, isWounded(king)];
  assert.deepEqual(
    standing(kingOf(table, other)),
    standing(kingOf(before.table, other)),
    `${card} hit the king`,
  );
  for (const [route, chance] of kingOffers(table)) {
    assert.ok(openAtFirst.has(route), `${card} opened ${route} on the king`);
    const earlier = kingOffers(before.table).get(route) ?? 1;
    assert.ok(!isExtra(card) || chance <= earlier, `${card} raised the odds of ${route} on the king`);
  }
  assert.deepEqual(rolesAbout(table), rolesAbout(before.table), `${card} made or lost a piece`);
  assert.equal(new Set(table.pieces.map(({ square }) => square)).size, table.pieces.length);
  assert.equal(impossibility(layOut(table).position), null);
}

/** Throws unless the attacks of which a king is warned are just those that the side on turn is offered. */
export function checkWarnings(table) {
  const warned = kingThreats(table, opposite(table.turn)).map(({ traveller, attacker, chance }) => [
    `${traveller} ${attacker.square}`,
    chance,
  ]);
  assert.deepEqual(new Map(warned), kingOffers(table));
}
