import { progress } from '../src/club/tournaments/progress.js';
import { MAX_SWISS_ROUNDS } from '../src/club/tournaments/swiss.js';
import { seededRandom } from '../src/computer/levels.js';
import { randomResult, startedField } from '../test/support/field.js';
import { cpuTimeOf, median, ms, type Row } from './measure.js';

const TARGET = 1000;

export function* pairing(): Generator<Row> {
  const random = seededRandom(1);
  const times = [128, 127, 128, 127].flatMap((players) => {
    const field = startedField('swiss', players, { rounds: MAX_SWISS_ROUNDS });
    return Array.from({ length: MAX_SWISS_ROUNDS }, () => {
      const time = cpuTimeOf(() => progress(field));
      for (const fixture of field.fixtures) fixture.result ??= randomResult(random);
      return time;
    });
  });
  const slowest = Math.max(...times);
  yield {
    what: 'Pairing a Swiss round of 128',
    measured: `median ${ms(median(times))}, slowest ${ms(slowest)}`,
    target: `≤ ${TARGET} ms`,
    met: slowest <= TARGET,
  };
}
