import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { until } from './discord.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const running = new Set();
const folders = [];

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'knook-test-')));
  return folders.at(-1);
}

/** Ends every process started here, and deletes the folders. */
export async function cleanUp() {
  await Promise.all([...running].map((each) => each.end('SIGTERM')));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
process.on('exit', () => {
  for (const { child } of running) child.kill('SIGKILL');
});

/** The built `knook`, as a process that sees none of this machine's own settings. `via` is a command that runs it. */
export class Process {
  stdout = '';
  stderr = '';
  code = undefined;

  constructor(args, { env = {}, cwd = newFolder(), nodeArgs = [], input = undefined, via = [] } = {}) {
    const [program, ...words] = [...via, process.execPath, ...nodeArgs, MAIN, ...args];
    this.child = spawn(program, words, {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
    this.child.stdin?.on('error', () => {}).end(input);
    running.add(this);
    for (const stream of ['stdout', 'stderr'])
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    this.ended = once(this.child, 'close').then(([code]) => {
      running.delete(this);
      this.code = code;
      return this;
    });
  }

  async says(pattern) {
    await until(() => pattern.test(this.stdout) || this.code !== undefined, `knook to say ${pattern}`);
    if (!pattern.test(this.stdout)) throw new Error(`knook ended: ${this.stderr}`);
    return this;
  }

  /** Waits until a bot, a worker or a sandbox is at work. */
  ready() {
    return this.says(/Connected as|worker is running|sandbox is at/);
  }

  end(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }
}

export const run = (args, options = undefined) => new Process(args, options).ended;
