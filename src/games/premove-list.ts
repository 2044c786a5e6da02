import type { MoveEvent } from '../engine/state/events.js';
import type { Premove, PremoveStep } from '../store/play/premove-schema.js';

export type { Premove, PremoveStep };

/** The opponent's move, the reply, and so on. */
export type PremoveLine = Premove[];

export interface PremovesChange {
  premoves: PremoveLine[];
  /** The lines that had another reply to one of the new line's moves. */
  dropped: PremoveLine[];
  /** A line that was there already begins with the new one. */
  wasCovered: boolean;
}

export const stepOf = (premove: Premove): PremoveStep =>
  typeof premove === 'string' ? { move: premove } : premove;

export const stepPlayed = ({ san, battle, held }: MoveEvent): PremoveStep =>
  battle ? { move: san, ending: held ? 'hold' : 'win' } : { move: san };

export const unchanged = (premoves: PremoveLine[]): PremovesChange => ({
  premoves,
  dropped: [],
  wasCovered: false,
});

const isSameMove = (one?: Premove, other?: Premove): boolean =>
  one !== undefined && other !== undefined && stepOf(one).move === stepOf(other).move;

/** A line's last reply names no ending, and so agrees with either. */
function agree(one?: Premove, other?: Premove): boolean {
  const [first, second] = [one, other].map((each) => each && stepOf(each).ending);
  return isSameMove(one, other) && (!first || !second || first === second);
}

export const beginsWith = (line: PremoveLine, start: PremoveLine): boolean =>
  start.every((move, index) => agree(move, line[index]));

/** Whether two lines can both stand: they part at a move of the opponent's, or at how a battle ends. */
function isBranch(one: PremoveLine, other: PremoveLine): boolean {
  const parting = one.findIndex((move, index) => !agree(move, other[index]));
  return (
    parting >= 0 && parting < other.length && (parting % 2 === 0 || isSameMove(one[parting], other[parting]))
  );
}

/** Adds a line in place of any that it contradicts or continues. */
export function withLine(premoves: PremoveLine[], line: PremoveLine): PremovesChange {
  if (premoves.some((other) => beginsWith(other, line))) return { ...unchanged(premoves), wasCovered: true };
  return {
    premoves: [...premoves.filter((other) => isBranch(line, other)), line],
    dropped: premoves.filter((other) => !isBranch(line, other) && !beginsWith(line, other)),
    wasCovered: false,
  };
}

/** What is left of the lines that foresaw this move. */
export const linesAfter = (premoves: PremoveLine[], played: Premove): PremoveLine[] =>
  premoves.filter((line) => line.length > 1 && agree(line[0], played)).map((line) => line.slice(1));
