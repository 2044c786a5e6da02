import { join } from 'node:path';
import { viewFor } from '../../src/engine/rules/view.js';
import { momentOf } from '../../src/games/backend.js';
import { RETRY_AFTER } from '../../src/jobs/sweep.js';
import { postNumbersIn } from '../../src/messages/posts/posts.js';
import { Service } from '../../src/service/service.js';
import { parseSettings } from '../../src/service/settings.js';
import { parseDue } from '../../src/store/due.js';
import { KEYS } from '../../src/store/keys.js';
import { readLog } from '../../src/store/play/game-log.js';
import { transact } from '../../src/store/transaction.js';
import { Discord, labelsOf, until } from './discord.js';
import { startRedis } from './redis.js';

export const variablesFor = (discord, redis) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  REDIS_URL: redis.url,
  KNOOK_BACKUP_DIR: join(redis.dir, 'backups'),
});

/** The real bot and worker in this process, on a real Redis and the stand-in, with a clock that tests move. */
export class Knook {
  logs = [];
  seed = 'seed';
  skew = 0;

  static async open(variables = {}, roles = undefined) {
    const knook = new Knook();
    [knook.redis, knook.discord] = await Promise.all([startRedis(), new Discord().listen()]);
    knook.discord.settings.requestsPerSecond = null;
    knook.discord.settings.routeLimits = {};
    knook.variables = {
      ...variablesFor(knook.discord, knook.redis),
      KNOOK_REQUESTS_PER_SECOND: '0',
      ...variables,
    };
    await knook.start(roles);
    return knook;
  }

  async start(roles = ['bot', 'worker']) {
    this.service = new Service(parseSettings(this.variables), {
      wallTime: () => Date.now() + this.skew,
      newSeed: () => this.seed,
      writeLog: (line) => this.logs.push(line),
    });
    this.backend = await this.service.start(roles);
    this.store = this.backend.store;
  }

  async restart(roles = undefined) {
    await this.service.stop();
    await this.start(roles);
  }

  async close() {
    await this.service.stop();
    await Promise.all([this.discord.close(), this.redis.stop()]);
    if (this.discord.malformed.length > 0)
      throw new Error(`Malformed requests:\n${this.discord.malformed.join('\n')}`);
  }

  /** Lets time pass with Knook running. Without `sweep`, what falls due is left for the next sweep to find. */
  async pass(time, { sweep = true } = {}) {
    const { redis } = this.store;
    // Both in one step, or the sweep could see a system clock that has jumped.
    this.skew += time;
    await redis.hset(this.store.fullKey(KEYS.clock), 'aliveAt', Date.now() + this.skew);
    if (sweep) await this.sweep();
  }

  /** Wakes the workers for what is due, as the sweep does every two seconds, and waits until they are done. */
  async sweep() {
    await until(async () => {
      // What Knook's own sweep has just taken is put off a little, and is not done yet.
      const latest = (await momentOf(this.backend)).now + RETRY_AFTER;
      const entries = await this.store.redis.zrangebyscore(
        this.store.fullKey(KEYS.owed('due')),
        '-inf',
        latest,
      );
      for (const entry of entries) this.backend.wake('due', entry);
      return entries.length === 0;
    }, 'what is due');
    await this.idle();
  }

  /** Waits until no post and no computer's turn is owed, and all that follows from an ending is done. */
  idle() {
    const [due, ...keys] = ['due', 'posts', 'computer'].map((debt) => this.store.fullKey(KEYS.owed(debt)));
    return until(async () => {
      const [[, owed], [, entries]] = await this.store.redis
        .multi()
        .exists(...keys)
        .zrange(due, 0, -1)
        .exec();
      if (owed > 0) return false;
      const endings = entries.filter((entry) => parseDue(entry)?.kind === 'finished');
      for (const entry of endings) this.backend.wake('due', entry);
      return endings.length === 0;
    }, 'the owed posts');
  }

  /** Starts a game, by default in a server of its own. White challenges. */
  async game(options = {}, server = this.discord.addServer()) {
    const [white, black] = server.people;
    const challenge = await white.command(server.channel.id, 'challenge', {
      opponent: black.id,
      color: 'white',
      ...options,
    });
    if (challenge.components.length === 0) throw new Error(`No challenge: ${challenge.content}`);
    const id = challenge.components[0].components[0].custom_id.split(':')[1];
    await black.press(challenge, 'Accept');
    return this.follow(id, server);
  }

  async follow(id, server) {
    await this.idle();
    return new Game(this, id, server, (await this.store.get('game', id)).threadId);
  }
}

export class Game {
  constructor(
    readonly knook,
    readonly id,
    readonly server,
    public thread,
  ) {
    [this.white, this.black, this.watcher] = server.people;
  }

  get posts() {
    return this.knook.discord.postsIn(this.thread);
  }

  /** How many posts its messages show. A turn and the computer's reply count as two. */
  get postsShown() {
    return this.posts.flatMap(({ components }) => postNumbersIn(this.id, components)).length;
  }

  get last() {
    return this.posts.at(-1);
  }

  record() {
    return this.knook.store.get('game', this.id);
  }

  log() {
    return readLog(this.knook.store, this.id);
  }

  /** The first post, one for each turn, and before play one for the armies and one for the choice of order. */
  async postsDue() {
    const types = (await this.log()).map(({ action }) => action.type);
    const ending = types.filter((type) => ['move', 'pass', 'use', 'order'].includes(type));
    return 1 + ending.length + Number(types.includes('setup'));
  }

  /** The view of a player whom the game waits on, or null once it is over. */
  async next() {
    const { state } = await this.record();
    const [color] = state.table.waitingOn;
    return color ? viewFor(state, color) : null;
  }

  /** A command in the thread. It returns once any post that it caused is there. */
  async as(person, command, options = {}) {
    const answer = await person.command(this.thread, command, options);
    await this.knook.idle();
    return answer;
  }

  async press(person, message, label) {
    const answer = await person.press(message, label);
    await this.knook.idle();
    return answer;
  }

  async play(moves) {
    for (const move of moves.split(' ')) {
      const { content } = await this.act((await this.next()).viewer, { type: 'move', move });
      if (!content.includes('You played')) throw new Error(`${move}: ${content}`);
    }
  }

  /** Takes an engine's action by slash commands and buttons, whatever it risks, and though it ends a vacation. */
  async act(color, action) {
    const answer = await this[color].comeBack(await this.attempt(color, action));
    await this.knook.idle();
    return answer;
  }

  async attempt(color, action) {
    const person = this[color];
    if (action.type === 'order')
      return this.press(person, this.last, action.first ? 'Go first' : 'Go second');
    if (action.type === 'pass') return this.press(person, await this.as(person, 'move'), 'Pass');
    const answer = await this.as(person, ...commandFor(action));
    return labelsOf(answer).includes('Play anyway') ? this.press(person, answer, 'Play anyway') : answer;
  }

  /** Changes the stored game, to reach a position that play would take long to. */
  rig(change) {
    return transact(this.knook.store, null, async (tx) => {
      const game = await tx.get('game', this.id);
      change(game);
      tx.put('game', this.id, game);
    });
  }
}

export function commandFor(action) {
  if (action.type === 'move') return ['move', { move: action.move }];
  if (action.type === 'setup') return ['setup', { formation: action.formation }];
  const card = action.type === 'card' ? action.card : `${action.type} ${action.card}`;
  return ['card', { card, ...(action.targets?.length > 0 && { target: action.targets.join(' ') }) }];
}
