import type { NextGame, Refused, State } from '../../protocol.js';
import { pauseAfter } from './pause.js';
import { addressOf, isPassing, request } from './requests.js';

/** Two beats have been missed. */
const SILENCE = 45_000;
const FIRST_STATE = 8000;
const HIDDEN_POLL = 60_000;

export interface Listener {
  cursor(): string | undefined;
  state(state: State): void;
  next(next: NextGame | null): void;
  lost(why: Refused): void;
  gone(refused: Refused): void;
}

/** Keeps the game's state coming, from one source at a time so that states arrive in order. */
export class Feed {
  private stream: EventSource | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private round = 0;
  private failures = 0;

  constructor(private readonly listener: Listener) {}

  /** Starts afresh, with the present state. A hidden tab only polls: a browser allows a site few connections. */
  open(): void {
    this.close();
    if (document.hidden) return void this.poll();
    const stream = new EventSource(addressOf('events', this.query));
    this.stream = stream;
    this.expectWithin(FIRST_STATE);
    stream.addEventListener('state', ({ data }) => {
      this.failures = 0;
      this.expectWithin(SILENCE);
      this.listener.state(JSON.parse(data));
    });
    stream.addEventListener('next', ({ data }) => this.listener.next(JSON.parse(data).next));
    stream.addEventListener('beat', () => this.expectWithin(SILENCE));
    for (const ending of ['end', 'error']) stream.addEventListener(ending, () => this.poll());
  }

  private get query(): Record<string, string> {
    const have = this.listener.cursor();
    return have ? { have } : {};
  }

  private close(): void {
    this.round++;
    this.stream?.close();
    clearTimeout(this.timer);
  }

  private expectWithin(time: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.poll(), time);
  }

  /** Stands in for the stream, or learns why there is none. */
  async poll(): Promise<void> {
    this.close();
    const { round } = this;
    const answer = await request('GET state', this.query);
    if (round !== this.round) return;
    if (answer.ok) this.listener.state(answer.value);
    else if (isPassing(answer.reason)) this.listener.lost(answer.reason);
    else return this.listener.gone(answer.reason);
    if (document.hidden) return this.expectWithin(HIDDEN_POLL);
    if (answer.ok && answer.value.signedIn)
      void request('GET next', {}).then((found) => found.ok && this.listener.next(found.value.next));
    void pauseAfter(this.failures++).then(() => round === this.round && this.open());
  }
}
