import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { perft } from '../src/engine/board/perft.js';
import { positionOf } from '../test/support/board.js';
import { atLeast, cpuTimeOf, median, type Row } from './measure.js';

/** The start, "Kiwipete" and an endgame, each with its depth in chess and in Chessplus. */
const POSITIONS = [
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 5, 4],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4, 4],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5, 5],
] as const;

/** Both generators count the moves of the last ply without making them. */
const RUNS = {
  chess: () => POSITIONS.map(([fen, depth]) => perft(positionOf('chess', fen), depth)),
  chessops: () =>
    POSITIONS.map(([fen, depth]) => peerPerft(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth)),
  chessplus: () => POSITIONS.map(([fen, , depth]) => perft(positionOf('chessplus', fen), depth)),
};

export function* generation(): Generator<Row> {
  const counts = Object.values(RUNS).map((run) => run().reduce((sum, count) => sum + count));
  assert.equal(counts[0], counts[1]);
  const rounds = Array.from({ length: 7 }, () => Object.values(RUNS).map(cpuTimeOf));
  const [chess, chessops, chessplus] = counts.map(
    (count, n) => count / median(rounds.map((round) => round[n])) / 1000,
  );
  const against = (one: number, other: number) =>
    `${one.toFixed(1)} against ${other.toFixed(1)} million nodes a second`;
  yield {
    what: 'chess perft, beside chessops',
    measured: against(chess, chessops),
    ...atLeast(2, chess / chessops),
  };
  yield {
    what: 'chessplus perft, beside chess',
    measured: against(chessplus, chess),
    ...atLeast(0.7, chessplus / chess),
  };
}
