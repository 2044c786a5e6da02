// Written by `npm run fit-curves`: for each variant, the scale of its curve in chance.ts.
export const CURVES: Record<string, number> = {
  chess: 165,
  chessplus: 160,
  chess2: 1050,
  fusion: 1700,
  skirmish: 705,
};
