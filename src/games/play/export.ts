import { historyOf } from '../../engine/record/history.js';
import { makePgn } from '../../engine/record/pgn-writer.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { readLog } from '../../store/play/game-log.js';
import type { Game } from '../../store/records.js';
import type { Backend } from '../backend.js';
import type { Clock } from '../clocks/clocks.js';
import { Refusal } from '../refusal.js';
import { SECOND } from '../time.js';

/** A game and its log, as of one moment. */
export interface Recorded {
  game: Game;
  log: Awaited<ReturnType<typeof readLog>>;
}

export async function readRecorded(backend: Backend, id: string): Promise<Recorded> {
  const { store } = backend;
  const game = await store.get('game', id);
  const log = await readLog(store, id);
  if (!game) throw new Refusal('game-gone');
  // A move between the two reads would leave the record and its result apart.
  return (await store.get('game', id))?.version === game.version ? { game, log } : readRecorded(backend, id);
}

/** A bank and its increment, in seconds. PGN has no form for a cap, or for time that is not kept. */
const timeControlOf = ({ moveTime, bank }: Clock): string | undefined =>
  bank && moveTime ? `${moveTime / SECOND}+${bank.increment / SECOND}` : undefined;

export function pgnOf({ game, log }: Recorded): string {
  const { state, seats, terms, origin } = game;
  const { name } = variantOf(terms.variant);
  return makePgn(state, log, {
    event: origin
      ? origin.name || `${name} ${origin.system === 'swiss' ? 'Swiss' : origin.system}`
      : `${terms.rated ? 'Rated' : 'Casual'} ${name} game`,
    round: origin?.round,
    date: new Date(game.wallStartedAt),
    white: seats.white.names[0] ?? '?',
    black: seats.black.names[0] ?? '?',
    timeControl: timeControlOf(terms),
  });
}

/** A game's record, and what a spectator saw after each turn. It replays the whole log, so it belongs in the pool. */
export function exportOf({ game, log }: Recorded): { pgn: string; views: View[] } {
  const { state } = game;
  const pgn = pgnOf({ game, log });
  const { start, steps } = historyOf(state, log);
  const turns = steps.filter(
    ({ before, state: after }) =>
      after.table.phase !== before.table.phase || turnsPlayed(after.table) > turnsPlayed(before.table),
  );
  const states = [start, ...turns].map((step) => step.state).filter(({ table }) => table.phase === 'play');
  // The stored state ends the list, as it also shows an ending that the log does not hold.
  return { pgn, views: [...states, state].map((each) => viewFor(each, 'spectator')) };
}
