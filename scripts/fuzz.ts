import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '30000' },
    seed: { type: 'string', default: String(Date.now() % 1e6) },
  },
});
console.log(`${values.runs} inputs for each parser, with seed ${values.seed}`);
// The small heap and the time limit are what bound memory and time: an input that breaks either fails the run.
const env = {
  ...process.env,
  FUZZ_RUNS: values.runs,
  FUZZ_SEED: values.seed,
  NODE_OPTIONS: '--max-old-space-size=512',
};
const limit = `--testTimeout=${60_000 + 20 * Number(values.runs)}`;
process.exitCode = spawnSync('vitest', ['run', 'test/fuzz', limit], { env, stdio: 'inherit' }).status ?? 1;
