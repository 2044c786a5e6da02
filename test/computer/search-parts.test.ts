import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Learner } from '../../scripts/fit/learner.js';
import { sampleOf } from '../../scripts/fit/samples.js';
import { losesMaterial } from '../../src/computer/alpha-beta/exchange.js';
import { Line } from '../../src/computer/alpha-beta/line.js';
import { Network, networkOf } from '../../src/computer/network/network.js';
import { BORDER } from '../../src/engine/board/cell.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { positionOf } from '../support/board.js';
import { wander } from '../support/wander.js';

test.each(['chess', 'chessplus'])(
  'the network of %s scores move by move as it does afresh, and as it learned to',
  (id) => {
    const path = `assets/computer/${id}.network`;
    expect(statSync(path).size).toBeLessThan(1_000_000);
    const other = new Network(readFileSync(path), id === 'chessplus');
    const learner = new Learner();
    learner.load(readFileSync(path));
    wander(id, 8, (position, line, random) => {
      if (random() < 0.3) return;
      const score = networkOf(position.variant).score(position, line);
      expect(score).toBe(other.score(position, new Line(position, '')));
      const material = line.materialOf(position.turn) - line.materialOf(position.turn ^ BORDER);
      expect(Math.abs(score + material - learner.score(sampleOf(position, 0), 0))).toBeLessThan(3);
    });
  },
);

test.each([
  ['a pawn that joins a queen under attack', '3r2k1/8/8/8/3Q4/3P4/8/K7 w - - 0 1', '&d4', true],
  [
    'a rook that takes a pawn which the pawn of a pair guards',
    '7k/8/4(qp)3/3p4/8/8/3R4/K2R4 w - - 0 1',
    'Rxd5',
    true,
  ],
  [
    'a rook that takes a pawn which both parts of a pair guard',
    '3(qr)3k/8/8/3p4/8/8/3R4/K2R4 w - - 0 1',
    'Rxd5',
    true,
  ],
  ['a pair that promotes where it is taken', '4r2k/8/8/8/8/8/1(RP)6/K7 w - - 0 1', 'RPb8=Q', true],
  ['a knight that takes a guarded pair', '7k/8/4p3/3(np)4/8/2N5/8/K7 w - - 0 1', 'Nxd5', false],
])('the exchange is counted for %s', (_, fen, san, loses) => {
  const position = positionOf('chessplus', fen);
  const { code } = nameMoves(position).find((move) =>
    move.san.replace(/^P?d3?(?=&)|^P(?=&)/, '').startsWith(san),
  );
  expect(losesMaterial(position, code)).toBe(loses);
});
