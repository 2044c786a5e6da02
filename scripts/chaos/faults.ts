import { setTimeout as sleep } from 'node:timers/promises';
import { CLOUDFLARE_BLOCK, rateLimited } from '../../src/sandbox/faults.js';
import { until } from '../../test/support/discord.js';
import type { Cluster } from './cluster.js';

export const NONCE_LIFE = 3000;
/** Longer than discord.js waits for an answer. */
const TIME_OUT = 16_000;
/** Long enough for another worker to take over. */
const FREEZE = 15_000;
/** How long a fault waits for the post that it wants, before it takes any. */
const CHOOSY_FOR = 10_000;
const SERVER_ERROR = { status: 500, body: { code: 0, message: '500: Internal Server Error' } };

type Tally = (fault: string) => void;

const isPost = ({ method, path }) => method === 'POST' && /^\/channels\/\d+\/messages$/.test(path);

/** Gives a small share of all requests a fault, and lets a big fault wait for a post. */
export class Weather {
  calm = false;
  outage = false;
  private readonly sieges = new Map<string, { lasts: number; from?: number; answer(left: number): object }>();
  private ambush: { strike(): Promise<unknown>; done(): void } | null = null;

  private holdUp: { isWanted(request): boolean; strike(request): Promise<unknown> } | null = null;

  constructor(
    private readonly random: () => number,
    private readonly tally: Tally,
  ) {}

  /** Strikes when a post has been made and its maker has not yet heard so. */
  afterNextPost(strike: () => Promise<unknown>): Promise<void> {
    return new Promise((done) => {
      this.ambush = { strike, done };
    });
  }

  /** Strikes when a post has been sent, and lets it arrive only afterwards. */
  beforeNextPost(isWanted: (request) => boolean, strike: (request) => Promise<unknown>): Promise<unknown> {
    return new Promise((done) => {
      this.holdUp = { isWanted, strike: (request) => strike(request).finally(() => done(null)) };
    });
  }

  /** Gives this answer to every request about a thread, for a while from the next one. */
  besiege(threadId: string, lasts: number, answer: (left: number) => object): void {
    this.sieges.set(threadId, { lasts, answer });
  }

  readonly fault = async (request, handle) => {
    if (this.outage) return 'close';
    const siege = this.sieges.get(request.path.split('/')[2]);
    if (siege) {
      siege.from ??= Date.now();
      const left = siege.from + siege.lasts - Date.now();
      if (left > 0) return siege.answer(left);
    }
    if (isPost(request) && this.holdUp?.isWanted(request)) {
      const { holdUp } = this;
      this.holdUp = null;
      await holdUp.strike(request);
      return handle();
    }
    if (this.ambush && isPost(request)) {
      const { strike, done } = this.ambush;
      const reply = handle();
      if (reply.status !== 200) return reply;
      this.ambush = null;
      await strike().finally(done);
      return this.outage ? 'close' : reply;
    }
    const small = {
      '429': () => rateLimited(1),
      '500 before the work': () => SERVER_ERROR,
      '500 after the work': () => handle() && SERVER_ERROR,
      'closed socket before the work': () => 'close',
      'closed socket after the work': () => handle() && 'close',
      ...(request.path.startsWith('/channels') && {
        '429 of 6 s on one route': () => rateLimited(6, 'shared'),
        'block by Cloudflare (40333)': () => CLOUDFLARE_BLOCK,
      }),
    };
    const drawn = Object.entries(small)[Math.floor(this.random() * 150)];
    if (this.calm || !drawn || !/^\/(channels|interactions|webhooks)/.test(request.path)) return handle();
    this.tally(drawn[0]);
    return drawn[1]();
  };
}

/** Each resolves once it has struck and whatever it stopped is on its way back. */
export function bigFaults(
  { bot, workers, redis, tap, discord }: Cluster,
  weather: Weather,
  random: () => number,
  isAudited: (guildId: string) => boolean,
) {
  const killWorkers = () => Promise.all(workers.map((worker) => worker.kill()));
  const anyWorker = () => workers[Math.floor(random() * workers.length)];
  const freeze = (victim: typeof bot, time: number) => sleep(time).then(victim.freeze());
  /** With the other worker frozen first, the next post's sender is known. They then change places. */
  async function freezeSender() {
    const [sender, other] = random() < 0.5 ? workers : workers.toReversed();
    const thawOther = other.freeze();
    await sleep(500);
    const anyFrom = Date.now() + CHOOSY_FOR;
    const isWanted = ({ path }) =>
      isAudited(discord.world.channels.get(path.split('/')[2]).guildId) || Date.now() > anyFrom;
    await weather.beforeNextPost(isWanted, async ({ body: { nonce } }) => {
      const thaw = sender.freeze();
      thawOther();
      const isMade = () =>
        discord.requests.some(({ body, status }) => body?.nonce === nonce && status === 200);
      await until(isMade, 'another worker to make the post', 2 * FREEZE).catch(() => {});
      await sleep(NONCE_LIFE);
      thaw();
    });
  }
  return {
    'freeze of the bot': () => freeze(bot, 2 * NONCE_LIFE),
    'freeze of a worker': async () => void freeze(anyWorker(), FREEZE),
    'freeze of a worker whose post is on its way': freezeSender,
    'kill -9 of the bot': () => bot.kill(),
    'kill -9 of a worker': () => anyWorker().kill(),
    'kill -9 of Redis': () =>
      redis
        .kill9()
        .then(() => sleep(1000))
        .then(redis.restart),
    'kill -9 of the bot between a write and its enqueue': () => tap.afterNextWrite().then(() => bot.kill()),
    'kill -9 of Redis between a write and its enqueue': () => tap.afterNextWrite().then(redis.restart),
    'kill -9 of both workers between a post and its record': () => weather.afterNextPost(killWorkers),
    'kill -9 of Redis between a post and its record': () =>
      weather.afterNextPost(redis.kill9).then(redis.restart),
    'time-out after a post was made': () =>
      new Promise((struck) => weather.afterNextPost(() => sleep(TIME_OUT, struck(null)))),
    'gateway drop': async () => discord.gateway.drop(),
    async 'outage longer than the nonce lasts'() {
      await weather.afterNextPost(async () => {
        weather.outage = true;
      });
      await sleep(2 * NONCE_LIFE);
      weather.outage = false;
    },
  };
}
