/** By variant, the lead that multiplies the odds of winning by e. */
export const CURVES: Record<string, number> = { chess: 150, chessplus: 150, chess2: 1100 };
