import { lostStretchStart, markLostStretch } from '../../store/backups/lost-stretch.js';
import type { Bulletin } from '../../store/posts/bulletin-schema.js';
import type { Game } from '../../store/records.js';
import { gamesOwingPosts } from '../../store/scan.js';
import { postedEveryAction } from '../../store/upgrades/games-1.js';
import type { Backend } from '../backend.js';
import { change } from '../change.js';
import { allowForReplay } from '../clocks/deadlines.js';
import { editGame } from '../play/edit.js';
import { summaryOf } from '../play/look.js';
import { editRunningGames, knownGuilds, skipUnreadable } from '../servers/servers.js';
import { DAY } from '../time.js';
import { deliveryOf, type OwedPost } from './outbox.js';

/** How long after a restore its lost stretch is searched for news that comes a second time. */
const DOUBT_LIFE = 7 * DAY;

/** The posts that a game owed in the backup may have been made since, so each is looked for first. */
const doubtOwedPosts = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const game = await tx.get('game', id);
    if (game) tx.put('delivery', id, { ...(await deliveryOf(tx, id)), doubtfulBelow: game.posts });
  });

/** Whether a person's next action may post nothing. */
function mayActUnposted(game: Game): boolean {
  const { table, secrets } = game.state;
  const { seats, threadId } = game;
  if (postedEveryAction(game) || !threadId) return false;
  if (table.waitingOn.some((color) => seats[color].crowd)) return true;
  if (table.phase === 'setup') return table.waitingOn.length > 1;
  return table.phase === 'play' && seats[table.turn].level === null && secrets.hands[table.turn].length > 0;
}

/** Makes every game allow for a thread that went on after the backup was made. */
export async function noteRestore(backend: Backend): Promise<void> {
  await markLostStretch(backend.store, DOUBT_LIFE);
  for await (const id of gamesOwingPosts(backend.store))
    await doubtOwedPosts(backend, id).catch(skipUnreadable);
  // Posts are numbered on from the present time, which no post of the lost stretch can have had.
  const fresh = backend.wallTime();
  for (const guildId of await knownGuilds(backend)) {
    await editRunningGames(backend, guildId, (edit) => {
      const { game } = edit;
      const lostFrom = game.posts;
      game.posts = Math.max(fresh, lostFrom);
      const news = { kind: 'restored', lostFrom, unsure: mayActUnposted(game) || undefined } as const;
      edit.postBeforeClocksRun(news, game.state.table.waitingOn);
    });
  }
}

/** Makes time for what must be played again, before the notice of a restore states the deadline. */
export async function prepareNotice(backend: Backend, owed: OwedPost): Promise<OwedPost> {
  const game = await editGame(backend, owed.game.id, ({ game, change }) => {
    allowForReplay(game, change.now);
    return summaryOf(game);
  });
  return { ...owed, game: game ?? owed.game };
}

/** The wall time from which a bulletin may be in its channel. After a restore, endings that it lost come again. */
export async function earliestPostOf({ store }: Backend, { subject, wallOwedAt }: Bulletin): Promise<number> {
  const comesAgain = ['result', 'tournament', 'lost-thread'].includes(subject.kind);
  return Math.min(wallOwedAt, (comesAgain && (await lostStretchStart(store))) || wallOwedAt);
}
