import { setTimeout as sleep } from 'node:timers/promises';
import { type REST, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import { MINUTE } from '../../games/time.js';
import { emojiName, emojisIn, FIGURES, type Figure, sentRows } from '../../messages/emojis.js';
import type { Message } from '../../messages/message.js';
import { emojiPng } from '../../render/emoji.js';
import { codeOf, setbackOf } from './discord.js';

const INVALID_FORM = 50_035;
/** How long a panel waits for its emojis, before it goes with letters. */
const PATIENCE = 1500;
const CHECK_AGAIN = 10 * MINUTE;

/** The pieces' pictures, as emojis that the application uploads for itself. Nothing depends on having them. */
export class PieceEmojis {
  private readonly ids = new Map<string, string>();
  private nextCheck = 0;
  /** Settles when the panel that began the last check has its emojis, or has waited enough. */
  private ready: Promise<unknown> = Promise.resolve();
  private wasRefused = false;
  private isClosed = false;

  constructor(
    private readonly rest: REST,
    private readonly wallTime: () => number,
  ) {}

  /** Sends a message with the emojis that there are, and again with letters if Discord refuses that. */
  async sendWith<T>(
    applicationId: string,
    message: Message,
    send: (message: Message) => Promise<T>,
  ): Promise<T> {
    const wanted = emojisIn(message);
    if (wanted.length === 0) return send(message);
    if (!this.hasAll(wanted) && this.wallTime() >= this.nextCheck) this.check(applicationId, wanted);
    await this.ready;
    if (!wanted.some((name) => this.ids.has(name))) return send(message);
    try {
      const sent = await send({ ...message, rows: sentRows(message.rows ?? [], this.ids) });
      this.wasRefused = false;
      return sent;
    } catch (error) {
      if (codeOf(error) !== INVALID_FORM) throw error;
      const sent = await send(message);
      // Someone may have deleted one. The next panel looks, unless looking has just failed to help.
      this.ids.clear();
      this.nextCheck = this.wasRefused ? this.wallTime() + CHECK_AGAIN : 0;
      this.wasRefused = true;
      return sent;
    }
  }

  close(): void {
    this.isClosed = true;
  }

  private hasAll(names: string[]): boolean {
    return names.every((name) => this.ids.has(name));
  }

  private check(applicationId: string, wanted: string[]): void {
    this.nextCheck = this.wallTime() + CHECK_AGAIN;
    const route = Routes.applicationEmojis(applicationId);
    const first = FIGURES.filter((figure) => wanted.includes(emojiName(figure)));
    const served = this.list(route).then(() => this.upload(route, first));
    this.ready = Promise.race([served.catch(() => null), sleep(PATIENCE, null, { ref: false })]);
    served
      .then(() => this.upload(route, FIGURES))
      .catch((error) => {
        const setback = setbackOf(error);
        if (setback.kind === 'wait') this.nextCheck = this.wallTime() + setback.time;
      });
  }

  private async list(route: `/${string}`): Promise<void> {
    const { items } = (await this.rest.get(route)) as RESTGetAPIApplicationEmojisResult;
    for (const { name, id } of items) this.ids.set(name, id);
  }

  private async upload(route: `/${string}`, figures: Figure[]): Promise<void> {
    for (const figure of figures) {
      const name = emojiName(figure);
      if (this.ids.has(name) || this.isClosed) continue;
      const image = `data:image/png;base64,${emojiPng(figure.roles, figure.color).toString('base64')}`;
      try {
        const { id } = (await this.rest.post(route, { body: { name, image } })) as { id: string };
        this.ids.set(name, id);
      } catch (error) {
        // Another worker may have been quicker.
        if (codeOf(error) === INVALID_FORM) await this.list(route);
        if (!this.ids.has(name)) throw error;
      }
    }
  }
}
