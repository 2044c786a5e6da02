import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, Process } from '../test/support/cli.js';
import { Discord, until } from '../test/support/discord.js';
import { variablesFor } from '../test/support/knook.js';
import { freePort, startRedis } from '../test/support/redis.js';
import { Visitor, webVariables } from '../test/support/web.js';
import { median, ms, quantile, type Row } from './measure.js';
import { movesFor } from './traffic.js';

const PAGES = Number(process.env.BENCH_PAGES ?? 1000);
const RATE = 20;
const ROUNDS = 2;
const CROWD_MOVES = 20;
/** Lets the server be asked for a full collection, and what is left after it. */
const WEIGH = `data:text/javascript,process.on('SIGUSR2', () => { gc(); gc(); console.log(JSON.stringify(process.memoryUsage())) })`;

async function weigh(server: Process) {
  server.stdout = '';
  server.child.kill('SIGUSR2');
  const { heapUsed, external, rss } = JSON.parse((await server.says(/}\n/)).stdout);
  return { kept: heapUsed + external, rss };
}

/** Opens a page. `arrivals` gets the time at which each version first reached it. */
async function open(visitor: Visitor) {
  const arrivals = new Map<number, number>();
  const stream = await visitor.listen('', (name, state) => {
    if (name === 'state' && !arrivals.has(state.version)) arrivals.set(state.version, performance.now());
    visitor.received = '';
  });
  await stream.shows();
  return { arrivals, close: stream.close };
}

/** Plays the next move from the mover's page, and gives the time that it took to reach each of these. */
async function move(game, pages): Promise<number[]> {
  const version = game.turn++;
  const start = performance.now();
  const body = { id: randomUUID(), version, action: { type: 'move', move: game.moves[version] } };
  const { status, text } = await game.players[version % 2].post('act', body);
  if (status !== 200) throw new Error(text);
  await until(() => pages.every(({ arrivals }) => arrivals.has(version + 1)), 'a move to arrive');
  return pages.map(({ arrivals }) => arrivals.get(version + 1) - start);
}

const spread = (times: number[]): string =>
  `median ${ms(median(times))}, 99th percentile ${ms(quantile(times, 0.99))}`;

export async function* web(): AsyncGenerator<Row> {
  const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
  discord.settings.requestsPerSecond = null;
  discord.world.journal.keepUpload = () => {};
  const servers = Array.from({ length: PAGES / 2 }, (_, n) =>
    discord.addServer([`White ${n}`, `Black ${n}`]),
  );
  const env = { ...variablesFor(discord, redis), ...(await webVariables()), KNOOK_REQUESTS_PER_SECOND: '0' };
  const server = await new Process(['bot'], { env, nodeArgs: ['--expose-gc', '--import', WEIGH] }).ready();
  await new Process(['worker'], { env: { ...env, KNOOK_WEB_PORT: await freePort() } }).ready();

  const games = [];
  for (const [n, { channel, people }] of servers.entries()) {
    const challenge = await people[0].command(channel.id, 'challenge', { color: 'white' });
    await people[1].press(challenge, 'Accept');
    const thread = challenge.id;
    await until(() => discord.postsIn(thread).length > 0);
    const players = await Promise.all(people.map((person) => Visitor.signedIn({ thread }, person)));
    games.push({ players, moves: movesFor(n), turn: 0 });
  }

  // Loading and compiling the code for a page is no page's own memory.
  for (const { players } of games.slice(0, 50)) (await open(players[0])).close();
  const before = await weigh(server);
  for (const game of games) game.pages = await Promise.all(game.players.map(open));
  const after = await weigh(server);
  const each = (after.kept - before.kept) / PAGES / 1000;
  const count = PAGES.toLocaleString('en');
  yield {
    what: `Memory for each of ${count} open pages`,
    measured: `${each.toFixed(1)} kB, in a process of ${(after.rss / 2 ** 20).toFixed(0)} MiB`,
  };

  const start = performance.now();
  const moving = [];
  for (let n = 0; n < ROUNDS * games.length; n++) {
    await sleep(start + (1000 * n) / RATE - performance.now());
    const game = games[n % games.length];
    game.moved = Promise.resolve(game.moved).then(() => move(game, [game.pages[(game.turn + 1) % 2]]));
    moving.push(game.moved);
  }
  const times = (await Promise.all(moving)).flat();
  yield {
    what: `A move to the opponent's page, with ${count} open, at ${RATE} moves a second`,
    measured: spread(times),
  };

  for (const { pages } of games) for (const page of pages) page.close();
  const crowd = [];
  for (let n = 0; n < PAGES; n++) {
    const headers = { 'x-forwarded-for': `10.0.${n >> 8}.${n & 255}` };
    crowd.push(await open(Object.assign(new Visitor(games[0].players[0].link), { headers })));
  }
  const lasts = [];
  for (let n = 0; n < CROWD_MOVES; n++) {
    lasts.push(Math.max(...(await move(games[0], crowd))));
    await sleep(500);
  }
  yield {
    what: `A move to the last of ${count} spectators of one game`,
    measured: `median ${ms(median(lasts))}, slowest ${ms(Math.max(...lasts))}`,
  };
  await cleanUp();
  await Promise.all([redis.stop(), discord.close()]);
}
