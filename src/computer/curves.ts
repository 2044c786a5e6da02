// Written by `npm run fit-curves`: for each variant without dice, the scale of its curve in chance.ts.
export const CURVES: Record<string, number> = {
  chess: 150,
  chessplus: 195,
};
