import { expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { squaresOf } from '../../src/engine/board/geometry.js';
import { movesIgnoringCheck } from '../../src/engine/board/legal.js';
import { readTypedMove } from '../../src/engine/notation/read-move.js';
import { nameMoves, spellOut } from '../../src/engine/notation/san.js';
import { lettersOf } from '../../src/engine/pairs.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { allowedMoves, readMove } from '../../src/engine/rules/moves.js';
import { pieceOn, rolesIn } from '../../src/engine/state/table.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { fileOf, isToken, opposite, ROLES, rankOf } from '../../src/engine/vocabulary.js';
import { DiceGame } from '../support/dice-game.js';
import { playOut } from '../support/whole-game.js';
import { moveRefusalWords, naming, pieceName } from '../support/words.js';

const said = (game, typed) => moveRefusalWords(readMove(game.table, typed).reason);

test.each([
  [new DiceGame('Ra1').play('barricade', 'c3'), 'c3c4', 'a wall never moves'],
  [new DiceGame('Ra1').play('conscript', 'c3'), 'c3c4', 'a card stops the militia on c3 from moving until'],
  [new DiceGame('Ra1').play('conscript', 'c3'), 'c3c5', 'the militia on c3 cannot reach c5'],
  [new DiceGame('Ra1').wear('a1', 'warhorse'), 'Rd4', 'file. A card also lets this one leap as a knight'],
  [new DiceGame('Ra1 pa5').wear('a1', 'shackles'), 'Ra5', 'a card stops the rook on a1 from attacking'],
  [new DiceGame('Ra1 pb5').wear('a1', 'shackles'), 'Rb5', 'the rook on a1 cannot reach b5'],
  [new DiceGame('Pa3 pa4').field('white', 'war-drums').wear('a3', 'shackles'), 'a4', 'from attacking'],
  [new DiceGame('Tc3 pc4'), 'Tc4', 'a militia takes diagonally, not straight ahead'],
  [new DiceGame('(RN)a1 Nc3 Bd1').wear('c3', 'puppet-strings'), 'Nd1', 'the knight on c3 from combining'],
  [new DiceGame('(RN)a1 Wa3'), 'Ra3', 'tokens never combine'],
  [new DiceGame('(RN)a1 pa2'), 'RNa5', 'the Knook on a1 is blocked by the pawn on a2'],
])('refusal %# names the true cause', (game, typed, cause) => {
  expect(said(game, typed)).toMatch(naming(cause));
});

/** Whether each claim holds, judged from the table and from what is legal when the table is changed. */
function isTrue(table, why, { roles, from, to }) {
  const at = (square) => pieceOn(table, square);
  const stands = ({ roles, square }) => `${rolesIn(at(square))}` === `${roles}`;
  const isOwn = (square) => at(square)?.color === table.turn;
  const isFoe = (square) => at(square)?.color === opposite(table.turn);
  const kings = table.pieces.filter((piece) => rolesIn(piece).includes('king') && piece.square !== from);
  const thawed = { ...at(from), parts: at(from).parts.map((part) => ({ ...part, frozen: false })) };
  const foe = { square: to, color: opposite(table.turn), parts: [{ role: 'knight' }] };
  /** Whether the move exists among these pieces. Kings stay known to the generator, though off the board. */
  const goes = (pieces) => {
    const { position } = layOut({ ...table, enPassant: null, castling: 0, pieces });
    position.kings.set(layOut(table).position.kings);
    return movesIgnoringCheck(position)
      .map((code) => spellOut(position, code))
      .some((move) => move.from === from && move.to === to && move.travels === lettersOf(roles));
  };
  const others = table.pieces.filter(({ square }) => square !== from);
  const isBetween = (square) =>
    [fileOf, rankOf].every((of) => (of(square) - of(from)) * (of(square) - of(to)) <= 0) && square !== from;
  const claims = {
    'already-there': () => from === to,
    'never-moves': () => why.role === 'wall' && roles.includes('wall'),
    'out-of-reach': () => !goes([thawed]) && !goes([thawed, foe]),
    blocked: () =>
      stands(why.blocker) && isBetween(why.blocker.square) && !goes([thawed, at(why.blocker.square)]),
    'blocked-ahead': () => isFoe(to) && goes([thawed]) && !goes([thawed, foe]),
    'only-attacks-there': () => !isFoe(to) && !goes([thawed]) && Math.abs(fileOf(from) - fileOf(to)) === 1,
    'own-piece': () => isOwn(to) && stands(why.piece),
    'never-combines': () =>
      isOwn(to) &&
      [...roles, ...rolesIn(at(to))].some((role) => (why.kind === 'king' ? role === 'king' : isToken(role))),
    'holds-a-pair': () => isOwn(to) && at(to).parts.length === 2,
    'whole-pair-joins': () => isOwn(to) && roles.length === 2,
    'card-stops': () =>
      why.from === 'moving'
        ? goes([thawed, ...others]) && !goes(table.pieces)
        : at(why.piece.square).parts.some(({ equips = [] }) =>
            equips.some(({ id }) => id === (why.from === 'attacking' ? 'shackles' : 'puppet-strings')),
          ),
    'stays-in-check': () => isInCheck(layOut(table).position) && goes(table.pieces),
    'into-check': () => roles.includes('king') && goes(table.pieces),
    pinned: () => isInCheck(layOut({ ...table, pieces: others }).position),
    'king-attack-closed': () => kings.some(({ square }) => square === to),
    'cannot-castle': () => roles.includes('king') && rankOf(from) === rankOf(to),
  };
  return claims[why.code]?.() ?? false;
}

test.each(VARIANTS)('every refusal in a random game of $id is true', ({ id }) => {
  const random = seededRandom(3);
  const any = (items) => items[Math.floor(random() * items.length)];
  const variant = variantOf(id);
  const strangers = new RegExp(ROLES.filter((role) => !variant.roles.includes(role)).join('|') || '^$');
  const untrue = [];
  const codes = new Set();
  const visit = ({ table }) => {
    if (table.phase !== 'play') return;
    const { position } = layOut(table);
    const moves = nameMoves(position, allowedMoves(table, position));
    const own = table.pieces.filter(({ color }) => color === table.turn);
    const carded = own.filter(({ parts }) => parts.some((part) => part.frozen || part.equips));
    for (const piece of [...Array.from({ length: 8 }, () => any(own)), ...carded]) {
      const from = piece.square;
      const near = (square) => [fileOf, rankOf].every((of) => Math.abs(of(square) - of(from)) < 3);
      const move = {
        roles: any([rolesIn(piece), [any(rolesIn(piece))]]),
        from,
        to: any(squaresOf(variant).filter(near)),
      };
      const typed = `${pieceName(move.roles)} on ${from} to ${move.to}`;
      const { reason } = readTypedMove(position, moves, typed);
      if (!reason) continue;
      codes.add(reason.code);
      const words = moveRefusalWords(reason);
      if (!isTrue(table, reason, move) || strangers.test(words)) untrue.push(`${typed}: ${words}`);
    }
  };
  playOut(id, 5, { limit: 100, visit });
  expect(untrue).toEqual([]);
  expect(codes.size).toBeGreaterThan(5);
});
