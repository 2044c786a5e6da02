import { losesMaterial } from '../../src/computer/alpha-beta/exchange.js';
import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { WHITE } from '../../src/engine/board/cell.js';
import { fileAt, indexAt } from '../../src/engine/board/geometry.js';
import { legalMoves } from '../../src/engine/board/legal.js';
import { promotionOf } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';
import { positionOf } from '../../test/support/board.js';
import { Stockfish } from '../arena/stockfish.js';
import { sampleOf } from './samples.js';

const LETTERS = ['', ' KQRBN P', ' kqrbn p'];

/** Chess only, and several times faster than `makeFen`, which would cost more than the label. */
function quickFen({ cells, geometry, turn, castling }: Position): string {
  let board = '';
  let gap = 0;
  for (let n = 0; n < 64; n++) {
    const index = geometry.squares[n ^ 56];
    const cell = cells[index];
    if (cell) board += (gap || '') + LETTERS[cell & 3][cell >> 2];
    gap = cell ? 0 : gap + 1;
    if (fileAt(index) < 7) continue;
    board += (gap || '') + (n < 63 ? '/' : '');
    gap = 0;
  }
  const rights = castling ? [...'KQkq'].filter((_, right) => castling & (1 << right)).join('') : '-';
  return `${board} ${turn === WHITE ? 'w' : 'b'} ${rights} - 0 1`;
}

const PROMOTIONS = '  qrbn';
const indexIn = (text: string, at: number): number =>
  indexAt(text.charCodeAt(at) - 97, text.charCodeAt(at + 1) - 49);

function moveNamed(legal: number[], name: string): number | undefined {
  const route = indexIn(name, 0) | (indexIn(name, 2) << 8);
  return legal.find(
    (move) => (move & 0xffff) === route && PROMOTIONS[promotionOf(move)] === (name[4] ?? ' '),
  );
}

/** A line's score is Stockfish's judgement of the calm position at its end. */
function sampleAtEnd(position: Position, legal: number[], moves: string[], score: number): Buffer | null {
  const move = moveNamed(legal, moves[0]);
  if (!move) return null;
  position.make(move);
  let sample: Buffer | null = null;
  if (moves.length > 1) sample = sampleAtEnd(position, legalMoves(position), moves.slice(1), -score);
  else if (!isInCheck(position)) sample = sampleOf(position, -score);
  position.undo(move);
  return sample;
}

const pickFrom = <T>(among: T[], random: () => number): T => among[Math.floor(random() * among.length)];

/** Asks for Stockfish's best lines, and adds a sample for each. */
async function label(engine: Stockfish, position: Position, legal: number[], samples: Buffer[]) {
  const { lines } = await engine.ask(`fen ${quickFen(position)}`, 'depth 1');
  for (const { moves, score } of lines) {
    const sample = Math.abs(score) < 10_000 && sampleAtEnd(position, legal, moves, score);
    if (sample) samples.push(sample);
  }
  return lines;
}

/** A game's positions are so alike that a network learns them by heart. A few aimless moves make a new one. */
async function labelNearby(engine: Stockfish, position: Position, random: () => number, samples: Buffer[]) {
  const made: number[] = [];
  let legal = legalMoves(position);
  for (let left = 3 + Math.floor(random() * 10); left > 0 && legal.length > 0; left--) {
    const captures = legal.filter((move) => isTactical(move) && !losesMaterial(position, move));
    let move = pickFrom(captures.length > 0 && random() < 0.7 ? captures : legal, random);
    for (let tries = 0; tries < 4 && losesMaterial(position, move); tries++) move = pickFrom(legal, random);
    position.make(move);
    made.push(move);
    legal = legalMoves(position);
  }
  if (legal.length > 0) await label(engine, position, legal, samples);
  for (const move of made.reverse()) position.undo(move);
}

async function playGame(engine: Stockfish, random: () => number): Promise<Buffer> {
  const position = positionOf('chess');
  const samples: Buffer[] = [];
  // A few games go on to the end, so that the network also knows what a rout looks like.
  const hopeless = random() < 0.1 ? 3000 : 600;
  let score = 0;
  for (let ply = 0; ply < 200 && position.halfmoves < 16 && Math.abs(score) < hopeless; ply++) {
    const legal = legalMoves(position);
    const lines = legal.length > 0 ? await label(engine, position, legal, samples) : [];
    // It is not told of en passant, which may be the only move.
    if (lines.length === 0) break;
    score = lines[0].score;
    if (ply > 5) await labelNearby(engine, position, random, samples);
    // Mostly the side that is ahead strays, which keeps a game close and brings it to an ending.
    const strays = random() < (ply < 8 ? 0.2 : score > 200 ? 0.1 : 0.02);
    const good = lines.filter((line) => line.score >= score - (ply < 12 ? 40 : 12));
    position.make((!strays && moveNamed(legal, pickFrom(good, random).moves[0])) || pickFrom(legal, random));
  }
  return Buffer.concat(samples);
}

/** Calm positions of chess with Stockfish's scores, from noisy games that follow its moves. */
export async function labelGames(games: number, seed: number): Promise<Buffer> {
  const engine = new Stockfish();
  engine.set('MultiPV', 2);
  // All the games go on at once, so that Stockfish never waits for a question.
  const played = await Promise.all(
    Array.from({ length: games }, (_, game) => playGame(engine, seededRandom(seed * 100_000 + game))),
  );
  engine.close();
  return Buffer.concat(played);
}
