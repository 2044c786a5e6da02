import { Piscina } from 'piscina';
import type * as tasks from './pool-tasks.js';

type Tasks = typeof tasks;

// A thread can only run built code, so the path goes by way of `dist` even when this file is run as source.
const TASKS = new URL('../../dist/jobs/pool-tasks.js', import.meta.url);

/** Threads for whatever keeps a processor busy, so that it never delays an answer or a post. */
export class Pool {
  private readonly threads: Piscina;

  constructor(readonly size: number) {
    this.threads = new Piscina({
      filename: TASKS.href,
      minThreads: 0,
      maxThreads: size,
      // A thread remembers positions and sprites.
      idleTimeout: Number.POSITIVE_INFINITY,
      execArgv: [],
      recordTiming: false,
    });
    // A thread that fails between tasks is replaced by the next one.
    this.threads.on('error', () => {});
  }

  /** After `timeLimit` milliseconds the thread is ended, wherever it has got to. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    timeLimit: number,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const signal = AbortSignal.timeout(timeLimit);
    return this.threads.run(input, { name, signal }).catch((error) => {
      throw signal.aborted ? new Error(`The task "${name}" was stopped after ${timeLimit} ms`) : error;
    });
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
