import { byTurn, type Deed } from '../../engine/record/deeds.js';
import { BrokenLog, historyOf } from '../../engine/record/history.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import { positionMark } from '../../engine/state/position-mark.js';
import { turnsPlayed } from '../../engine/state/table.js';
import type { Backend } from '../backend.js';
import { Refusal } from '../refusal.js';
import { readRecorded } from './export.js';
import { type Look, summaryOf } from './look.js';
import { replayOf, rewind } from './rewind.js';

/** A game's earlier positions, as one person saw them. A position is named by the turns played before it. */
export interface Past {
  now: Look;
  /** The number of the present position. */
  last: number;
  /** The turns that are complete: `turns[n]` leads from position n to the next. */
  turns: Deed[];
  /** The position as its turn began. An ending that the rules did not bring about is left out. */
  viewAt(turn: number): Promise<View>;
  /** Whether the game, as it stands, went through the position with this mark. */
  has(mark: string): boolean;
}

export class NoPast extends Refusal<'game-no-past'> {
  constructor() {
    super('game-no-past');
  }
}

export async function pastOf(backend: Backend, look: Look): Promise<Past> {
  const { game, log } = await readRecorded(backend, look.game.id);
  const { viewer } = look.view;
  const { deeds } = await replayOf(game.state, log).catch((error) =>
    Promise.reject(error instanceof BrokenLog ? new NoPast() : error),
  );
  const unposted = game.unposted?.events ?? [];
  const last = turnsPlayed(game.state.table);
  return {
    now: { ...look, game: summaryOf(game), view: viewFor(game.state, viewer), unposted },
    last,
    turns: byTurn(deeds).slice(0, last),
    async viewAt(turn) {
      const next = deeds.findIndex((deed) => deed.turn === turn);
      return viewFor(await rewind(game.state, next < 0 ? log : log.slice(0, next)), viewer);
    },
    has: (mark) =>
      deeds.some((deed) => deed.mark === mark) ||
      mark === positionMark(historyOf(game.state, []).start.state.table),
  };
}
