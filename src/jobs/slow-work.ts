import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../games/refusal.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { troubleWords } from '../messages/trouble.js';
import { FairQueue, LEASE, type Lease } from '../store/processes/fair-queue.js';
import type { Store } from '../store/store.js';
import { inLanguage } from '../words/language.js';
import { deliver, type Webhooks } from './discord/replies.js';
import type { Done, Outcome, SlowTask, Unfinished } from './slow-tasks.js';

/** How often a worker with a free thread looks for tasks that other workers have added or dropped. */
const LOOK_EVERY = 100;
const REST_AFTER_FAULT = 1000;
const DELIVERY_TRIES = 3;

/** `shown` is the progress that they were last sent. */
type Waiting = QueuedReply & { shown?: string };

export interface SlowWorkParts {
  store: Store;
  webhooks: Webhooks;
  /** How many tasks this process works on at once. */
  slots: number;
  perform(task: SlowTask): Promise<Outcome>;
  report(error: unknown, what: string): void;
}

/** Takes tasks from the fair queue as its slots come free, and answers everyone who asked for each. */
export class SlowWork {
  private readonly queue: FairQueue<Waiting>;
  private readonly underWay = new Set<Promise<void>>();
  private readonly taking: Promise<void>;
  private busy = 0;
  private isClosing = false;
  private nudge = () => {};

  constructor(private readonly parts: SlowWorkParts) {
    this.queue = new FairQueue(parts.store);
    this.taking = this.keepTaking();
  }

  /** Looks for a task at once. */
  wake(): void {
    this.nudge();
  }

  /** Takes no more, and waits for the tasks under way. */
  async close(): Promise<void> {
    this.isClosing = true;
    this.nudge();
    await this.taking;
    await Promise.all(this.underWay);
  }

  private async keepTaking(): Promise<void> {
    while (!this.isClosing) {
      let timer: NodeJS.Timeout | undefined;
      const nudged = new Promise<void>((resolve) => {
        this.nudge = resolve;
        timer = setTimeout(resolve, LOOK_EVERY);
      });
      try {
        const lease = this.busy < this.parts.slots && (await this.queue.take());
        if (lease) this.start(lease);
        else await nudged;
      } catch (error) {
        this.parts.report(error, 'Slow work could not be taken');
        await sleep(REST_AFTER_FAULT);
      }
      clearTimeout(timer);
    }
  }

  /** If Redis fails on the way, the lease runs out and the task is taken again. */
  private start(lease: Lease): void {
    const report = (error: unknown) => this.parts.report(error, 'Slow work was cut off');
    const renewal = setInterval(() => this.queue.renew(lease).catch(report), LEASE / 4).unref();
    const work = this.workOn(lease)
      .then((outcome) => ('next' in outcome ? this.pause(lease, outcome) : this.finish(lease, outcome)))
      .catch(report)
      .finally(() => {
        clearInterval(renewal);
        this.underWay.delete(work);
      });
    this.underWay.add(work);
  }

  /** The slot is free again before anyone is answered, so a slow upload holds nobody up. */
  private async workOn(lease: Lease): Promise<Outcome> {
    const { perform, report } = this.parts;
    this.busy++;
    try {
      return await perform(JSON.parse(lease.data));
    } catch (error) {
      if (!(error instanceof Refusal)) report(error, 'Slow work failed');
      return { answer: () => ({ content: troubleWords(error) }) };
    } finally {
      await this.queue.sendToBack(lease.owner).catch((error) => report(error, 'A turn was not counted'));
      this.busy--;
      this.nudge();
    }
  }

  /** The work goes on for an asker whose token has expired, but no more is sent to it: Discord counts such requests. */
  private async pause(lease: Lease, { next, progress }: Unfinished): Promise<void> {
    const show = async (asker: Waiting) => {
      const message = inLanguage(asker.language, progress);
      if (asker.shown === message.content) return;
      const messageId = await this.tell(asker, { answer: () => message });
      if (messageId === null) await this.queue.dropAsker(lease, asker);
      if (!messageId) return;
      const home = asker.via === 'follow-up' && { via: 'edit' as const, messageId };
      await this.queue.updateAsker(lease, { ...asker, ...home, shown: message.content });
    };
    await Promise.all((await this.queue.askers(lease)).map(show));
    await this.queue.resume(lease, JSON.stringify(next));
    this.nudge();
  }

  private async finish(lease: Lease, done: Done): Promise<void> {
    let askers = await this.queue.finish(lease, []);
    while (askers.length > 0) {
      // A follow-up cannot be sent twice unseen, so whoever takes over from a dead worker must not find it owed.
      for (const asker of askers) if (asker.via === 'follow-up') await this.queue.dropAsker(lease, asker);
      await Promise.all(askers.map((asker) => this.tell(asker, done)));
      askers = await this.queue.finish(lease, askers);
    }
    this.nudge();
  }

  /** Gives the id of the message, null if nobody waits for it, or nothing if Discord would not take it. */
  private async tell(asker: QueuedReply, { answer, files }: Done): Promise<string | null | undefined> {
    const { webhooks, report } = this.parts;
    const reply = {
      ...asker,
      message:
        inLanguage(asker.language, () => answer?.(asker.message, asker.owner?.userId)) ?? asker.message,
    };
    const uploads = files && inLanguage(asker.language, files);
    for (let tries = 1; ; tries++) {
      try {
        return await deliver(webhooks, reply, report, uploads);
      } catch (error) {
        report(error, 'A private answer was not delivered');
        if (tries === DELIVERY_TRIES) return undefined;
        await sleep(400 * tries);
      }
    }
  }
}
