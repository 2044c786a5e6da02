import { availableParallelism } from 'node:os';
import { type Job, Worker } from 'bullmq';
import { REST } from 'discord.js';
import type { Redis } from 'ioredis';
import { type Club, HOUR, momentOf, UnreadableRecord } from '../games/club.js';
import { playComputer } from '../games/computer-turn.js';
import { handleDue } from '../games/due.js';
import type { Parcel } from '../messages/parcel.js';
import { type Debt, KEYS } from '../store/keys.js';
import { postpone } from '../store/owed.js';
import { type Access, pacedRest, restOptions } from './discord.js';
import { deliverParcel } from './parcels.js';
import { postOwed } from './posting.js';
import type { QueueName, Queues } from './queues.js';
import { sweep } from './sweep.js';
import { Thinkers } from './thinkers.js';

const SWEEP_EVERY = 2000;
/** A dead worker's jobs run again within about ten seconds, however often they have been cut off. */
const RECOVERY = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 1000, runRetryDelay: 1000 };

export interface Workshop {
  club: Club;
  queues: Queues;
  access: Access;
  /** A connection that waits for Redis instead of failing, as BullMQ's workers need. */
  connection: Redis;
  report(error: unknown, what: string): void;
  observe(queue: QueueName, seconds: number): void;
}

/** Starts a worker for each queue, and the sweep. Returns what stops them, after the jobs under way. */
export function startWorkers({
  club,
  queues,
  access,
  connection,
  report,
  observe,
}: Workshop): () => Promise<void> {
  const rest = pacedRest(club.store, access);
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
      prefix: club.store.fullKey(KEYS.jobs),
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
        const { now, wall } = await momentOf(club);
        await postpone(club.store, debt, id, (debt === 'due' ? now : wall) + HOUR);
      }),
    );

  const workers = [
    debtWorker('posts', 24, (id) => postOwed(club, rest, id)),
    debtWorker('due', 8, (entry) => handleDue(club, entry)),
    debtWorker('computer', Math.max(1, availableParallelism() - 1), (id) => playComputer(club, id, mind)),
    worker<Parcel>('pictures', 16, (parcel) => deliverParcel(club, webhooks, mind, parcel)),
    worker<Parcel>('chores', 2, (parcel) => deliverParcel(club, webhooks, mind, parcel)),
  ];
  const sweepNow = () => sweep(club, queues).catch((error) => report(error, 'The sweep failed'));
  const timer = setInterval(sweepNow, SWEEP_EVERY);
  void sweepNow();

  return async () => {
    clearInterval(timer);
    await Promise.all(workers.map((each) => each.close()));
    await mind.close();
  };
}
