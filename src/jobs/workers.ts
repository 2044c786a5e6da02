import { availableParallelism } from 'node:os';
import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { type Backend, momentOf } from '../games/backend.js';
import { bulletinIdIn } from '../games/posts/bulletins.js';
import { UnreadableRecord } from '../games/refusal.js';
import { HOUR } from '../games/time.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { type Debt, KEYS } from '../store/keys.js';
import { postpone } from '../store/owed.js';
import { type Access, pacedRest, replyRest } from './discord/discord.js';
import { PieceEmojis } from './discord/emojis.js';
import { deliverLinked } from './discord/replies.js';
import { handleDue } from './due.js';
import { startWalk } from './play/walk.js';
import { Pool } from './pool.js';
import { postBulletin } from './posts/bulletins.js';
import { postOwed } from './posts/posting.js';
import type { QueueName, Queues } from './queues.js';
import { perform } from './slow-tasks.js';
import { SlowWork } from './slow-work.js';
import { sweep } from './sweep.js';

const SWEEP_EVERY = 2000;
/** A dead worker's jobs run again within about ten seconds, however often they have been cut off. */
const RECOVERY = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 1000, runRetryDelay: 1000 };

/** What `knook_job_seconds` tells apart. */
type JobKind = QueueName | 'computer' | 'chores';

export interface WorkerParts {
  backend: Backend;
  queues: Queues;
  access: Access;
  /** A connection that waits for Redis instead of failing, as BullMQ's workers need. */
  connection: Redis;
  report(error: unknown, what: string): void;
  observe(kind: JobKind, seconds: number): void;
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
  const rest = pacedRest(backend, access);
  const webhooks = { rest: replyRest(access), emojis: new PieceEmojis(rest, backend.wallTime) };
  const pool = new Pool(Math.max(1, availableParallelism() - 1));

  async function timed<T>(name: JobKind, work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work();
    observe(name, (performance.now() - started) / 1000);
    return result;
  }

  /** An unreadable record is kept and tried again each hour, in case someone has repaired it. */
  const putOffUnreadable = (debt: Debt, id: string) => async (error: unknown) => {
    if (!(error instanceof UnreadableRecord)) throw error;
    report(error, 'A record is unreadable');
    const { now, wall } = await momentOf(backend);
    await postpone(backend.store, debt, id, (debt === 'due' ? now : wall) + HOUR);
  };

  const slowWork = new SlowWork({
    store: backend.store,
    webhooks,
    slots: pool.size,
    perform: (task) =>
      task.kind === 'computer'
        ? timed('computer', () => perform({ backend, pool }, task)).catch((error) =>
            putOffUnreadable('computer', task.gameId)(error).then(() => ({})),
          )
        : timed('chores', () => perform({ backend, pool }, task)),
    report,
  });
  queues.onSlowWork = () => slowWork.wake();

  function postTo(destination: string): Promise<void> {
    const bulletinId = bulletinIdIn(destination);
    return bulletinId
      ? postBulletin(backend, rest, bulletinId, report)
      : postOwed(backend, rest, destination, report);
  }

  function worker<Data>(
    name: QueueName,
    concurrency: number,
    work: (job: Job<Data>) => Promise<unknown>,
  ): Worker<Data> {
    return new Worker<Data>(name, async (job: Job<Data>) => void (await work(job)), {
      connection,
      prefix: backend.store.fullKey(KEYS.jobs),
      concurrency,
      ...RECOVERY,
    })
      .on('failed', (_, error) => report(error, `A job in ${name} failed`))
      .on('error', (error) => report(error, 'A worker lost touch with Redis'));
  }

  const debtWorker = (debt: 'posts' | 'due', concurrency: number, work: (id: string) => Promise<void>) =>
    worker<{ id: string }>(debt, concurrency, ({ data: { id } }) =>
      timed(debt, () => work(id)).catch(putOffUnreadable(debt, id)),
    );

  const workers = [
    debtWorker('posts', 24, postTo),
    debtWorker('due', 8, (entry) => handleDue(backend, entry)),
    worker<QueuedReply>('pictures', 16, async ({ data: reply, attemptsStarted }) => {
      // An earlier try may have posted a follow-up, and there is no way to find out.
      if (reply.via !== 'follow-up' || attemptsStarted <= 1)
        await timed('pictures', () => deliverLinked(backend, webhooks, reply, report));
    }),
  ];
  const sweepNow = () => sweep(backend, queues).catch((error) => report(error, 'The sweep failed'));
  const timer = setInterval(sweepNow, SWEEP_EVERY);
  void sweepNow();
  const stopWalk = startWalk(backend, report);

  return async () => {
    clearInterval(timer);
    webhooks.emojis.close();
    await Promise.all([stopWalk(), ...[...workers, slowWork].map((each) => each.close())]);
    await pool.close();
  };
}
