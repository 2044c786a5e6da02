import { parseArgs } from 'node:util';
import { seededRandom } from '../src/computer/levels.js';
import { DAY, HOUR } from '../src/games/time.js';
import { personalIndex, tournamentsIndex, votesIndex } from '../src/store/indexes.js';
import { Knook } from '../test/support/knook.js';
import { type Place, runningGamesOf, runningVote, visitAsPlayer, visitAsVoter } from './simulate/members.js';

// A server that its manager sets up on the first day, and then leaves alone.

const { values } = parseArgs({
  options: {
    days: { type: 'string', default: '56' },
    seed: { type: 'string', default: '1' },
    turns: { type: 'string', default: '15' },
    'no-league': { type: 'boolean', default: false },
    posts: { type: 'boolean', default: false },
  },
});
const [days, seed, turns] = [values.days, values.seed, values.turns].map(Number);

const STEP = 3 * HOUR;
const STEPS_A_DAY = DAY / STEP;
const RESTART_EVERY = 5;
const OUTAGE = 6 * HOUR;
const VANISHES_ON = 10;
const VOTERS = 30;
/** `visits` is the mean for a day. They come at random, so the slowest sometimes lets a clock run out. */
const KEEN = [
  { visits: 6, seek: { variant: 'chessplus', clock: '1d', games: 3 } },
  { visits: 4, seek: { variant: 'any', clock: '3d', games: 2 } },
  { visits: 3, seek: { variant: 'skirmish', clock: '3d', games: 2 } },
  { visits: 2, seek: { variant: 'chessplus', clock: '3d', games: 2 } },
  { visits: 1.5, seek: { variant: 'chess', clock: '3d+12h', games: 1 } },
  { visits: 1, seek: { variant: 'chessplus', clock: '3d', games: 1 } },
];
const VANISHER = { visits: 3, seek: { variant: 'any', clock: '3d', games: 3 } };
const VOTER_VISITS = 0.3;
const LEAST_DAYS_PLAYING = 0.9;
const MOST_POSTS_A_DAY = 5;
const LATEST_SEASON = 16 * 7;

const knook = await Knook.open();
const { discord } = knook;
discord.world.journal.keepUpload = () => {};
const numbered = (name: string, count: number) => Array.from({ length: count }, (_, n) => `${name} ${n + 1}`);
const server = discord.addServer([
  'Manager',
  'Vanisher',
  ...numbered('Keen', KEEN.length),
  ...numbered('Voter', VOTERS),
]);
const { guild, channel } = server;
const [manager, vanisher, ...others] = server.people;
const players = [
  ...KEEN.map((habits, n) => ({ ...habits, person: others[n] })),
  { ...VANISHER, person: vanisher },
].map((player) => ({ ...player, daysPlaying: new Set<number>(), stepsPlaying: 0 }));
const keen = players.slice(0, KEEN.length);
const voters = others.slice(KEEN.length);

const counts = new Map<string, number>();
const tally = (deed: string) => counts.set(deed, (counts.get(deed) ?? 0) + 1);
const place: Place = { knook, server, turns, random: seededRandom(-seed), tally };
const luck = seededRandom(seed);
const comes = (visits: number) => luck() < visits / STEPS_A_DAY;

async function firstDay(): Promise<void> {
  const use = (person, command: string, options = {}) => person.command(channel.id, command, options);
  await use(manager, 'admin panel');
  await use(manager, 'admin news', { results: channel.id, digest: channel.id });
  await use(manager, 'vote start', { variant: 'chessplus', level: 1 });
  if (!values['no-league']) {
    const league = await use(manager, 'tournament create', { format: 'league', repeat: true });
    for (const { person } of players) await person.press(league, 'Join');
    await manager.press(league, 'Start');
    await knook.sweep();
  }
  for (const { person, seek } of players) await use(person, 'seek', seek);
  await knook.sweep();
}

/** Discord also puts a line in the channel for each thread that grows from no message. */
function shownInChannel(): { id: string; text: string }[] {
  const posts = discord.postsIn(channel.id).map(({ id, content }) => ({ id, text: content }));
  const notices = discord.world
    .channelsOf(guild.id)
    .filter(({ id, parentId }) => parentId === channel.id && !discord.world.messages.has(id))
    .map(({ id, name }) => ({ id, text: `(new thread) ${name}` }));
  return [...posts, ...notices];
}

async function restart(outage: number): Promise<void> {
  await knook.service.stop();
  knook.skew += outage;
  await knook.start();
  tally('Restarts');
}

