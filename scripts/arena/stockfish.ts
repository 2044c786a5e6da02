import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';
import type { Player } from './match.js';

export const STOCKFISH = ['/usr/games/stockfish', '/usr/bin/stockfish', '/opt/homebrew/bin/stockfish'].find(
  existsSync,
);

export function stockfish(elo: number, moveTime: number): { player: Player; close(): void } {
  const engine = spawn(STOCKFISH ?? 'stockfish', [], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  engine.stdin.write(
    `uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}\n`,
  );
  const player: Player = async (_view, _random, log) => {
    const game = new Chess();
    const moves = log.map((action) => (action.type === 'move' ? game.move(action.move).lan : ''));
    engine.stdin.write(`position startpos moves ${moves.join(' ')}\ngo movetime ${moveTime}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const [word, move = ''] = line.value.split(' ');
      if (word === 'bestmove') return { type: 'move', move };
    }
    throw new Error('Stockfish stopped');
  };
  return { player, close: () => engine.stdin.end('quit\n') };
}
