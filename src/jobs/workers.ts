import { availableParallelism } from 'node:os';
import { type Job, Worker } from 'bullmq';
import { REST } from 'discord.js';
import type { Redis } from 'ioredis';
import { type Backend, momentOf } from '../games/backend.js';
import { playComputer } from '../games/computer-turn.js';
import { UnreadableRecord } from '../games/refusal.js';
import { HOUR } from '../games/time.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { type Debt, KEYS } from '../store/keys.js';
import { postpone } from '../store/owed.js';
import { type Access, pacedRest, restOptions } from './discord.js';
import { handleDue } from './due.js';
import { postOwed } from './posting.js';
import type { QueueName, Queues } from './queues.js';
import { deliverReply } from './replies.js';
import { sweep } from './sweep.js';
import { Thinkers } from './thinkers.js';

const SWEEP_EVERY = 2000;
/** A dead worker's jobs run again within about ten seconds, however often they have been cut off. */
const RECOVERY = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 1000, runRetryDelay: 1000 };

export interface WorkerParts {
  backend: Backend;
  queues: Queues;
  access: Access;
  /** A connection that waits for Redis instead of failing, as BullMQ's workers need. */
  connection: Redis;
  report(error: unknown, what: string): void;
  observe(queue: QueueName, seconds: number): void;
}

/** Starts a worker for each queue, and the sweep. Returns what stops them, after the jobs under way. */
export function startWorkers({
  backend,
  queues,
  access,
  connection,
  report,
  observe,
}: WorkerParts): () => Promise<void> {
  const rest = pacedRest(backend.store, access);
  const webhooks = new REST(restOptions(access));
  const mind = new Thinkers();

  function worker<Data>(
    name: QueueName,
    concurrency: number,
    work: (data: Data) => Promise<void>,
  ): Worker<Data> {
    const process = async ({ data }: Job<Data>) => {
      const started = performance.now();
      await work(data);
      observe(name, (performance.now() - started) / 1000);
    };
    return new Worker<Data>(name, process, {
      connection,
      prefix: backend.store.fullKey(KEYS.jobs),
      concurrency,
      ...RECOVERY,
    })
      .on('failed', (_, error) => report(error, `A job in ${name} failed`))
      .on('error', (error) => report(error, 'A worker lost touch with Redis'));
  }

  /** An unreadable record is kept and tried again each hour, in case someone has repaired it. */
  const debtWorker = (debt: Debt, concurrency: number, work: (id: string) => Promise<void>) =>
    worker<{ id: string }>(debt, concurrency, ({ id }) =>
      work(id).catch(async (error) => {
        if (!(error instanceof UnreadableRecord)) throw error;
        report(error, 'A record is unreadable');
        const { now, wall } = await momentOf(backend);
        await postpone(backend.store, debt, id, (debt === 'due' ? now : wall) + HOUR);
      }),
    );

  const workers = [
    debtWorker('posts', 24, (id) => postOwed(backend, rest, id)),
    debtWorker('due', 8, (entry) => handleDue(backend, entry)),
    debtWorker('computer', Math.max(1, availableParallelism() - 1), (id) => playComputer(backend, id, mind)),
    worker<QueuedReply>('pictures', 16, (reply) => deliverReply(backend, webhooks, mind, reply)),
    worker<QueuedReply>('chores', 2, (reply) => deliverReply(backend, webhooks, mind, reply)),
  ];
  const sweepNow = () => sweep(backend, queues).catch((error) => report(error, 'The sweep failed'));
  const timer = setInterval(sweepNow, SWEEP_EVERY);
  void sweepNow();

  return async () => {
    clearInterval(timer);
    await Promise.all(workers.map((each) => each.close()));
    await mind.close();
  };
}
