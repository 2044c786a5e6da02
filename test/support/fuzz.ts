/** fast-check parameters: brief and repeatable in `npm test`, longer in `npm run fuzz`. */
export const FUZZ = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
  seed: Number(process.env.FUZZ_SEED ?? 1),
};
