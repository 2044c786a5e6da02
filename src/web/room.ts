import type { ServerResponse } from 'node:http';
import { settingsOf } from '../games/people/people.js';
import { signedInAs } from '../games/people/sign-ins.js';
import type { Summary } from '../games/play/look.js';
import { type Showing, showingOf } from '../games/play/watching.js';
import { currentLanguage, inLanguage } from '../words/language.js';
import { LIMITS } from './limits.js';
import type { StreamEvents } from './protocol.js';
import { refusalOf, signedOut, WebRefusal } from './refusals.js';
import type { Site } from './site.js';
import { gistOf, nextGame, stateOf } from './state.js';

const BEAT = 20_000;
/** Reading afresh finds a session that has expired, and any change whose announcement was lost. */
const BEATS_TO_REFRESH = 3;
const RETRY = 1000;

const eventText = <Name extends keyof StreamEvents>(name: Name, data: StreamEvents[Name]): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** What a page has been sent. */
interface Sent {
  cursor: string;
  version?: number;
  gist?: string;
}

/** One open page. `session` is empty for a stranger. */
export class Stream {
  /** The last `next` event that it was sent, and whether that is still known to hold. */
  next = { text: '', isCurrent: false };
  /** Its reader's. What makes it speak later may be another reader's request, or none. */
  readonly language = currentLanguage();

  constructor(
    private readonly response: ServerResponse,
    readonly session: string,
    public sent: Sent,
  ) {}

  write(text: string | Buffer): void {
    if (this.response.writableLength > LIMITS.unreadBytes) this.response.destroy();
    else if (!this.response.writableEnded) this.response.write(text);
  }

  end(why: WebRefusal): void {
    this.write(inLanguage(this.language, () => eventText('end', why.body)));
    this.response.end();
    // A reader that has stopped would keep the connection for ever.
    if (this.response.writableLength > 0) setTimeout(() => this.response.destroy(), RETRY).unref();
  }
}

/** The pages that have one game open in this process. The game is read once for them all. */
export class Room {
  readonly streams = new Set<Stream>();
  private readonly timer: NodeJS.Timeout;
  private beats = 0;
  private isReading = false;
  private isStale = false;

  constructor(
    private readonly site: Site,
    private readonly gameId: string,
    readonly guildId: string,
  ) {
    this.timer = setInterval(() => this.beat(), BEAT);
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** Sends each page what it lacks. Calls that come during a reading make one more. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isReading) return;
    this.isReading = true;
    while (this.isStale && this.streams.size > 0) {
      this.isStale = false;
      await this.update([...this.streams]).catch((error) => this.recover(error));
    }
    this.isReading = false;
  }

  /** The same, when their owners' other games may have changed too. */
  refreshNext(streams: Iterable<Stream> = this.streams): void {
    for (const stream of streams) stream.next.isCurrent = false;
    void this.refresh();
  }

  private beat(): void {
    for (const stream of this.streams) stream.write(eventText('beat', {}));
    if (++this.beats % BEATS_TO_REFRESH === 0) this.refreshNext();
  }

  private async recover(error: unknown): Promise<void> {
    const refusal = refusalOf(error, this.site.report);
    if (refusal.status !== 503) for (const stream of this.streams) stream.end(refusal);
    else {
      this.isStale = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY).unref());
    }
  }

  private async update(streams: Stream[]): Promise<void> {
    const showing = await showingOf(this.site.backend, this.gameId, (version) =>
      streams.some(({ sent }) => sent.version !== version),
    );
    const alike = new Map<string, Stream[]>();
    for (const stream of streams) {
      const key = `${stream.session} ${stream.language} ${stream.sent.cursor}`;
      if (!alike.get(key)?.push(stream)) alike.set(key, [stream]);
    }
    // All must have settled before the next reading, or an older state could follow a newer one.
    const results = await Promise.allSettled(
      [...alike.values()].map((group) =>
        inLanguage(group[0]?.language, () => this.tell(group, showing)).catch((error) => {
          if (!(error instanceof WebRefusal)) throw error;
          for (const stream of group) stream.end(error);
        }),
      ),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  /** The viewer is checked after the game is read, so nothing is sent that happened once they had lost the right. */
  private async tell(group: Stream[], showing: Showing): Promise<void> {
    const [{ session, sent: before }] = group as [Stream];
    const userId = await signedInAs(this.site.backend, session);
    if (session && !userId) throw signedOut();
    const look = showing.lookOf(userId, await settingsOf(this.site.backend, userId));
    await this.site.gate.letWatch(look.game, userId);
    const state = stateOf(this.site, look, userId, showing.deeds, before.cursor);
    const sent = { cursor: state.cursor, version: state.version, gist: gistOf(state, look) };
    const text = Buffer.from(`id: ${state.cursor}\n${eventText('state', state)}`);
    for (const stream of group) {
      if (stream.sent.gist !== sent.gist) stream.write(text);
      stream.sent = sent;
    }
    if (userId && group.some(({ next }) => !next.isCurrent)) await this.tellNext(group, look.game, userId);
  }

  private async tellNext(group: Stream[], game: Summary, userId: string): Promise<void> {
    for (const { next } of group) next.isCurrent = true;
    const text = eventText('next', { next: await nextGame(this.site, game, userId) });
    for (const stream of group) {
      if (stream.next.text !== text) stream.write(text);
      stream.next.text = text;
    }
  }
}
