import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { Chess } from 'chess.js';
import type { Player } from './match.js';

/** The setting STOCKFISH names another, such as one built for this processor, which labels faster. */
export const STOCKFISH =
  process.env.STOCKFISH ??
  ['/usr/games/stockfish', '/usr/bin/stockfish', '/opt/homebrew/bin/stockfish'].find(existsSync);

export interface ScoredLine {
  moves: string[];
  /** For the side on turn. */
  score: number;
}

interface Answer {
  move: string;
  score: number;
  /** Best first: as many as the option MultiPV asks for. */
  lines: ScoredLine[];
}

const INFO = / multipv (\d+) score (cp|mate) (-?\d+) .* pv (.+)/;

export class Stockfish {
  private readonly process = spawn(STOCKFISH ?? 'stockfish', [], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly waiting: ((answer: Answer) => void)[] = [];

  constructor() {
    const stop = (cause: string) => {
      console.error(`Stockfish stopped (${cause}). To install it on Debian: apt install stockfish.`);
      process.exit(1);
    };
    this.process.on('error', ({ message }) => stop(message));
    this.process.on('close', (code) => this.waiting.length > 0 && stop(`exit code ${code}`));
    let lines: ScoredLine[] = [];
    createInterface({ input: this.process.stdout }).on('line', (text) => {
      const info = INFO.exec(text);
      if (info) {
        const score = Number(info[3]) * (info[2] === 'mate' ? 10_000 : 1);
        lines[Number(info[1]) - 1] = { moves: info[4].split(' '), score };
      } else if (text.startsWith('bestmove')) {
        this.waiting.shift()?.({ move: text.split(' ')[1], score: lines[0]?.score ?? 0, lines });
        lines = [];
      }
    });
  }

  set(option: string, value: number | boolean): void {
    this.process.stdin.write(`setoption name ${option} value ${value}\n`);
  }

  /** `position` and `limit` are as in UCI. Questions may overlap, and are answered in order. */
  ask(position: string, limit: string): Promise<Answer> {
    const { stdin } = this.process;
    // One write for many questions.
    if (!stdin.writableCorked) {
      stdin.cork();
      setImmediate(() => stdin.uncork());
    }
    stdin.write(`position ${position}\ngo ${limit}\n`);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Empties its tables, so that an answer does not depend on earlier questions. */
  forget(): void {
    this.process.stdin.write('ucinewgame\n');
  }

  /** `time` is in milliseconds of its processor time where the system tells that, so a busy machine takes none of it. */
  playerAt(elo: number, time: number): Player {
    this.set('UCI_LimitStrength', true);
    this.set('UCI_Elo', elo);
    const ready = this.ask('startpos', 'depth 1');
    return async (_view, _random, log) => {
      await ready;
      const game = new Chess();
      const moves = log.map((action) => (action.type === 'move' ? game.move(action.move).lan : ''));
      const start = this.processorTime();
      const answer = this.ask(
        `startpos moves ${moves.join(' ')}`,
        start === null ? `movetime ${time}` : 'infinite',
      );
      if (start !== null) {
        while (this.processorTime() - start < time) await setTimeout(5);
        this.process.stdin.write('stop\n');
      }
      return { type: 'move', move: (await answer).move };
    };
  }

  private processorTime(): number | null {
    const file = `/proc/${this.process.pid}/stat`;
    if (!existsSync(file)) return null;
    const [user, system] = readFileSync(file, 'utf8').split(' ').slice(13, 15).map(Number);
    return 10 * (user + system);
  }

  close(): void {
    this.process.stdin.end('quit\n');
  }
}
