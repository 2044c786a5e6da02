import { seededRandom } from '../src/computer/levels.js';
import { Knook } from '../test/support/knook.js';
import { runToEnd } from '../test/support/tournament.js';

const FIELDS = { league: 7, swiss: 33, knockout: 13 };

const knook = await Knook.open();
let isSound = true;
for (const [format, players] of Object.entries(FIELDS)) {
  const { event, faults } = await runToEnd(knook, format, players, seededRandom(players));
  const { fixtures, rounds } = await event.record();
  const games = fixtures.filter(({ gameId }) => gameId).length;
  console.log(
    `A ${format} of ${players}: ${games} games in ${rounds} rounds. Faults: ${JSON.stringify(faults)}`,
  );
  isSound &&= Object.values(faults).every((count) => count === 0);
}
await knook.close();
process.exit(isSound ? 0 : 1);
