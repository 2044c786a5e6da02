import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';
import type { Player } from './match.js';

export const STOCKFISH = ['/usr/games/stockfish', '/usr/bin/stockfish', '/opt/homebrew/bin/stockfish'].find(
  existsSync,
);

export class Stockfish {
  private readonly process = spawn(STOCKFISH ?? 'stockfish', [], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();

  /** `position` and `limit` are as in UCI. The score is for the side on turn. */
  async ask(position: string, limit: string): Promise<{ move: string; score: number }> {
    this.process.stdin.write(`position ${position}\ngo ${limit}\n`);
    let score = 0;
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
      const [, unit, amount] = /score (cp|mate) (-?\d+)/.exec(line.value) ?? [];
      if (unit) score = Number(amount) * (unit === 'mate' ? 10_000 : 1);
      const [word, move = ''] = line.value.split(' ');
      if (word === 'bestmove') return { move, score };
    }
    throw new Error('Stockfish stopped');
  }

  /** The best `count` lines of each position, one turn deep. Asking about many at once saves waiting for each. */
  async glanceAt(fens: string[], count: number): Promise<{ line: string[]; score: number }[][]> {
    const questions = fens.map((fen) => `position fen ${fen}\ngo depth 1\n`);
    this.process.stdin.write(`setoption name MultiPV value ${count}\n${questions.join('')}`);
    const answers = [[]];
    while (answers.length <= fens.length) {
      const { done, value } = await this.lines.next();
      if (done) throw new Error('Stockfish stopped');
      const [, score, line] = /score cp (-?\d+) .* pv (.*)/.exec(value) ?? [];
      if (line) answers.at(-1).push({ line: line.split(' '), score: Number(score) });
      if (value.startsWith('bestmove')) answers.push([]);
    }
    return answers.slice(0, -1);
  }

  /** Empties its tables, so that an answer does not depend on earlier questions. */
  forget(): void {
    this.process.stdin.write('ucinewgame\n');
  }

  playerAt(elo: number, moveTime: number): Player {
    this.process.stdin.write(
      `uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}\n`,
    );
    return async (_view, _random, log) => {
      const game = new Chess();
      const moves = log.map((action) => (action.type === 'move' ? game.move(action.move).lan : ''));
      return {
        type: 'move',
        move: (await this.ask(`startpos moves ${moves.join(' ')}`, `movetime ${moveTime}`)).move,
      };
    };
  }

  close(): void {
    this.process.stdin.end('quit\n');
  }
}
