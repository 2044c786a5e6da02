import { setTimeout as sleep } from 'node:timers/promises';
import { isUnderWay } from '../../src/club/tournaments/fixtures.js';
import { controlsOf } from '../../test/support/discord.js';
import { auditTournament } from '../../test/support/tournament.js';
import { press, send, type Table } from './gestures.js';

export const FIELDS = { league: 5, swiss: 9, knockout: 6 };

/** Makes a tournament in a server of its own, and ends its games by chance. */
export class Organiser {
  readonly server;
  id: string | undefined;

  constructor(
    private readonly table: Table,
    players: number,
    private readonly options: object,
  ) {
    this.server = table.discord.addServer(Array.from({ length: players }, (_, n) => `Player ${n + 1}`));
  }

  async endGame(gameId: string): Promise<void> {
    const { table, server } = this;
    const { threadId, seats, state } = await table.store.get('game', gameId);
    if (!threadId || state.table.outcome) return;
    const players = server.people.filter((each) =>
      [seats.white.userId, seats.black.userId].includes(each.id),
    );
    if (table.random() < 0.25)
      for (const each of players) await send(table, each, threadId, { command: 'draw' });
    else {
      const loser = players[Math.floor(2 * table.random())];
      await send(table, loser, threadId, { command: 'resign' });
      await press(table, loser, threadId, 'Resign');
    }
  }

  /** Gives the tournament if it has started, and otherwise takes a step towards that. */
  async getStarted() {
    const { table } = this;
    const { channel, people } = this.server;
    const [organiser] = people;
    // A command that seemed lost may still make a tournament. The first to be posted is the one that is played.
    const [message] = table.discord.postsIn(channel.id);
    if (!message) {
      await send(table, organiser, channel.id, {
        command: 'tournament create',
        options: { variant: 'chess', ...this.options },
      });
      return null;
    }
    this.id ??= controlsOf(message)[0].custom_id.split(':')[1];
    const tournament = await table.store.get('tournament', this.id);
    if (tournament.phase !== 'open') return tournament;
    const tap = (person, wanted: string) => {
      const customId = controlsOf(message).find(({ label }) => label === wanted).custom_id;
      return send(table, person, channel.id, { messageId: message.id, customId });
    };
    const missing = people.filter((each) => !tournament.entrants.some(({ userId }) => userId === each.id));
    await Promise.all(
      missing.length > 0 ? missing.map((each) => tap(each, 'Join')) : [tap(organiser, 'Start')],
    );
    return null;
  }
}

/** Runs a tournament through whatever happens. `mayEndGames` spreads its results over the faults. */
export async function runTournament(
  table: Table,
  format: string,
  mayEndGames: () => boolean,
  isLate: () => boolean,
) {
  const organiser = new Organiser(table, FIELDS[format], { format });

  /** Returns whether it is over. */
  async function step(): Promise<boolean> {
    const tournament = await organiser.getStarted();
    if (tournament && mayEndGames())
      await Promise.all(
        tournament.fixtures.filter(isUnderWay).map(({ gameId }) => organiser.endGame(gameId)),
      );
    return tournament?.phase === 'finished' && !tournament.isUnshown;
  }

  // Redis may be down just now.
  while (!isLate() && !(await step().catch(() => false))) await sleep(500);
  const { id, server } = organiser;
  return async () => (id ? auditTournament(table.store, table.discord, server, id) : { unfinished: 1 });
}
