import { useEffect, useRef, useState } from 'preact/hooks';
import type { Deed } from '../../../engine/record/deeds.js';
import type { View } from '../../../engine/rules/view.js';
import type { GameEvent, MoveEvent } from '../../../engine/state/events.js';
import { type Piece, pieceOn, rolesIn } from '../../../engine/state/table.js';
import type { Color, Role, Square } from '../../../engine/vocabulary.js';

export type Rolled = Extract<GameEvent, { type: 'battle' | 'rolloff' }>;
export const isRolled = (event: GameEvent): event is Rolled =>
  event.type === 'battle' || event.type === 'rolloff';

export interface Flight {
  from: Square;
  to: Square;
  roles: Role[];
  color: Color;
}

/** One stage of showing what has just happened. Only the drawing lags: the position can be played at once. */
export interface Motion {
  time: number;
  /** Squares that are drawn as they were. */
  lagging?: Map<Square, Piece | undefined>;
  flights?: Flight[];
  dice?: { event: Rolled; isRolling: boolean };
}

const ROLL = 800;
const SLIDE = 220;
const READ = 1700;

function flightsOf(move: MoveEvent, before: View, after: View): Flight[] {
  const { from, to, traveller: roles, color } = move;
  if (move.held || move.afar || move.wounds) return [];
  const onlyIn = (one: View, other: View) =>
    one.pieces.find(
      (piece) => piece.color === color && ![from, to].includes(piece.square) && !pieceOn(other, piece.square),
    );
  const [left, reached] = move.kind === 'castle' ? [onlyIn(before, after), onlyIn(after, before)] : [];
  const rook =
    left && reached ? [{ from: left.square, to: reached.square, roles: rolesIn(left), color }] : [];
  return [{ from, to, roles, color }, ...rook];
}

function stagesOf(events: GameEvent[], before: View, after: View, { rolls, slides }: Shows): Motion[] {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const move = events.findLast((event) => event.type === 'move');
  const event = rolls ? events.findLast(isRolled) : undefined;
  const flights = move && (slides || event) ? flightsOf(move, before, after) : [];
  const asBefore = (squares: Square[]) => new Map(squares.map((square) => [square, pieceOn(before, square)]));
  const dice = event && { event, isRolling: false };
  const fighters = move?.battle ? [move.from, move.to, move.met?.square ?? move.to] : [];
  return [
    event && { time: ROLL, lagging: asBefore(fighters), dice: { event, isRolling: true } },
    flights.length > 0 && { time: SLIDE, lagging: asBefore(flights.map(({ to }) => to)), flights, dice },
    dice && { time: READ, dice },
  ].filter((stage) => !!stage);
}

interface Shows {
  /** A tried battle's rolls are made up. */
  rolls: boolean;
  /** A piece that was dragged is there already. */
  slides: boolean;
}

/** Plays out the deeds that have joined `trail` since it was last drawn. */
export function useMotion(view: View, trail: readonly Deed[], shows: Shows): Motion | undefined {
  const last = useRef({ view, count: trail.length, stages: [] as Motion[] });
  const [, redraw] = useState(0);
  const { view: before, count } = last.current;
  if (count !== trail.length) {
    const fresh = trail.slice(count);
    const isJump = new Set(fresh.map(({ turn }) => turn)).size > 2;
    last.current.stages = isJump
      ? []
      : stagesOf(
          fresh.flatMap(({ events }) => events),
          before,
          view,
          shows,
        );
  }
  Object.assign(last.current, { view, count: trail.length });
  const [stage] = last.current.stages;
  useEffect(() => {
    if (!stage) return;
    const timer = setTimeout(() => {
      last.current.stages = last.current.stages.filter((each) => each !== stage);
      redraw((count) => count + 1);
    }, stage.time);
    return () => clearTimeout(timer);
  }, [stage]);
  return stage;
}
