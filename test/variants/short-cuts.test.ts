import './all.js';
import { expect, test } from 'vitest';
import { mayCheck, mayExposeKing } from '../../src/computer/alpha-beta/checks.js';
import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { BORDER } from '../../src/engine/board/cell.js';
import { generateForcingMoves } from '../../src/engine/board/generate.js';
import { movesIgnoringCheck } from '../../src/engine/board/legal.js';
import { MAX_MOVES } from '../../src/engine/board/move.js';
import { wander } from '../support/wander.js';

test.each(['chessplus', 'cathedral'])("in %s the search's short cuts miss nothing", (variant) => {
  const list = new Int32Array(MAX_MOVES);
  const missed = [];
  let checks = 0;
  wander(variant, 20, (position) => {
    const all = movesIgnoringCheck(position);
    const forcing = [...list.subarray(0, generateForcingMoves(position, list, 0))];
    if (String(forcing.filter(isTactical)) !== String(all.filter(isTactical))) missed.push('capture');
    for (const move of isInCheck(position) ? [] : all) {
      const [mayGive, mayExpose] = [mayCheck(position, move), mayExposeKing(position, move)];
      position.make(move);
      const exposes = isInCheck(position, position.turn ^ BORDER);
      const gives = !exposes && isInCheck(position);
      position.undo(move);
      checks += Number(gives);
      if ((gives && !mayGive) || (exposes && !mayExpose)) missed.push(move);
    }
  });
  expect(missed).toEqual([]);
  expect(checks).toBeGreaterThan(500);
});
