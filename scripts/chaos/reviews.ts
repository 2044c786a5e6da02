import { setTimeout as sleep } from 'node:timers/promises';
import { isDecision } from '../../src/computer/review/choices.js';
import { readReviewed, reportOf } from '../../src/study/reviews/reviews.js';
import { press, type Table } from './gestures.js';
import type { Players } from './players.js';

const PAUSE = 4000;

/** Asks for a finished game's review until it is shown. Tells whether it came, with each choice judged once. */
export async function isReviewed(table: Table, players: Players, isLate: () => boolean): Promise<boolean> {
  const { store, discord } = table;
  const [person] = players.server.people;
  async function ask(): Promise<boolean | null> {
    const reviewed = await readReviewed({ store } as never, players.gameId);
    const { game, log } = reviewed;
    const choices = log.filter(({ action }) => isDecision(action)).length;
    const isShown = discord.world
      .historyOf(game.threadId)
      .some(({ content }) => /^\*\*Review\*\*|nothing to review/.test(content));
    if (isShown && (reportOf(reviewed) || choices === 0))
      return choices === 0 || reportOf(reviewed).graph.length === choices + 1;
    await press(table, person, game.threadId, 'Review');
    return null;
  }
  for (; !isLate(); await sleep(PAUSE)) {
    const verdict = await ask().catch(() => null);
    if (verdict !== null) return verdict;
  }
  return false;
}
