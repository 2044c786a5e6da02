import fc from 'fast-check';

/** fast-check parameters: brief and repeatable in `npm test`, longer in `npm run fuzz`. */
export const FUZZ = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 400),
  seed: Number(process.env.FUZZ_SEED ?? 1),
};

const scrap = fc.oneof(
  fc.constant(''),
  fc.string({
    unit: fc.constantFrom(...'KQRBNMPTWkqrbnmpacdefjxO0123456789&=+#-/()[]{}%"\\:;.* \n'),
    maxLength: 4,
  }),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.tuple(fc.constantFrom(...'({["9 \\a.:'), fc.nat(20_000)).map(([mark, count]) => mark.repeat(count)),
);

/** One of these texts with up to three stretches replaced, so that most inputs are nearly right. */
export const mangled = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.noBias(fc.nat(99_999)), fc.nat(3), scrap), { maxLength: 3 }),
    )
    .map(([original, edits]) =>
      edits.reduce((text, [place, length, put]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + put + text.slice(at + length);
      }, original),
    );
