import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { runningVotesIndex } from '../src/store/indexes.js';
import { Store } from '../src/store/store.js';
import { cleanUp, Process } from '../test/support/cli.js';
import { Discord, until } from '../test/support/discord.js';
import { variablesFor } from '../test/support/knook.js';
import { startRedis } from '../test/support/redis.js';
import { bringDeadline, turnouts } from '../test/support/votes.js';
import type { Row } from './measure.js';
import { lateness } from './traffic.js';

const VOTERS = 500;
/** Legal on each of White's first two turns, whatever Black does. */
const ROUNDS = [
  { what: 'in a minute', lasts: 60_000, moves: ['Nf3', 'Nf3', 'Nf3', 'e3', 'g3'] },
  { what: 'at once', lasts: 0, moves: ['a3', 'a3', 'a3', 'h3', 'b3'] },
];

/** One server votes on two turns, through one process. One vote in ten is delivered twice. */
export async function* votes(): AsyncGenerator<Row> {
  const [redis, discord] = await Promise.all([startRedis(), new Discord().listen()]);
  discord.world.journal.keepUpload = () => {};
  const { guild, channel, people } = discord.addServer(
    Array.from({ length: VOTERS }, (_, n) => `Voter ${n}`),
  );
  await new Process(['start'], { env: variablesFor(discord, redis) }).ready();
  const store = new Store(new Redis(redis.url), 'knook');
  await people[0].command(channel.id, 'vote start', { variant: 'chess', color: 'white', level: 1 });
  const [id] = await runningVotesIndex(guild.id).ids(store);

  for (const [round, { what, lasts, moves }] of ROUNDS.entries()) {
    const { threadId } = await until(async () => {
      const game = await store.get('game', id);
      return game.threadId && game.state.table.turns.black === round && !game.unshownSince && game;
    });
    const cast = await Promise.all(
      people.map(async (person, n) => {
        await sleep((n * lasts) / VOTERS);
        const start = performance.now();
        const interaction = person.begin(threadId, {
          command: 'move',
          options: { move: moves[n % moves.length] },
        });
        if (n % 10 === 0) discord.interactions.deliver(interaction);
        const inTime = await interaction.answered;
        const acknowledged = performance.now() - start;
        const answer = inTime && (await discord.answerTo(interaction, 120_000));
        return { acknowledged, inTime, isConfirmed: answer.content?.includes('Your vote is counted') };
      }),
    );
    // The second closes early, as all who voted in the first have voted again.
    if (round === 0) await bringDeadline(store, id);
    const counted = await until(() => turnouts(discord.postsIn(threadId))[round]);
    const confirmed = cast.filter(({ isConfirmed }) => isConfirmed).length;
    yield lateness(`${VOTERS} votes ${what}`, cast);
    yield {
      what: `Votes confirmed and counted, ${what}`,
      measured: `${confirmed} and ${counted}`,
      target: String(VOTERS),
      met: confirmed === VOTERS && counted === VOTERS,
    };
  }
  store.redis.disconnect();
  await cleanUp();
  await Promise.all([redis.stop(), discord.close()]);
}
