import { setTimeout as sleep } from 'node:timers/promises';
import { findPuzzle } from '../../src/study/puzzles/catalog.js';
import { controlsOf } from '../../test/support/discord.js';
import { solve } from '../../test/support/puzzles.js';

const PAUSE = 2000;
/** People begin at different times, so that they meet different faults. */
const APART = 10_000;

/**
 * A server that turns on the daily puzzle again and again, and whose people each solve it twice. Its `faults`
 * are the days with no post or several, the posts with a wrong count, and the people rated twice for one puzzle.
 */
export function watchDaily(store, discord, isCalm: () => boolean) {
  const { guild, channel, people } = discord.addServer();
  const solving = people.map(async (person, n) => {
    await sleep(n * APART);
    for (let solves = 0; solves < 2 && !isCalm(); await sleep(PAUSE)) {
      const [post] = discord.postsIn(channel.id);
      const id = post && /:(\w+)-\d+$/.exec(controlsOf(post)[0].custom_id)[1];
      const deeds = async () => {
        if (n === 0) await person.command(channel.id, 'admin puzzle', { channel: channel.id });
        const end = post && (await solve(person, await person.press(post, 'Solve'), findPuzzle(id)));
        if (end?.content.includes('Solved!')) solves++;
      };
      // A fault may swallow an answer, which is not worth waiting for.
      await Promise.race([deeds().catch(() => {}), sleep(3 * PAUSE, null, { ref: false })]);
    }
  });
  async function faults(): Promise<number> {
    const days = (await store.get('daily', guild.id))?.posts ?? [];
    const posts = discord.postsIn(channel.id);
    const solvers = await Promise.all(people.map(({ id }) => store.get('solver', id)));
    const solved = solvers.filter((solver) => solver?.results[days[0]?.puzzleId]).length;
    const shown = Number(/Solved by (\d+)/.exec(posts[0]?.content)?.[1] ?? 0);
    const ratedTwice = solvers.filter((solver) => solver?.streak > 1).length;
    return Math.abs(Math.max(1, days.length) - posts.length) + Number(shown !== solved) + ratedTwice;
  }
  return { done: Promise.all(solving), faults };
}
