import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { linkIn, Visitor } from '../../test/support/web.js';
import type { Table } from './gestures.js';

const TRIES = 60;
const LOST_SHARE = 0.2;

/** Someone who plays on the touch board, by way of any of these ports, and whose answers get lost. */
export class PagePlayer {
  private visitor: Visitor | undefined;
  /** Answers that were untrue: an action told twice as new, or refused after it was applied. */
  misled = 0;
  played = 0;

  constructor(
    private readonly table: Table,
    private readonly person,
  ) {}

  private async signIn(threadId: string): Promise<Visitor> {
    const { discord } = this.table;
    const board = await discord.answerTo(this.person.begin(threadId, { command: 'board' }), 3000);
    const [link, token] = linkIn(board).split('#');
    const visitor = new Visitor(link, this.anyPort());
    if ((await visitor.post('sign-in', { token })).status !== 200) throw new Error('Not signed in');
    return visitor;
  }

  private anyPort(): number {
    const { webPorts, random } = this.table;
    return webPorts[Math.floor(random() * webPorts.length)];
  }

  /** Sends an action until there is an answer, as the page does. Returns whether Knook said that it was applied. */
  async act(threadId: string, version: number, action: object): Promise<boolean> {
    const { random, tally } = this.table;
    this.visitor ??= await this.signIn(threadId);
    const body = { id: randomUUID(), version, action };
    let wasApplied = false;
    for (let tries = 0; tries < TRIES; tries++) {
      this.visitor.port = this.anyPort();
      const answer = await this.visitor.post('act', body).catch(() => null);
      if (!answer || answer.status === 503) {
        await sleep(500);
        continue;
      }
      // No fault may end a session.
      if (answer.status === 401 || (wasApplied && !answer.body.repeated)) this.misled++;
      wasApplied ||= answer.status === 200;
      if (random() > LOST_SHARE) break;
      tally('lost answer to the touch board');
    }
    if (wasApplied) this.played++;
    return wasApplied;
  }
}
