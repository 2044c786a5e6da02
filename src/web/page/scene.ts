import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Deed } from '../../engine/record/deeds.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { type Attempt, type Played, playLine } from '../../study/boards/pretend.js';
import type { State } from '../protocol.js';
import type { Session } from './link/session.js';

// The board shows the present position, an earlier one, or a line that is tried from either.

interface Place {
  view: View;
  /** The real deeds that lead to it. */
  deeds: Deed[];
}

export interface Line extends Place {
  /** Of the game when the line began, and whether it began at that position. */
  version: number;
  isFromPresent: boolean;
  attempts: Attempt[];
}

/** The counts of deeds at which stepping stops: the start of play, and the end of each turn. */
function stopsOf(deeds: Deed[]): number[] {
  const ends = deeds.flatMap(({ turn }, index) =>
    turn !== null && deeds[index + 1]?.turn !== turn ? index + 1 : [],
  );
  return [deeds.filter(({ turn }) => turn === null).length, ...ends];
}

/** The last turn's events, or before play those of the last deed. */
export function latestEvents(deeds: readonly Deed[]): GameEvent[] {
  const last = deeds.at(-1);
  const latest = last?.turn === null ? [last] : deeds.filter(({ turn }) => turn === last?.turn);
  return latest.flatMap(({ events }) => events);
}

export function useScene(session: Session, state: State) {
  const { deeds } = session;
  const [earlier, setEarlier] = useState<Place | null>(null);
  const [line, setLine] = useState<Line | null>(null);
  /** Where the player has stepped to, which the board reaches a moment later. */
  const wanted = useRef<number | null>(null);
  const isFetching = useRef(false);

  async function show(count: number | null): Promise<void> {
    wanted.current = count !== null && count < deeds.length ? count : null;
    setLine(null);
    if (wanted.current === null) setEarlier(null);
    while (wanted.current !== null && !isFetching.current) {
      const asked: number = wanted.current;
      isFetching.current = true;
      const view = await session.viewAfter(asked);
      isFetching.current = false;
      if (!view) wanted.current = earlier?.deeds.length ?? null;
      else if (wanted.current !== null) setEarlier({ view, deeds: deeds.slice(0, asked) });
      if (!view || wanted.current === asked) return;
    }
  }

  // A takeback may have undone the position, or signing out the right to see its hand.
  const isVoid = earlier !== null && earlier.deeds.length >= deeds.length;
  useEffect(() => void (isVoid && show(null)), [isVoid]);
  useEffect(() => void show(null), [state.view.viewer]);

  const played = useMemo((): Played | null => {
    const result = line && playLine({ view: line.view }, line.attempts);
    return result?.ok ? result.value : null;
  }, [line]);
  const place: Place = line ?? earlier ?? { view: state.view, deeds };
  const stops = useMemo(() => stopsOf(deeds), [deeds]);

  return {
    mode: played ? ('line' as const) : earlier ? ('past' as const) : ('present' as const),
    view: played?.view ?? place.view,
    /** The real deeds that lead to it, or to the start of the line. */
    deeds: place.deeds,
    line,
    played,
    stops,
    show,
    step(by: 1 | -1): void {
      const at = wanted.current ?? deeds.length;
      const stop = by > 0 ? stops.find((each) => each > at) : stops.findLast((each) => each < at);
      if (stop !== undefined) void show(stop);
    },
    beginLine: () => setLine({ ...place, version: state.version, isFromPresent: !earlier, attempts: [] }),
    setAttempts: (attempts: Attempt[]) => setLine(line && { ...line, attempts }),
  };
}

export type Scene = ReturnType<typeof useScene>;
