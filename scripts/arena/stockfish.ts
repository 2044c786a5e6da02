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

  constructor() {
    this.process.on('error', ({ message }) => {
      console.error(`Stockfish did not start (${message}). Install it: on Debian, apt install stockfish.`);
      process.exit(1);
    });
  }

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
