// Counts the posts, pings and words that twenty-nine moves against Knook leave in a thread, in each variant.
import { parseArgs } from 'node:util';
import { chooseAction } from '../src/computer/choose.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { computerGame } from '../test/support/computer-game.js';
import { Knook } from '../test/support/knook.js';
import { notifies, wordCount } from '../test/support/noise.js';

const { values } = parseArgs({ options: { level: { type: 'string', default: '2' } } });
const level = Number(values.level);
const MOVES = 29;

const knook = await Knook.open();
for (const { id, name } of VARIANTS) {
  const game = await computerGame(knook, { variant: id, level });
  for (let view = await game.next(); view && view.turns.white < MOVES; view = await game.next())
    await game.act('white', chooseAction(view, { level }));
  const { posts } = game;
  const words = posts.reduce((sum, post) => sum + wordCount(post), 0);
  const moves = (await game.record()).state.table.turns.white;
  console.log(
    `${name}: ${moves} moves, ${posts.length} posts, ${posts.filter(notifies).length} pings, ${words} words`,
  );
}
await knook.close();
