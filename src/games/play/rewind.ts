import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Deed, deedOf } from '../../engine/record/deeds.js';
import { historyOf, type LoggedAction, stepsFrom } from '../../engine/record/history.js';
import { openingOf } from '../../engine/rules/start.js';
import { positionMark } from '../../engine/state/position-mark.js';
import type { GameState } from '../../engine/state/table.js';

/** A few milliseconds of work. */
const SLICE = 20;

export interface Replay {
  state: GameState;
  /** One for each action, with the mark of the position that it led to. */
  deeds: (Deed & { mark: string })[];
}

/** Each slice is kept under a hash of all that led to it, so no takeback or restore can make one stale. */
const slices = new LRUCache<string, Replay>({ max: 600, ttl: 15 * 60_000, ttlAutopurge: true });

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64');

function replaySlice(from: GameState, actions: readonly LoggedAction[]): Replay {
  const steps = stepsFrom(from, actions);
  const deeds = steps.map(({ before, color, events, state }) => ({
    ...deedOf(before.table, color, events),
    mark: positionMark(state.table),
  }));
  return { state: steps.at(-1)?.state ?? from, deeds };
}

/** Replays the start of a game's log, in slices, as answers share this thread. The result must not be changed. */
export async function replayOf(present: GameState, kept: readonly LoggedAction[]): Promise<Replay> {
  const replay: Replay = { state: historyOf(present, []).start.state, deeds: [] };
  let key = hashOf({ ...openingOf(present), variant: present.table.variant });
  for (let at = 0; at < kept.length; at += SLICE) {
    const actions = kept.slice(at, at + SLICE);
    key = hashOf(key, actions);
    if (!slices.has(key)) await breathe();
    const slice = slices.get(key) ?? replaySlice(replay.state, actions);
    slices.set(key, slice);
    replay.state = slice.state;
    replay.deeds.push(...slice.deeds);
  }
  return replay;
}

/** The state that the start of a game's log leads to. */
export const rewind = async (present: GameState, kept: readonly LoggedAction[]): Promise<GameState> =>
  (await replayOf(present, kept)).state;
