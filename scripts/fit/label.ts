import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { WHITE } from '../../src/engine/board/cell.js';
import { fileAt, indexAt, squareAt } from '../../src/engine/board/geometry.js';
import { legalMoves } from '../../src/engine/board/legal.js';
import { originOf, promotionOf, targetOf } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';
import { positionOf } from '../../test/support/board.js';
import { Stockfish } from '../arena/stockfish.js';
import { evenOut, gains, materialLead, plausibleMove } from './plausible.js';
import { sampleOf } from './samples.js';

const LINES = 2;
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

const nameOf = (move: number): string =>
  (squareAt(originOf(move)) + squareAt(targetOf(move)) + PROMOTIONS[promotionOf(move)]).trimEnd();

function moveNamed(legal: number[], name: string): number | undefined {
  const route = indexIn(name, 0) | (indexIn(name, 2) << 8);
  return legal.find(
    (move) => (move & 0xffff) === route && PROMOTIONS[promotionOf(move)] === (name[4] ?? ' '),
  );
}

/** Stockfish may cut a line short before a capture that its score counts. */
const isCalm = (position: Position): boolean =>
  !isInCheck(position) && !legalMoves(position).some((move) => isTactical(move) && gains(position, move));

/** A line's score is Stockfish's judgement of the calm position at its end. */
function sampleAtEnd(position: Position, legal: number[], moves: string[], score: number): Buffer | null {
  const move = moveNamed(legal, moves[0]);
  if (!move) return null;
  position.make(move);
  let sample: Buffer | null = null;
  if (moves.length > 1) sample = sampleAtEnd(position, legalMoves(position), moves.slice(1), -score);
  else if (isCalm(position)) sample = sampleOf(position, -score);
  position.undo(move);
  return sample;
}

/** Asks for Stockfish's best lines, and adds a sample for each. It answers far sooner if given `only` a few moves. */
async function label(engine: Stockfish, position: Position, samples: Buffer[], only?: number[]) {
  const limit = only ? `depth 1 searchmoves ${only.map(nameOf).join(' ')}` : 'depth 1';
  const { lines } = await engine.ask(`fen ${quickFen(position)}`, limit);
  const legal = legalMoves(position);
  for (const { moves, score } of lines) {
    const sample = Math.abs(score) < 10_000 && sampleAtEnd(position, legal, moves, score);
    if (sample) samples.push(sample);
  }
  return lines[0] && { score: lines[0].score, move: moveNamed(legal, lines[0].moves[0]) };
}

const isBare = ({ cells, geometry }: Position): boolean =>
  geometry.squares.reduce((men, at) => men + Math.sign(cells[at]), 0) < 9;

async function playGame(engine: Stockfish, random: () => number): Promise<Buffer> {
  const position = positionOf('chess');
  const samples: Buffer[] = [];
  // A few games are not evened out, so that the network also knows what a rout looks like.
  const isRout = random() < 0.05;
  // One game's positions are so alike that a network learns them by heart, so most games have few labels.
  const isCareful = random() < 0.1;
  for (let ply = 0; ply < 140 && position.halfmoves < 16; ply++) {
    let move = plausibleMove(position, random);
    if (!move) break;
    if (ply > 3 && random() < (isCareful ? 0.8 : 0.25) && (random() < 0.3 || !isBare(position))) {
      const only = isCareful ? undefined : [move, plausibleMove(position, random)];
      const best = await label(engine, position, samples, only);
      if (!best || Math.abs(best.score) > 3000) break;
      move = best.move ?? move;
      if (!isRout && Math.abs(best.score) > 250 && !isTactical(move)) {
        evenOut(position, 0.7 * best.score, random);
        continue;
      }
    } else if (!isRout && !isTactical(move) && position.halfmoves < 2) {
      const lead = materialLead(position);
      if (Math.abs(lead) > 250) {
        evenOut(position, lead, random);
        continue;
      }
    }
    position.make(move);
  }
  return Buffer.concat(samples);
}

/** Calm positions of chess with Stockfish's scores, from noisy games that follow its moves. */
export async function labelGames(games: number, seed: number): Promise<Buffer> {
  const engine = new Stockfish();
  engine.set('MultiPV', LINES);
  engine.set('Hash', 1);
  const played: Buffer[] = [];
  let begun = 0;
  const playOn = async () => {
    for (let game = begun++; game < games; game = begun++)
      played[game] = await playGame(engine, seededRandom(seed * 100_000 + game));
  };
  // Many games go on at once, so that Stockfish never waits for a question.
  await Promise.all(Array.from({ length: 100 }, playOn));
  engine.close();
  return Buffer.concat(played);
}
