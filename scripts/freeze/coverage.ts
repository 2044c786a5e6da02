import { COMPONENTS } from '../../src/commands/registry.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { DUE_KINDS } from '../../src/store/due.js';
import { RECORDS } from '../../src/store/records.js';
import { FORMAT_1 } from '../../test/support/old-games.js';

const without = (all, found) => all.filter((each) => !found.includes(each));

/** What the product has and a fixture does not, so that a scene can be added for it. */
export function missingFrom(frozen) {
  const due = frozen.entries.find(({ key }) => key === 'owed:due').value;
  const records = frozen.games.map(({ record }) => record.replaceAll('\n', ' ')).join();
  return {
    Records: without(
      Object.keys(RECORDS),
      frozen.entries.map(({ key }) => key.split(':')[0]),
    ),
    'Kinds of due work': without(
      DUE_KINDS,
      due.map((entry) => entry.split('.')[0]),
    ),
    Cards: CARDS.map(({ id }) => id).filter((id) => !records.includes(`card ${id}`)),
    Controls: without(
      [...COMPONENTS.keys()],
      [frozen, FORMAT_1]
        .flatMap((each) => each.lines('presses'))
        .map(({ customId }) => customId.split(':')[0]),
    ),
  };
}
