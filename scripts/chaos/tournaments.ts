import { setTimeout as sleep } from 'node:timers/promises';
import { isUnderWay } from '../../src/club/tournaments/fixtures.js';
import { controlsOf } from '../../test/support/discord.js';
import { auditTournament } from '../../test/support/tournament.js';
import { press, send, type Table } from './gestures.js';

export const FIELDS = { league: 5, swiss: 9, knockout: 6 };

/** Runs a tournament through whatever happens. `mayEndGames` spreads its results over the faults. */
export async function runTournament(
  table: Table,
  format: string,
  mayEndGames: () => boolean,
  isLate: () => boolean,
) {
  const { discord, store, random } = table;
  const server = discord.addServer(Array.from({ length: FIELDS[format] }, (_, n) => `Player ${n + 1}`));
  const { channel, people } = server;
  const [organiser] = people;
  let id: string | undefined;

  async function endGame(gameId: string): Promise<void> {
    const { threadId, seats, state } = await store.get('game', gameId);
    if (!threadId || state.table.outcome) return;
    const players = people.filter((each) => [seats.white.userId, seats.black.userId].includes(each.id));
    if (random() < 0.25) for (const each of players) await send(table, each, threadId, { command: 'draw' });
    else {
      const loser = players[Math.floor(2 * random())];
      await send(table, loser, threadId, { command: 'resign' });
      await press(table, loser, threadId, 'Resign');
    }
  }

  /** Returns whether it is over. */
  async function step(): Promise<boolean> {
    // A command that seemed lost may still make a tournament. The first to be posted is the one that is played.
    const [message] = discord.postsIn(channel.id);
    if (!message) {
      await send(table, organiser, channel.id, {
        command: 'tournament create',
        options: { format, variant: 'chess' },
      });
      return false;
    }
    id ??= controlsOf(message)[0].custom_id.split(':')[1];
    const { phase, entrants, fixtures, isUnshown } = await store.get('tournament', id);
    const tap = (person, wanted: string) => {
      const customId = controlsOf(message).find(({ label }) => label === wanted).custom_id;
      return send(table, person, channel.id, { messageId: message.id, customId });
    };
    if (phase === 'open') {
      const missing = people.filter((each) => !entrants.some(({ userId }) => userId === each.id));
      await Promise.all(
        missing.length > 0 ? missing.map((each) => tap(each, 'Join')) : [tap(organiser, 'Start')],
      );
    } else if (mayEndGames())
      await Promise.all(fixtures.filter(isUnderWay).map(({ gameId }) => endGame(gameId)));
    return phase === 'finished' && !isUnshown;
  }

  // Redis may be down just now.
  while (!isLate() && !(await step().catch(() => false))) await sleep(500);
  return async () => (id ? auditTournament(store, discord, server, id) : { unfinished: 1 });
}
