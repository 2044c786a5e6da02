import { computerGame } from '../test/support/computer-game.js';
import { until } from '../test/support/discord.js';
import { Knook } from '../test/support/knook.js';
import { playOut } from '../test/support/whole-game.js';
import { atMost, median, ms, type Row, timeOf } from './measure.js';

const TRIES = 3;
const EXPORTED_TURNS = 30;

async function several<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) made.push(await make());
  return made;
}

const medianTime = async (deed: () => unknown): Promise<number> =>
  median(await several(TRIES, () => timeOf(deed)));

/** `ask` is timed alone and behind a pile of `jobs`, of which the first few are timed alone too. */
async function behindPile(what: string, ask: () => unknown, jobs: (() => Promise<unknown>)[]): Promise<Row> {
  await ask();
  const alone = await medianTime(ask);
  const oneJob = await medianTime(() => jobs.pop()());
  const pile = jobs.map((job) => job().catch(() => {}));
  await Promise.race(pile);
  const behind = await medianTime(ask);
  return {
    what: `${what}, beside itself and one of them`,
    measured: `${ms(behind)} against ${ms(alone)} + ${ms(oneJob)}`,
    ...atMost(1.5, behind / (alone + oneJob)),
  };
}

async function moveAndReply(game): Promise<void> {
  const posts = game.postsShown;
  await game.white.command(game.thread, 'move', { move: 'a3' });
  await until(() => game.postsShown === posts + 2, "the computer's reply", 120_000);
}

async function behindThinks(knook): Promise<Row> {
  const server = knook.discord.addServer();
  const pile = await several(15 + TRIES, () => computerGame(knook, { level: 5 }, server));
  const others = await several(1 + 2 * TRIES, () => computerGame(knook));
  const jobs = pile.map((game) => () => moveAndReply(game));
  return behindPile('A level-1 reply behind 15 at level 5', () => moveAndReply(others.pop()), jobs);
}

/** The exports are of different games, so none is merged. */
async function behindExports(knook): Promise<Row> {
  const server = knook.discord.addServer();
  const pile = await several(12 + TRIES, () => knook.game({ casual: true }, server));
  const { log } = playOut('chessplus', 1, { limit: EXPORTED_TURNS });
  await Promise.all(pile.map((game) => game.play(log.map(({ action }) => action.move).join(' '))));
  const other = await computerGame(knook);
  const pickers = await several(1 + 2 * TRIES, () => other.as(other.white, 'move'));
  const jobs = pile.map((game) => () => game.white.command(game.thread, 'export'));
  return behindPile('A hint behind 12 exports', () => other.white.press(pickers.pop(), 'Hint'), jobs);
}

export async function* fairness(): AsyncGenerator<Row> {
  for (const measure of [behindThinks, behindExports]) {
    const knook = await Knook.open();
    yield await measure(knook);
    await knook.close();
  }
}
