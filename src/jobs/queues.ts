import { createHash } from 'node:crypto';
import { Queue } from 'bullmq';
import { Refusal } from '../games/refusal.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { type Debt, KEYS } from '../store/keys.js';
import { FairQueue, type Owner } from '../store/processes/fair-queue.js';
import type { Store } from '../store/store.js';
import type { SlowTask } from './slow-tasks.js';

/** Private answers have a queue of their own, so that posts do not hold up a picture. */
export type QueueName = 'posts' | 'due' | 'pictures';

const NOBODY = { guildId: '', userId: '' };

// A job's data can hold a hand and a token, so none is kept. What fails for good is still owed, and the sweep retries it.
const JOB_OPTIONS = {
  removeOnComplete: true,
  removeOnFail: true,
  attempts: 3,
  backoff: { type: 'exponential', delay: 400 },
};

/** Where work is handed in: slow work to the fair queue, and the rest to BullMQ. */
export class Queues {
  /** Lets a worker in this process begin slow work before its next look. */
  onSlowWork = () => {};
  private readonly queues = new Map<QueueName, Queue>();

  constructor(private readonly store: Store) {}

  /** One job runs for an id at a time, and one more if it was asked for meanwhile. */
  async wake(debt: Debt, id: string): Promise<void> {
    if (debt === 'computer') return this.lineUpComputer(id);
    await this.named(debt).add(debt, { id }, { deduplication: { id, keepLastIfActive: true } });
  }

  async queueReply(reply: QueuedReply): Promise<void> {
    const { chore, owner = NOBODY, ...asker } = reply;
    await (chore
      ? this.lineUp(chore, owner, { ...asker, owner })
      : this.named('pictures').add('reply', reply));
  }

  async lineUp(task: SlowTask, owner: Owner, asker?: QueuedReply): Promise<void> {
    const data = JSON.stringify(task);
    const id = createHash('sha256').update(data).digest('base64url');
    if (!(await new FairQueue(this.store).add(id, data, owner, asker))) throw new Refusal('reply-too-many');
    this.onSlowWork();
  }

  async close(): Promise<void> {
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
  }

  /** The task itself settles the debt of a game that is gone or unreadable. */
  private async lineUpComputer(gameId: string): Promise<void> {
    const game = await this.store.getIfSound('game', gameId);
    const owner = game && {
      guildId: game.guildId,
      userId: game.seats.white.userId ?? game.seats.black.userId ?? '',
    };
    await this.lineUp({ kind: 'computer', gameId }, owner ?? NOBODY);
  }

  private named(name: QueueName): Queue {
    const known = this.queues.get(name);
    if (known) return known;
    // With these two checks skipped, a queue first used while Redis is down still works once it is back.
    const settings = {
      skipWaitingForReady: true,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
    };
    const queue = new Queue(name, {
      connection: this.store.redis,
      prefix: this.store.fullKey(KEYS.jobs),
      defaultJobOptions: JOB_OPTIONS,
      ...settings,
    });
    // The connection's own listener reports these.
    queue.on('error', () => {});
    this.queues.set(name, queue);
    return queue;
  }
}
