import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import type { Mind } from '../games/computer-turn.js';
import type { Question } from './think-thread.js';

// A thread can only run built code, so the path goes by way of `dist` even when this file is run as source.
const THREAD = new URL('../../dist/jobs/think-thread.js', import.meta.url);

/** Runs the computer on threads of its own, so that thinking never delays an answer or a post. */
export class Thinkers implements Mind {
  private readonly idle: Worker[] = [];
  private readonly all = new Set<Worker>();

  choose(view: View, level: number): Promise<Action> {
    return this.ask({ view, level });
  }

  acceptsDraw(view: View): Promise<boolean> {
    return this.ask({ view, level: null });
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((thread) => thread.terminate()));
  }

  private async ask<Answer>(question: Question): Promise<Answer> {
    const thread = this.idle.pop() ?? new Worker(THREAD, { execArgv: [] });
    this.all.add(thread);
    thread.postMessage(question);
    try {
      const [answer] = await once(thread, 'message');
      this.idle.push(thread);
      return answer;
    } catch (error) {
      this.all.delete(thread);
      throw error;
    }
  }
}
