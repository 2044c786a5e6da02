import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Redis } from 'ioredis';
import { seededRandom } from '../src/computer/levels.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { BOT } from '../src/sandbox/world.js';
import { countOwed } from '../src/store/owed.js';
import { Store } from '../src/store/store.js';
import { cleanUp } from '../test/support/cli.js';
import { Discord } from '../test/support/discord.js';
import { freePort, startRedis } from '../test/support/redis.js';
import { audit } from './chaos/audit.js';
import { isOvercharged, watchBanks } from './chaos/banks.js';
import { watchBlocks } from './chaos/blocks.js';
import { startCluster } from './chaos/cluster.js';
import { watchDaily } from './chaos/daily-puzzle.js';
import { watchDecks } from './chaos/decks.js';
import { bigFaults, NONCE_LIFE, Weather } from './chaos/faults.js';
import { termsOf } from './chaos/house-terms.js';
import { watchLessons } from './chaos/lessons.js';
import { watchLevels } from './chaos/levels.js';
import { Players } from './chaos/players.js';
import { watchResult } from './chaos/results.js';
import { isReviewed } from './chaos/reviews.js';
import { runSeason } from './chaos/seasons.js';
import { runSeeks } from './chaos/seeks.js';
import { sleepThrough, TROUBLES } from './chaos/sleepers.js';
import { FIELDS, runTournament } from './chaos/tournaments.js';
import { runVotes } from './chaos/votes.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    rounds: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
  },
});
const [games, rounds, seed] = [values.games, values.rounds, values.seed].map(Number);
const BETWEEN_FAULTS = 3000;
const ROUND = 75_000;
const giveUpAt = Date.now() + 2 * rounds * ROUND + 120_000 + 500 * games;
const isLate = () => Date.now() > giveUpAt;

const injected = new Map<string, number>();
const tally = (fault: string) => injected.set(fault, (injected.get(fault) ?? 0) + 1);

const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
discord.settings.nonceLife = NONCE_LIFE;
discord.world.journal.keepUpload = () => {};
const store = new Store(
  new Redis(redis.url, { retryStrategy: () => 100 }).on('error', () => {}),
  'knook',
);
const pause = Math.max(500, 30 * games);
const webPorts = await Promise.all([freePort(), freePort()]);
const all = Array.from({ length: games }, (_, n) => {
  const random = seededRandom(seed * 100_000 + n);
  return new Players({ discord, store, random, pause, tally, webPorts }, termsOf(n));
});
const cluster = await startCluster(discord, redis, webPorts);
const results = await Promise.all(all.map((players) => watchResult(store, discord, players)));
const wrongResults = async () =>
  (await Promise.all(results.map((count) => count()))).reduce((sum, count) => sum + count, 0);
// A challenge to the computer that is sent again is a second game, so these begin before the faults.
const solos = VARIANTS.map(({ id }, n) => {
  const table = { discord, store, random: seededRandom(-seed * 1000 - n), pause, tally, webPorts };
  return new Players(table, { variant: id, opponent: BOT.id, level: 1 });
});
await Promise.all(solos.map((solo) => solo.step(false)));
const random = seededRandom(seed);
const weather = new Weather(seededRandom(-seed), tally);
discord.fault = weather.fault;
const lessons = watchLessons(store, discord, () => weather.calm);
const blocks = watchBlocks(store, discord, () => weather.calm);
const decks = watchDecks(store, discord, () => weather.calm);
const levels = watchLevels(
  { discord, store, random: seededRandom(-seed - 1), pause, tally },
  () => weather.calm,
);
const daily = watchDaily(store, discord, () => weather.calm);

console.log(`${games} games, ${rounds} × every big fault, seed ${seed}`);
// Most games end among the faults, so that ratings meet them too. One in four plays on until the faults are over.
const playing = all.map((players, n) => {
  const endAt = Date.now() + (0.4 + 0.6 * random()) * rounds * ROUND;
  return players.play(() => weather.calm || (n % 4 > 0 && Date.now() > endAt), isLate);
});
const playingAlone = solos.map((solo) => solo.play(() => weather.calm, isLate));
// Three of those that end among the faults are reviewed.
const reviewing = playing.slice(1, 4).map(async (ended, n) => {
  await ended;
  const table = { discord, store, random: seededRandom(seed + n), pause, tally };
  return isReviewed(table, all[n + 1], isLate);
});
// Each round has a game for each trouble, in which a deadline really comes due.
const sleeping = Array.from({ length: rounds * TROUBLES.length }, async (_, n) => {
  await sleep(Math.floor(n / TROUBLES.length) * ROUND);
  const table = { discord, store, random: seededRandom(-seed * 100_000 - n), pause, tally };
  return sleepThrough(TROUBLES[n % TROUBLES.length], table, weather, isLate);
});
const banking = [1, 2, 3, 4].map((n) =>
  watchBanks({ discord, store, random: seededRandom(seed - n), pause, tally }, cluster, () => weather.calm),
);
const competing = Object.keys(FIELDS).map((format, n) => {
  const luck = seededRandom(seed * 100_000 + games + n);
  const mayEndGames = () => weather.calm || luck() < 0.1 / rounds;
  return runTournament({ discord, store, random: luck, pause, tally }, format, mayEndGames, isLate);
});
const voting = runVotes(
  { discord, store, random: seededRandom(seed - games), pause, tally },
  () => weather.calm,
);
const seeking = runSeeks(
  { discord, store, random: seededRandom(seed + games), pause, tally },
  () => weather.calm,
);
const seasonLuck = seededRandom(seed * 100_000 - 1);
const season = runSeason(
  { discord, store, random: seasonLuck, pause, tally },
  () => weather.calm || seasonLuck() < 0.1 / rounds,
  isLate,
);
const isAudited = (guildId: string) => all.some(({ server }) => server.guild.id === guildId);
const faults = Object.entries(bigFaults(cluster, weather, random, isAudited));
for (let round = 0; round < rounds; round++) {
  const order = faults.map((fault) => ({ fault, place: random() })).sort((a, b) => a.place - b.place);
  for (const [name, strike] of order.map(({ fault }) => fault)) {
    await sleep(BETWEEN_FAULTS);
    const timedOut = sleep(Math.max(0, giveUpAt - Date.now()), 'late', { ref: false });
    if ((await Promise.race([strike(), timedOut])) !== 'late') tally(name);
  }
}
weather.calm = true;
await Promise.all([
  ...playing,
  ...playingAlone,
  daily.done,
  lessons.done,
  decks.done,
  blocks.done,
  levels.done,
]);
const reviews = await Promise.all(reviewing);
const excesses = (await Promise.all(banking)).flat();
const clocks = await Promise.all(sleeping);
const tournamentAudits = await Promise.all(competing);
const seasonFaults = await season;
const auditSeeks = await seeking;
const auditVotes = await voting;
while (!isLate() && (await countOwed(store, 'posts')) > 0) await sleep(200);
// What follows an ending may be owed a moment after the last post.
for (let tries = 0; tries < 200 && !isLate() && (await wrongResults()) > 0; tries++) await sleep(200);
await cluster.stop();

