// Compares the review with Lichess's analysis of the same games.
// Usage: npm run measure-review -- FILE [--steps N] [--findings FILE] [--half odd|even]
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { advanceReview, reviewOf, reviewSize } from '../src/computer/review/review.js';
import { readPgn } from '../src/engine/record/pgn-reader.js';
import { stepsOf } from '../src/engine/record/steps.js';
import type { Finding, Judgement, Steps } from '../src/engine/review.js';
import { type ByColor, COLORS } from '../src/engine/vocabulary.js';
import { must } from '../test/support/board.js';
import { mean, withInterval } from './arena/match.js';
import { processorTime } from './arena/processor-time.js';
import { repeat } from './progress.js';

/** Judgements are by half-move, from 1. */
interface Analysed {
  moves: string;
  accuracy: ByColor<number>;
  judgements: Record<string, Judgement>;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string' }, findings: { type: 'string' }, half: { type: 'string' } },
});
if (positionals.length !== 1) throw new Error('Give a JSON file of games that Lichess has analysed.');
const all: Analysed[] = JSON.parse(readFileSync(positionals[0], 'utf8'));
// Tune on one half, and report the other.
const games = all.filter((_, index) => !values.half || values.half === (index % 2 ? 'even' : 'odd'));
const SLICE = 4;
const effort = { steps: values.steps ? Number(values.steps) : undefined };
const sliceTimes: number[] = [];

function search(steps: Steps): Finding[] {
  let findings: Finding[] = [];
  while (findings.length < reviewSize(steps)) {
    const [start, before] = [processorTime(), findings.length];
    findings = advanceReview(steps, findings, SLICE, effort);
    sliceTimes.push((processorTime() - start) / (findings.length - before));
  }
  // Searching is the slow part, so a file can keep it while thresholds and curves change: a line for each game.
  if (values.findings) appendFileSync(values.findings, `${JSON.stringify(findings)}\n`);
  return findings;
}

const kept =
  values.findings && existsSync(values.findings) ? readFileSync(values.findings, 'utf8').split('\n') : [];
const reviews = await repeat('Reviewing', games.length, (index) => {
  const [game] = readPgn(`${games[index].moves} *`);
  const steps = must(stepsOf(must(game)));
  return {
    theirs: games[index],
    ours: reviewOf(steps, kept[index] ? JSON.parse(kept[index]) : search(steps)),
  };
});

function correlation(pairs: number[][]): number {
  const centred = pairs.map((pair) =>
    pair.map((value, side) => value - mean(pairs.map((each) => each[side]))),
  );
  const moment = (a: number, b: number) => mean(centred.map((pair) => pair[a] * pair[b]));
  return moment(0, 1) / Math.sqrt(moment(0, 0) * moment(1, 1));
}

const isSerious = (judgement?: Judgement): number =>
  Number(judgement === 'mistake' || judgement === 'blunder');

const verdicts = reviews.flatMap(({ theirs, ours }) =>
  ours.moves.map(({ judgement }, ply) => ({ its: theirs.judgements[ply + 1], our: judgement })),
);
const SHARES = {
  'Its blunders that we call a mistake or worse': verdicts.flatMap(({ its, our }) =>
    its === 'blunder' ? isSerious(our) : [],
  ),
  'Our blunders that it calls a mistake or worse': verdicts.flatMap(({ its, our }) =>
    our === 'blunder' ? isSerious(its) : [],
  ),
  'Our mistakes that it faults at all': verdicts.flatMap(({ its, our }) =>
    our === 'mistake' ? Number(Boolean(its)) : [],
  ),
};
for (const [name, agreed] of Object.entries(SHARES))
  console.log(`${name}: ${withInterval(agreed)} of ${agreed.length}`);
const accuracies = reviews.flatMap(({ theirs, ours }) =>
  COLORS.map((color) => [theirs.accuracy[color], ours.accuracy[color]]),
);
const gap = mean(accuracies.map(([theirs, ours]) => Math.abs(ours - theirs)));
console.log(
  `Accuracy correlates at ${correlation(accuracies).toFixed(2)}, and differs by ${gap.toFixed(1)} points.`,
);
if (sliceTimes.length > 0)
  console.log(
    `\nA position took ${mean(sliceTimes).toFixed(0)} ms, and ${Math.max(...sliceTimes).toFixed(0)} ms in the slowest slice.`,
  );
