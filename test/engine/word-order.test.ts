import { expect, test } from 'vitest';
import { factsOf } from '../../src/engine/notation/facts.js';
import { movesIn, readTypedMove } from '../../src/engine/notation/read-move.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { allowedMoves } from '../../src/engine/rules/moves.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { playOut } from '../support/whole-game.js';
import { pieceName } from '../support/words.js';

/** Ways to say a move that name what travels, where from and where to. */
function wordings({ piece, traveller, from, to, kind, met, promotion }) {
  const [name, pair] = [pieceName(traveller), pieceName(piece)];
  const [does, act] = { capture: ['takes', 'take'], combine: ['joins', 'join'] }[kind] ?? ['to', 'to'];
  return [
    `${name} from ${from} ${does} ${to}`,
    `${name} ${does} ${to} from ${from}`,
    `from ${from} ${name} ${does} ${to}`,
    `${from} ${name} ${does} ${to}`,
    `${name} on ${from} to ${to}`,
    `move the ${name} to ${to} from ${from}`,
    `to ${to} from ${from} with the ${name}`,
    `to ${to} the ${name} on ${from}`,
    ...(kind === 'combine'
      ? [`combine the ${name} on ${from} into ${to}`]
      : [`${act} ${to} with the ${name} from ${from}`]),
    ...(met?.square === to ? [`${name} ${does} the ${pieceName(met.roles)} on ${to} from ${from}`] : []),
    ...(met?.square === to && !traveller.includes('pawn')
      ? [`${from} ${name} onto the ${to} ${pieceName(met.roles)}`]
      : []),
    ...(traveller.length < piece.length
      ? [
          `split the ${pair} on ${from}, ${name} to ${to}`,
          `${name} from the ${pair} on ${from} to ${to}`,
          `${name} to ${to} from the ${pair} on ${from}`,
        ]
      : []),
  ].map((text) => (promotion ? `${text}, becoming a ${promotion}` : text));
}

test.each(VARIANTS)('every legal move of $id is read in each order of words', ({ id }) => {
  const tables = [];
  playOut(id, 11, { limit: 100, visit: ({ table }) => table.phase === 'play' && tables.push(table) });
  const misread = tables
    .filter((_, index) => index % 14 === 0)
    .flatMap((table) => {
      const { position } = layOut(table);
      const moves = nameMoves(position, allowedMoves(table, position));
      return moves
        .filter(({ kind }) => kind !== 'castle')
        .flatMap((move) =>
          wordings(factsOf(position, move)).filter((text) => {
            const meant = movesIn(readTypedMove(position, moves, text));
            const isAlike = ({ from, to, travels }) =>
              `${[from, to, travels]}` === `${[move.from, move.to, move.travels]}`;
            return !meant.includes(move) || !meant.every(isAlike);
          }),
        );
    });
  expect(misread.slice(0, 12)).toEqual([]);
});
