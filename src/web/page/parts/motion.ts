import { useEffect, useRef, useState } from 'preact/hooks';
import type { Deed } from '../../../engine/record/deeds.js';
import type { View } from '../../../engine/rules/view.js';
import type { GameEvent, MoveEvent } from '../../../engine/state/events.js';
import { pieceOn, rolesIn } from '../../../engine/state/table.js';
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
  /** What is drawn meanwhile, if not the position itself. */
  picture?: View;
  flights?: Flight[];
  dice?: { event: Rolled; isRolling: boolean };
}

const ROLL = 800;
const SLIDE = 220;
const READ = 1500;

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

interface Shows {
  /** A tried battle's rolls are made up. */
  rolls: boolean;
  /** A piece that was dragged is there already. */
  slides: boolean;
  /** Dice that are still out are not cut short, as they would be by the computer's quick reply. */
  queues: boolean;
}

function stagesOf(events: GameEvent[], before: View, after: View, { rolls, slides }: Shows): Motion[] {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const move = events.findLast((event) => event.type === 'move');
  const rolled = rolls ? events.filter(isRolled) : [];
  const own = !move || move.battle ? rolled.pop() : undefined;
  const flights = move && (slides || own) ? flightsOf(move, before, after) : [];
  const asBeforeOn = (squares: Square[]): View => ({
    ...after,
    pieces: [
      ...after.pieces.filter(({ square }) => !squares.includes(square)),
      ...before.pieces.filter(({ square }) => squares.includes(square)),
    ],
  });
  const rolling = (event: Rolled, picture: View): Motion => ({
    time: ROLL,
    picture,
    dice: { event, isRolling: true },
  });
  const dice = own && { event: own, isRolling: false };
  return [
    ...rolled.flatMap((event) => [
      rolling(event, before),
      { time: READ, picture: before, dice: { event, isRolling: false } },
    ]),
    own && rolling(own, asBeforeOn(move ? [move.from, move.to, move.met?.square ?? move.to] : [])),
    flights.length > 0 && { time: SLIDE, picture: asBeforeOn(flights.map(({ to }) => to)), flights, dice },
    dice && { time: READ, dice },
  ].filter((stage) => !!stage);
}

/** Plays out the deeds that have joined `trail` since it was last drawn. Choosing anything ends the show. */
export function useMotion(
  view: View,
  trail: readonly Deed[],
  isChoosing: boolean,
  shows: Shows,
): Motion | undefined {
  const last = useRef({ view, count: trail.length, stages: [] as Motion[] });
  const [, redraw] = useState(0);
  const { view: before, count, stages } = last.current;
  if (count !== trail.length) {
    const fresh = trail.slice(count);
    const follows = fresh.length > 0 && new Set(fresh.map(({ turn }) => turn)).size <= 2;
    const unfinished = shows.queues ? stages.slice(-6) : [];
    for (const each of unfinished) each.picture ??= before;
    last.current.stages = follows
      ? [
          ...unfinished,
          ...stagesOf(
            fresh.flatMap(({ events }) => events),
            before,
            view,
            shows,
          ),
        ]
      : [];
  }
  if (isChoosing) last.current.stages = [];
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
