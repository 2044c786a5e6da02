import { analyse } from '../../src/computer/alpha-beta/analysis.js';
import { gainOf } from '../../src/computer/alpha-beta/exchange.js';
import { type Memory, newMemory } from '../../src/computer/alpha-beta/memory.js';
import { Search } from '../../src/computer/alpha-beta/search.js';
import { seededRandom } from '../../src/computer/levels.js';
import { Timer } from '../../src/computer/timer.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { squareAt } from '../../src/engine/board/geometry.js';
import { legalMoves } from '../../src/engine/board/legal.js';
import { COMBINE, originOf, SPLITS, targetOf } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';
import type { LineSolution, Setting } from '../../src/engine/puzzle.js';
import { positionOf } from '../../test/support/board.js';
import { describeLine, pairThemes, turnsOnPairs } from './proofs/describe.js';
import { GAIN, gainLine, materialLead } from './proofs/gains.js';
import { MateSearch } from './proofs/mate-search.js';
import { mateLine } from './proofs/mates.js';
import { after, type Effort } from './proofs/searches.js';
import { quickGain } from './screen.js';
import type { Shelf } from './shelf.js';

/** In turns: the search that sketches a solution, and the one that proves it. */
const SKETCH = 4;
const PROOF = { mate: 7, gain: 13 };

/** At each turn, this many moves that look good at a glance are tried. */
const CONSIDERED = 24;
const WHIM = 50;
const TRIES = { mate: 4, gain: 2 };
const [FIRST_TURN, LAST_TURN] = [12, 130];
const MOST_IN_A_GAME = 3;
const TURNS_APART = 8;
/** A game is given up once one side leads by this much. */
const LOPSIDED = 600;
/** A slip is mined if its player seemed at most this far behind. */
const BEHIND = { mate: 320, gain: 70 };
/** The players like pairs, as people who choose this game do. */
const likingFor = (move: number): number => (move & COMBINE ? 70 : 0) - (move & SPLITS ? 70 : 0);

export type Dispute = (setting: Setting, solution: LineSolution) => Promise<boolean>;

/** What a slip seems to allow. `mate` is its length, or 0 for a gain. */
interface Chance {
  move: number;
  mate: number;
}

function chanceIn(position: Position, need: number, triesQuietMoves: boolean): Chance | null {
  for (const checksOnly of triesQuietMoves ? [true, false] : [true]) {
    const mate = new MateSearch(position, checksOnly, checksOnly ? 30 : 200).shortest(checksOnly ? 3 : 2);
    if (mate) return { move: new MateSearch(position, checksOnly).movesThatMate(mate)[0], mate };
  }
  const move = quickGain(position, need, 1);
  return move ? { move, mate: 0 } : null;
}

/** A deep search starts from nothing, so that the position alone decides it. */
export const proofEffort = (goal: 'mate' | 'gain'): Effort => ({
  depth: PROOF[goal],
  memory: newMemory(17),
});

/** The solution by the deep searches. */
export function prove(position: Position, mate: number): LineSolution | null {
  const goal = mate ? 'mate' : 'gain';
  const effort = proofEffort(goal);
  const line = mate ? mateLine(position, mate, effort) : gainLine(position, effort);
  if (!line || (!mate && new MateSearch(position, true).shortest(4) > 0)) return null;
  return describeLine(position, goal, line);
}

/** A shallow search sketches the solution first, so that the deep one is spent only on a sort that has room. */
function solve(
  position: Position,
  chance: Chance,
  memory: Memory,
  isWanted: (line: LineSolution) => boolean,
) {
  const mate = chance.mate && new MateSearch(position).shortest(chance.mate);
  const effort = { depth: SKETCH, memory };
  const sketch = mate ? mateLine(position, mate, effort, true) : gainLine(position, effort);
  if (!sketch || !isWanted(describeLine(position, mate ? 'mate' : 'gain', sketch))) return null;
  const line = prove(position, mate);
  return line && isWanted(line) ? line : null;
}

/** The moves that look best at a glance, with their scores, in the order of a player's liking. */
function considered(position: Position, memory: Memory, random: () => number) {
  const search = new Search(position, '', memory, new Timer({ deadline: Number.POSITIVE_INFINITY }));
  return legalMoves(position)
    .map((move) => ({ move, score: search.glance(move) }))
    .map((each) => ({ ...each, liking: each.score + likingFor(each.move) + WHIM * random() }))
    .sort((a, b) => b.liking - a.liking)
    .slice(0, CONSIDERED);
}

/** Plays one game. Each move that its players consider is mined if it is a slip, and they play the first that is not. */
export async function mineLines(shelf: Shelf, game: number, isDisputed: Dispute): Promise<void> {
  const { variant } = shelf;
  const position = positionOf(variant);
  const random = seededRandom(game);
  const memory = newMemory(16);
  /** A threat stays on the board for many turns, and is worth few tries. */
  const tries = new Map<number, number>();
  let [found, nextTurn] = [0, FIRST_TURN];

  function isWorthATry(slip: number, score: number, { move, mate }: Chance): boolean {
    const usesPair = () => after(position, slip, () => turnsOnPairs(pairThemes(position, move)));
    const isWanted = mate
      ? shelf.wants(`mate ${mate}`)
      : score >= -BEHIND.gain && (shelf.hasRoom('gain 2') || (shelf.wants('gain') && usesPair()));
    if (isWanted) tries.set(move, (tries.get(move) ?? 0) + 1);
    return isWanted && tries.get(move) <= TRIES[mate ? 'mate' : 'gain'];
  }

  async function mine(slip: number, chance: Chance): Promise<boolean> {
    const last: Setting['last'] = [squareAt(originOf(slip)), squareAt(targetOf(slip))];
    const setting = { variant, fen: after(position, slip, () => makeFen(position)), last };
    const start = positionOf(variant, setting.fen);
    const isWanted = (line: LineSolution) => shelf.takes(setting, line);
    const line = legalMoves(start).length > 1 && solve(start, chance, memory, isWanted);
    if (!line || (await isDisputed(setting, line))) return false;
    shelf.add(setting, line, game);
    return true;
  }

  for (let turn = 0; turn < LAST_TURN && found < MOST_IN_A_GAME && position.halfmoves < 30; turn++) {
    const moves = considered(position, memory, random);
    if (moves.length === 0 || moves[0].score < -LOPSIDED) return;
    const lead = materialLead(position, position.turn);
    let sound = 0;
    for (const { move, score } of moves) {
      const isMining = turn >= nextTurn && score >= -BEHIND.mate;
      if (sound && !isMining) break;
      const taken = gainOf(position, move);
      if (after(position, move, () => quickGain(position, taken + GAIN, 0))) continue;
      const need = Math.max(0, lead) + taken + GAIN;
      const chance = after(position, move, () => chanceIn(position, need, isMining && !sound));
      sound ||= chance ? 0 : move;
      if (!chance || !isMining || !isWorthATry(move, score, chance) || !(await mine(move, chance))) continue;
      tries.set(chance.move, Number.POSITIVE_INFINITY);
      found++;
      nextTurn = turn + TURNS_APART;
    }
    position.make(sound || analyse(position, { depth: 2, memory }).moves[0].move);
  }
}
