import type { Change } from '../../games/change.js';
import type { Tournament } from '../../store/tournaments/tournament-schema.js';
import { announce, announceMessage } from './edit.js';
import { isComplete, isUnderWay, latestRound } from './fixtures.js';

/** The latest round in which a game has begun. */
export const begunRound = ({ fixtures }: Tournament): number =>
  Math.max(0, ...fixtures.map(({ gameId, round }) => (gameId ? round : 0)));

async function isOpeningThreads({ backend }: Change, { fixtures }: Tournament): Promise<boolean> {
  const games = await Promise.all(
    fixtures.filter(isUnderWay).map(({ gameId }) => backend.store.getIfSound('game', gameId ?? '')),
  );
  return games.some((game) => game && !game.threadId && !game.pause);
}

/**
 * Owes one post with the table, the byes and the withdrawn, once a new round's threads are open, so that it comes
 * below them. Rounds that begin together share it. Returns whether it is still waiting for those threads.
 */
export async function tellRound(current: Change, tournament: Tournament): Promise<boolean> {
  const { untold, toldRound = 0, division, fixtures } = tournament;
  const isOver = isComplete(tournament);
  const begun = begunRound(tournament);
  // One thread buries nothing.
  const hasTable = !isOver && begun > toldRound && fixtures.length > 1;
  const byes = isOver ? [] : untold.byes;
  if (!hasTable && byes.length + untold.dropped.length === 0) return false;
  if (await isOpeningThreads(current, tournament)) return true;
  if (toldRound === 0 && division && division.number > 1 && !tournament.post.messageId)
    await announceMessage(current, tournament);
  else
    await announce(current, tournament, `round-${isOver ? 'last' : begun}-${fixtures.length}`, {
      kind: 'round',
      round: isOver ? null : tournament.system === 'swiss' ? latestRound(tournament) : begun,
      byes,
      dropped: untold.dropped,
      hasTable,
    });
  Object.assign(tournament, { toldRound: begun, untold: { byes: [], dropped: [] } });
  return false;
}
