import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, Process } from '../test/support/cli.js';
import { Discord, until } from '../test/support/discord.js';
import { variablesFor } from '../test/support/knook.js';
import { freePort, startRedis } from '../test/support/redis.js';
import { playOut } from '../test/support/whole-game.js';
import { atLeast, atMost, median, ms, quantile, type Row } from './measure.js';

const GAMES = 500;
const DISCORD_CEILING = 50;
const STEADY_RATE = 40;

export function movesFor(seed: number): string[] {
  const { log } = playOut('chessplus', seed, { limit: 60 });
  return log.length < 60 ? movesFor(seed + GAMES) : log.map(({ action }) => action.move);
}

/** These commands as processes, with the rate limit off, and games that are played through the stand-in. */
async function openTables(commands: string[]) {
  const [redis, discord, port] = await Promise.all([startRedis(), new Discord().listen(), freePort()]);
  discord.settings.requestsPerSecond = null;
  discord.world.journal.keepUpload = () => {};
  const servers = Array.from({ length: GAMES }, (_, n) => discord.addServer([`White ${n}`, `Black ${n}`]));
  const env = { ...variablesFor(discord, redis), KNOOK_REQUESTS_PER_SECOND: '0' };
  for (const command of commands) {
    const monitored = command === commands.at(-1) && { KNOOK_MONITOR_PORT: port };
    await new Process([command], { env: { ...env, ...monitored } }).ready();
  }

  const games = [];
  for (const [n, { channel, people }] of servers.entries()) {
    const challenge = await people[0].command(channel.id, 'challenge', { color: 'white' });
    await people[1].press(challenge, 'Accept');
    games.push({ thread: challenge.id, people, moves: movesFor(n), turn: 0 });
  }
  await until(() => games.every(({ thread }) => discord.postsIn(thread).length > 0));

  const awaited = new Map<string, () => void>();
  discord.world.on(
    'saved',
    ({ message }) => message?.attachments.length > 0 && awaited.get(message.channelId)?.(),
  );
  return {
    discord,
    games,
    /** Plays a game's next move, and times its acknowledgement and its post. */
    async move(game) {
      const start = performance.now();
      const posted = new Promise<void>((resolve) => awaited.set(game.thread, resolve));
      const interaction = game.people[game.turn % 2].begin(game.thread, {
        command: 'move',
        options: { move: game.moves[game.turn++] },
      });
      const times = [interaction.answered, posted].map((step) => step.then(() => performance.now() - start));
      const [acknowledged, post] = await Promise.all(times);
      return { acknowledged, post, inTime: await interaction.answered };
    },
    async workerMemory() {
      const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 2 ** 20;
    },
    close: () => cleanUp().then(() => Promise.all([redis.stop(), discord.close()])),
  };
}

export function lateness(what: string, moves: { acknowledged: number; inTime: boolean }[]): Row {
  const late = moves.filter(({ inTime }) => !inTime).length;
  const slowest = quantile(
    moves.map(({ acknowledged }) => acknowledged),
    1,
  );
  return {
    what: `Late acknowledgements, ${what}`,
    measured: `${late} of ${moves.length}, the slowest in ${ms(slowest)}`,
    target: '0',
    met: late === 0,
  };
}

/** The same load on one process, where answers share a thread with drawing. */
export async function* oneProcess(): AsyncGenerator<Row> {
  const { games, move, close } = await openTables(['start']);
  const moves = [];
  await Promise.all(
    games.map(async (game) => {
      while (game.turn < 6) moves.push(await move(game));
    }),
  );
  await close();
  yield lateness('bot and worker in one process', moves);
}

export async function* traffic(): AsyncGenerator<Row> {
  const { discord, games, move, workerMemory, close } = await openTables(['bot', 'worker']);
  const requestsBefore = discord.botRequests.length;
  const marks = [performance.now()];
  const memory: Promise<number>[] = [];
  const played = [];
  await Promise.all(
    games.map(async (game) => {
      while (game.turn < 41) {
        played.push(await move(game));
        if (played.length % 100 === 0) memory.push(workerMemory());
        if (played.length % 2000 === 0) marks.push(performance.now());
      }
    }),
  );
  const moves = played.length;
  const rate = median(marks.slice(1).map((mark, n) => 2e6 / (mark - marks[n])));
  const requests = (discord.botRequests.length - requestsBefore) / moves;
  // Resident memory swings with each collection, so each figure is the median of the samples around its mark.
  const samples = await Promise.all(memory);
  const [early, later] = [2000, 20_000].map((mark) => median(samples.slice(mark / 100 - 6, mark / 100 + 5)));
  yield {
    what: 'Bot requests a move',
    measured: `${requests.toFixed(3)} over ${moves} moves`,
    target: '1',
    met: requests === 1,
  };
  yield {
    what: `Moves a second, ${GAMES} games at once`,
    measured: `${rate.toFixed(0)} against ${DISCORD_CEILING}`,
    ...atLeast(2, rate / DISCORD_CEILING),
  };
  yield lateness(`${GAMES} games at once`, played);
  yield {
    what: 'Worker memory, 20,000 against 2,000 pictures',
    measured: `${later.toFixed(0)} against ${early.toFixed(0)} MiB`,
    ...atMost(1.1, later / early),
  };

  const start = performance.now();
  const steady = [];
  for (let n = 0; n < 30 * STEADY_RATE; n++) {
    await sleep(start + (1000 * n) / STEADY_RATE - performance.now());
    steady.push(move(games[n % GAMES]));
  }
  const times = await Promise.all(steady);
  for (const [step, what] of [
    ['acknowledged', 'acknowledgement'],
    ['post', 'post'],
  ]) {
    const all = times.map((each) => each[step]);
    yield {
      what: `Command to ${what}, at ${STEADY_RATE} moves a second`,
      measured: `median ${ms(median(all))}, 99th percentile ${ms(quantile(all, 0.99))}`,
    };
  }
  await close();
}
