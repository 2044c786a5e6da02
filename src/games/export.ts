import { historyOf } from '../engine/record/history.js';
import { makePgn } from '../engine/record/pgn-writer.js';
import { type View, viewFor } from '../engine/rules/view.js';
import { turnsPlayed } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { readLog } from '../store/game-log.js';
import type { Backend } from './backend.js';
import { type Summary, summaryOf } from './look.js';

/** A game's record, and what a spectator saw after each turn. */
export async function exportGame(
  backend: Backend,
  id: string,
): Promise<{ game: Summary; pgn: string; views: View[] } | null> {
  const { store } = backend;
  const game = await store.get('game', id);
  const log = await readLog(store, id);
  if (!game) return null;
  // A move between the two reads would leave the record and its result apart.
  if ((await store.get('game', id))?.version !== game.version) return exportGame(backend, id);
  const { state, seats, terms } = game;
  const pgn = makePgn(state, log, {
    event: `${terms.rated ? 'Rated' : 'Casual'} ${variantOf(terms.variant).name} game`,
    date: new Date(game.wallStartedAt),
    white: seats.white.names[0] ?? '?',
    black: seats.black.names[0] ?? '?',
  });
  const { start, steps } = historyOf(state, log);
  const turns = steps.filter(
    ({ before, state: after }) =>
      after.table.phase !== before.table.phase || turnsPlayed(after.table) > turnsPlayed(before.table),
  );
  const states = [start, ...turns].map((step) => step.state).filter(({ table }) => table.phase === 'play');
  // The stored state ends the list, as it also shows an ending that the log does not hold.
  return { game: summaryOf(game), pgn, views: [...states, state].map((each) => viewFor(each, 'spectator')) };
}
