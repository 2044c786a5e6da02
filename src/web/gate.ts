import { LRUCache } from 'lru-cache';
import type { Summary } from '../games/play/look.js';
import type { Doorkeeper, Doors, Member } from '../games/servers/doors.js';
import { phrase } from '../phrases/phrase.js';
import { Allowances, LIMITS } from './limits.js';
import type { Report } from './refusals.js';
import { WebRefusal } from './refusals.js';

/** The bot tells of each change at once, so this bounds only one that it missed. */
const DOORS_LIFE = 300_000;
/** Nothing tells of a change to a member, so an answer is good for one position of one game, and not for long. */
const MEMBER_LIFE = 10_000;
const FAILURE_LIFE = 2000;

type Place = Pick<Summary, 'id' | 'guildId' | 'channelId' | 'version'>;

const barred = (why: 'private' | 'left-server' | 'hidden') => new WebRefusal('barred', phrase(`web-${why}`));

/** Says who may watch a game and who may act in it. Where Discord does not answer, nobody may. */
export class Gate {
  private readonly doors = new LRUCache<string, Promise<Doors>>({ max: 2000, ttl: DOORS_LIFE });
  private readonly members = new LRUCache<string, Promise<Member | null>>({ max: 10_000, ttl: MEMBER_LIFE });
  private readonly allowances = new Allowances();

  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly report: Report,
  ) {}

  /** Of one server, or of all. */
  forgetDoors(guildId?: string): void {
    if (guildId) this.doors.delete(guildId);
    else this.doors.clear();
  }

  async letWatch(game: Place, userId: string | null): Promise<void> {
    if ((await this.doorsOf(game)).sees(game.channelId, null)) return;
    if (!userId) throw barred('private');
    await this.requireSight(game, userId);
  }

  /** Asks about the player afresh, unless they send so much that the last answer is only a moment old. */
  async letAct(game: Place, userId: string): Promise<void> {
    if (this.allowances.take(userId, LIMITS.checks)) this.members.delete(keyOf(game, userId));
    await this.requireSight(game, userId);
  }

  /** Those of a person's other games whose channels they see, when they have been let in `here`. */
  async inSight<T extends { game: Place }>(here: Place, userId: string, others: T[]): Promise<T[]> {
    const doors = await this.doorsOf(here);
    if (others.every(({ game }) => doors.sees(game.channelId, null))) return others;
    const member = await this.memberOf(here, userId);
    return others.filter(({ game }) => doors.sees(game.channelId, member));
  }

  private async requireSight(game: Place, userId: string): Promise<void> {
    const member = await this.memberOf(game, userId);
    if (!member) throw barred('left-server');
    if (!(await this.doorsOf(game)).sees(game.channelId, member)) throw barred('hidden');
  }

  private doorsOf({ guildId }: Place): Promise<Doors> {
    return this.asked(this.doors, guildId, () => this.doorkeeper.doorsOf(guildId));
  }

  private memberOf(game: Place, userId: string): Promise<Member | null> {
    return this.asked(this.members, keyOf(game, userId), () =>
      this.doorkeeper.memberOf(game.guildId, userId),
    );
  }

  /** All who ask share one request, and for a moment its failure too. */
  private asked<T>(answers: LRUCache<string, Promise<T>>, key: string, ask: () => Promise<T>): Promise<T> {
    const known = answers.get(key);
    if (known) return known;
    const answer: Promise<T> = ask().catch((error) => {
      this.report(error, 'Discord did not say who may see a game on the touch board');
      if (answers.peek(key) === answer) answers.delete(key);
      if (!answers.has(key)) answers.set(key, answer, { ttl: FAILURE_LIFE });
      throw new WebRefusal('unchecked', phrase('web-unchecked'));
    });
    answers.set(key, answer);
    return answer;
  }
}

const keyOf = ({ id, version }: Place, userId: string): string => `${userId} ${id} ${version}`;