const reports = await Promise.all([...all, ...solos].map((players) => audit(store, discord, players)));
const total = (name: string) => reports.reduce((sum, report) => sum + report[name], 0);
const tournaments = await Promise.all(tournamentAudits.map((check) => check()));
const inTournaments = (name: string) => tournaments.reduce((sum, report) => sum + (report[name] ?? 0), 0);
const seeks = await auditSeeks();
const votes = await auditVotes();
const onPages = (name: string) => all.reduce((sum, { page }) => sum + page[name], 0);
const harm = {
  'Moves lost': total('lost'),
  'Moves doubled': total('doubled'),
  'Moves out of order': total('outOfOrder'),
  'Untrue answers to the touch board': onPages('misled'),
  'Ratings applied twice': total('ratedTwice'),
  'Results missing, doubled or unlisted': await wrongResults(),
  'Rulings doubled or untold': total('misruled'),
  'Daily puzzles missing, doubled or miscounted': await daily.faults(),
  'Reviews unfinished or miscounted': reviews.filter((isRight) => !isRight).length,
  'Lessons passed and not kept': await lessons.faults(),
  'Levels beaten and not kept': await levels.faults(),
  'Blocks and bars made and not kept': await blocks.faults(),
  'Decks saved and not kept, or kept twice': await decks.faults(),
  'Games misdealt, or whose records fail to verify': total('misdealt'),
  'Games unfinished': total('unfinished'),
  'Games ended on time unfairly': clocks.filter((verdict) => verdict === 'unfair').length,
  'Turns that cost a bank over a second too much': excesses.filter(isOvercharged).length,
  'Clocks that never ran out': clocks.filter((verdict) => verdict === 'stuck').length,
  'Tournaments unfinished': inTournaments('unfinished'),
  'Tournament games made twice': inTournaments('madeTwice'),
  'Tournament games with no thread': inTournaments('threadless'),
  'Tournament games with a second thread': inTournaments('secondThreads'),
  'Tournament rounds skipped': inTournaments('roundsSkipped'),
  'Tournament scores miscounted': inTournaments('miscounted'),
  'Tournament ends not told once': inTournaments('misannounced'),
  'Seekers paired twice': seeks.pairedTwice,
  'Seekers paired past their limit': seeks.overLimit,
  'Sought games without one thread': seeks.threadsAmiss,
  'Seeks no longer looked at': seeks.stalled,
  'Votes confirmed and lost': votes.lost,
  'Votes counted twice, or a count not told once': votes.miscounted,
  'Vote games that never moved': Number(votes.turns === 0),
  'Seasons, their posts or titles missing or doubled': await seasonFaults(),
  'Malformed requests': discord.malformed.length,
  'Big faults that never struck': faults.filter(([name]) => injected.get(name) !== rounds).length,
};
const list = (entries) => entries.map(([name, count]) => `${String(count).padStart(6)}  ${name}`).join('\n');
console.log(`\nInjected:\n${list([...injected].sort())}`);
console.log(
  `\nSecond copies that Knook deleted: ${discord.botRequests.filter(({ method, status }) => method === 'DELETE' && status === 204).length}\n${total('actions')} actions were played (${onPages('played')} on the touch board), ${total('rated')} games rated, ${total('ownDecks')} with own decks, ${total('twoLives')} with two lives and ${total('rulings')} ruled on.\n${list(Object.entries(harm))}`,
);
console.log(
  `${excesses.length} turns with a bank were timed. The worst cost ${Math.max(0, ...excesses)} ms too much.`,
);
console.log(`${total('joined')} posts had both a turn and the computer's reply.`);
store.redis.disconnect();
await Promise.all([redis.stop(), discord.close(), cleanUp()]);
process.exit(Object.values(harm).some(Boolean) ? 1 : 0);
