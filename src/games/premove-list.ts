export interface PremovesChange {
  premoves: string[][];
  /** The lines that had another reply to one of the new line's moves. */
  dropped: string[][];
  /** A line that was there already begins with the new one. */
  wasCovered: boolean;
}

export const unchanged = (premoves: string[][]): PremovesChange => ({
  premoves,
  dropped: [],
  wasCovered: false,
});

export const beginsWith = (line: string[], start: string[]): boolean =>
  start.every((move, index) => move === line[index]);

/** Whether two lines can both stand: they part at a move of the opponent's. */
const isBranch = (one: string[], other: string[]): boolean => {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting >= 0 && parting < other.length && parting % 2 === 0;
};

/** Adds a line in place of any that it contradicts or continues. */
export function withLine(premoves: string[][], line: string[]): PremovesChange {
  if (premoves.some((other) => beginsWith(other, line))) return { ...unchanged(premoves), wasCovered: true };
  return {
    premoves: [...premoves.filter((other) => isBranch(line, other)), line],
    dropped: premoves.filter((other) => !isBranch(line, other) && !beginsWith(line, other)),
    wasCovered: false,
  };
}
