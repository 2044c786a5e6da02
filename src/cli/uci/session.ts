import { searchForMate } from '../../computer/alpha-beta/choice.js';
import { newMemory } from '../../computer/alpha-beta/memory.js';
import { MATE, NEAR_MATE } from '../../computer/alpha-beta/quiescence.js';
import { LEVELS } from '../../computer/levels.js';
import { roleOf, WHITE } from '../../engine/board/cell.js';
import { squareAt } from '../../engine/board/geometry.js';
import { positionHash } from '../../engine/board/hash.js';
import { hasLegalMove, legalEnPassant, legalMoves } from '../../engine/board/legal.js';
import { originOf, promotionOf, targetOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { playTypedMove } from '../../engine/notation/read-move.js';
import { nameMoves } from '../../engine/notation/san.js';
import { PIECES } from '../../engine/pieces.js';
import { positionFrom } from '../../engine/record/replay.js';
import { VARIANTS, variantOf } from '../../engine/variants/index.js';
import { recordRefusalWords } from '../offline/record-faults.js';

export const UCI_VARIANTS = VARIANTS.filter(({ check }) => check).map(({ id }) => id);

const LEVEL = LEVELS.at(-1) ?? LEVELS[0];
/** In milliseconds, kept back from a clock for the answer to arrive. */
const LAG = 30;
const MOVES_TO_GO = 25;
/** The search is slow until Node has compiled it, which a quick game of so many turns and steps brings about. */
const WARM_UP = { turns: 80, steps: 3000 };

const routeOf = (move: number): string =>
  squareAt(originOf(move)) +
  squareAt(targetOf(move)) +
  (promotionOf(move) ? PIECES[roleOf(promotionOf(move))].letter.toLowerCase() : '');

/** Two squares cannot say which part of a pair moves. */
const nameOf = (position: Position, move: number): string | undefined =>
  position.variant.pairs ? nameMoves(position).find(({ code }) => code === move)?.san : routeOf(move);

function play(position: Position, name: string): boolean {
  const move = !position.variant.pairs && legalMoves(position).find((each) => routeOf(each) === name);
  if (move) position.make(move);
  return Boolean(move) || playTypedMove(position, name).ok;
}

const scoreWords = (score: number): string =>
  Math.abs(score) > NEAR_MATE
    ? `mate ${Math.sign(score) * Math.ceil((MATE - Math.abs(score)) / 2)}`
    : `cp ${score}`;

function numberAfter(words: string[], name: string): number | undefined {
  const number = words.includes(name) ? Number(words[words.indexOf(name) + 1]) : Number.NaN;
  return Number.isNaN(number) ? undefined : number;
}

/** In milliseconds. With no limit of any kind, it is level 5's own. */
function timeFor(words: string[], { turn }: Position): number {
  const side = turn === WHITE ? 'w' : 'b';
  const left = numberAfter(words, `${side}time`);
  const fixed = numberAfter(words, 'movetime');
  if (fixed !== undefined) return fixed;
  if (left === undefined)
    return words.some((word) => /^(infinite|depth|nodes)$/.test(word))
      ? Number.POSITIVE_INFINITY
      : LEVEL.time;
  const share = left / (numberAfter(words, 'movestogo') || MOVES_TO_GO);
  return Math.min(share + 0.8 * (numberAfter(words, `${side}inc`) ?? 0), 0.8 * left - LAG);
}

/** The commands of UCI that concern a game. */
export class Session {
  private variant = variantOf('chess');
  private memory = newMemory();
  /** Null after a position that was refused, so that no move is given for the wrong board. */
  private position: Position | null = null;
  private seen = '';
  private isWarm = false;

  constructor(private readonly isStopped: () => boolean) {
    this.setUp(['startpos']);
  }

  answer([command, ...words]: string[]): string[] {
    if (command === 'go') return this.go(words);
    if (command === 'position') return this.setUp(words);
    if (command === 'setoption') return this.setOption(words.join(' '));
    if (command === 'isready') return this.getReady();
    if (command !== 'ucinewgame') return [`info string Unknown command: ${command}`];
    this.memory = newMemory();
    return [];
  }

  private getReady(): string[] {
    const start = this.isWarm ? null : positionFrom(this.variant, undefined);
    if (start?.ok) {
      const budget = { level: LEVEL, random: Math.random, deadline: Number.MAX_VALUE, steps: WARM_UP.steps };
      const memory = newMemory(14);
      for (let turn = 0; turn < WARM_UP.turns && hasLegalMove(start.value); turn++)
        start.value.make(searchForMate(start.value, '', budget, memory).move);
    }
    this.isWarm = true;
    return ['readyok'];
  }

  private setOption(text: string): string[] {
    const id = /^name uci_variant value (.*)$/.exec(text.toLowerCase())?.[1] ?? '';
    if (!UCI_VARIANTS.includes(id))
      return [`info string The only option is UCI_Variant, which is ${UCI_VARIANTS.join(' or ')}.`];
    if (id === this.variant.id) return [];
    this.variant = variantOf(id);
    this.memory = newMemory();
    this.isWarm = false;
    return this.setUp(['startpos']);
  }

  private setUp(words: string[]): string[] {
    this.position = null;
    const end = words.includes('moves') ? words.indexOf('moves') : words.length;
    if (words[0] !== 'startpos' && words[0] !== 'fen')
      return ['info string Give startpos, or fen and a FEN.'];
    const start = positionFrom(this.variant, words[0] === 'fen' ? words.slice(1, end).join(' ') : undefined);
    if (!start.ok) return [`info string ${recordRefusalWords(start.reason)}`];
    const position = start.value;
    this.seen = '';
    for (const name of words.slice(end + 1)) {
      this.seen += `${positionHash(position, legalEnPassant(position)).toString(36)} `;
      if (!play(position, name)) return [`info string ${name} is not a legal move there.`];
    }
    this.position = position;
    return [];
  }

  private go(words: string[]): string[] {
    const { position, memory } = this;
    if (!position || !hasLegalMove(position)) return ['bestmove 0000'];
    const start = performance.now();
    const budget = {
      level: { ...LEVEL, depth: Math.min(LEVEL.depth, numberAfter(words, 'depth') ?? LEVEL.depth) },
      steps: numberAfter(words, 'nodes'),
      deadline: Math.min(Number.MAX_VALUE, start + timeFor(words, position)),
      now: () => (this.isStopped() ? Number.POSITIVE_INFINITY : performance.now()),
      random: Math.random,
    };
    memory.table.beginThink();
    const { move, score, depth, steps } = searchForMate(position, this.seen, budget, memory);
    const name = nameOf(position, move);
    const time = Math.round(performance.now() - start);
    return [
      `info depth ${depth} score ${scoreWords(score)} nodes ${steps} time ${time} pv ${name}`,
      `bestmove ${name}`,
    ];
  }
}