const all = async (kind: string, ids: Iterable<string>) =>
  Promise.all([...ids].map((id) => knook.store.get(kind, id)));

let secondSeasonOn: number | null = null;

async function passDay(day: number, afterStep: () => Promise<void> = async () => {}): Promise<void> {
  knook.seed = `${seed} ${day}`;
  if (day > 0 && day % RESTART_EVERY === 0) await restart(day % (2 * RESTART_EVERY) === 0 ? OUTAGE : 0);
  for (let step = 0; step < STEPS_A_DAY; step++) {
    for (const { person, visits } of players)
      if (comes(visits) && (person !== vanisher || day < VANISHES_ON)) await visitAsPlayer(place, person);
    for (const person of voters) if (comes(VOTER_VISITS)) await visitAsVoter(place, person);
    await knook.pass(STEP);
    await knook.sweep();
    await afterStep();
  }
  const seasons = await all('tournament', await tournamentsIndex(guild.id).ids(knook.store));
  if (seasons.some(({ season, fixtures }) => season > 1 && fixtures.length > 0)) secondSeasonOn ??= day + 1;
}

const postsByDay: { all: number; own: number }[] = [];
const seen = new Set<string>();
let stepsWithVote = 0;
await firstDay();
for (let day = 0; day < days; day++) {
  await passDay(day, async () => {
    for (const player of players) {
      if ((await runningGamesOf(place, player.person)).length === 0) continue;
      player.daysPlaying.add(day);
      player.stepsPlaying++;
    }
    if (await runningVote(place)) stepsWithVote++;
  });
  const fresh = shownInChannel().filter(({ id }) => !seen.has(id));
  for (const { id, text } of fresh) {
    seen.add(id);
    if (values.posts) console.log(`Day ${day + 1}: ${text.replaceAll('\n', ' / ').slice(0, 200)}`);
  }
  postsByDay.push({
    all: fresh.length,
    own: fresh.filter(({ id }) => discord.world.messages.has(id)).length,
  });
}

const { store } = knook;
const gameIds = await Promise.all(
  players.map(({ person }) => personalIndex('games', guild.id, person.id).ids(store)),
);
const games = await all('game', new Set(gameIds.flat()));
const percent = (steps: number) => `${Math.round((100 * steps) / (days * STEPS_A_DAY))}%`;
const postsADay = seen.size / days;
const figures = {
  'Days with a game, for each keen member': keen.map(({ daysPlaying }) => daysPlaying.size).join(', '),
  'Share of the time with a game': keen.map(({ stepsPlaying }) => percent(stepsPlaying)).join(', '),
  'Posts a day in the channel, with notices of threads': postsADay.toFixed(1),
  'On the busiest day after the first': Math.max(0, ...postsByDay.slice(1).map(({ all }) => all)),
  'The same without notices of threads': Math.max(0, ...postsByDay.slice(1).map(({ own }) => own)),
  'Days with five or more': postsByDay.filter(({ all }) => all >= MOST_POSTS_A_DAY).length,
  'Games between people': games.length,
  'Of those, by seeks': games.filter(({ isSought }) => isSought).length,
  'Vote games': await votesIndex(guild.id).size(store),
  'Share of the time with a vote game': percent(stepsWithVote),
  [`Last day with a game for the one who left after day ${VANISHES_ON}`]:
    Math.max(...players.at(-1).daysPlaying) + 1,
  ...Object.fromEntries(counts),
};
console.log(`${days} days, seed ${seed}`);
for (const [name, value] of Object.entries(figures)) console.log(`${name}: ${value}`);
// A season lasts as long as two of its slowest player's games, one after the other, which may be over eight weeks.
const awaitsSeason = () => !values['no-league'] && secondSeasonOn === null;
for (let day = days; awaitsSeason() && day < LATEST_SEASON; day++) await passDay(day);
if (!values['no-league']) console.log(`The second season began on day: ${secondSeasonOn ?? 'never'}`);
const errors = knook.logs.filter((line) => JSON.parse(line).level === 'error');
console.log([`Errors logged: ${errors.length}`, ...errors.slice(0, 5)].join('\n'));
await knook.close();
const isKeptPlaying = keen.every(({ daysPlaying }) => daysPlaying.size >= LEAST_DAYS_PLAYING * days);
process.exit(isKeptPlaying && !awaitsSeason() && postsADay < MOST_POSTS_A_DAY && errors.length === 0 ? 0 : 1);
