import { Queue } from 'bullmq';
import type { QueuedReply } from '../messages/queued-reply.js';
import { type Debt, KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';

/** Private answers have queues of their own, so that neither posts nor slow chores hold up a picture. */
export type QueueName = Debt | 'pictures' | 'chores';

// A job's data can hold a hand and a token, so none is kept. What fails for good is still owed, and the sweep retries it.
const JOB_OPTIONS = {
  removeOnComplete: true,
  removeOnFail: true,
  attempts: 3,
  backoff: { type: 'exponential', delay: 400 },
};

export class Queues {
  private readonly queues = new Map<QueueName, Queue>();

  constructor(private readonly store: Store) {}

  /** One job runs for an id at a time, and one more if it was asked for meanwhile. */
  async wake(debt: Debt, id: string): Promise<void> {
    await this.named(debt).add(debt, { id }, { deduplication: { id, keepLastIfActive: true } });
  }

  async queueReply(reply: QueuedReply): Promise<void> {
    await this.named(reply.chore ? 'chores' : 'pictures').add('reply', reply);
  }

  async close(): Promise<void> {
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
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
