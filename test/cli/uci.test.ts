import { afterAll, expect, test } from 'vitest';
import { cleanUp, run } from '../support/cli.js';

afterAll(cleanUp);

test('knook uci plays both variants, says what it refuses, and answers every go', async () => {
  const commands = [
    'uci',
    'position startpos moves e2e4 e7e5 f1c4 b8c6 d1h5 g8f6',
    'go movetime 50',
    'position fen 7k/P7/6K1/8/8/8/8/8 w - - 0 1',
    'go wtime 1000 btime 1000',
    'position startpos moves e2e5',
    'go',
    'setoption name UCI_Variant value chess2',
    'setoption name UCI_Variant value chessplus',
    'position fen 6k1/5ppp/8/8/8/8/P7/R4K2 w - - 0 1 moves R&a2 Kh8',
    'go depth 2',
    'position startpos',
    'go infinite',
    'stop',
  ];
  const { stdout, code } = await run(['uci'], { input: `${commands.join('\n')}\n` });
  const lines = stdout.trim().split('\n');
  expect(code).toBe(0);
  expect(lines).toContain('uciok');
  expect(stdout).toContain('score mate 1 ');
  expect(lines.filter((line) => /^(bestmove|info string)/.test(line))).toEqual([
    'bestmove h5f7',
    'bestmove a7a8q',
    'info string e2e5 is not a legal move there.',
    'bestmove 0000',
    expect.stringContaining('The only option is UCI_Variant'),
    'bestmove RPa8=Q#',
    expect.stringMatching(/^bestmove [A-Za-h&]/),
  ]);
});
