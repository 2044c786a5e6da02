import { parseArgs } from 'node:util';
import { CARDS } from '../src/engine/cards/index.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { checkRandomGame, ownOpening } from '../test/support/whole-game.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    variant: { type: 'string' },
  },
});

for (const { id } of VARIANTS.filter(({ id, battles }) =>
  values.variant ? id === values.variant : battles,
)) {
  const played = new Set<string>();
  let actions = 0;
  await repeat(id, Number(values.games), (game) => {
    const seed = Number(values.seed) * 100_000 + game;
    try {
      // One game in five has the standard deck and rules.
      const log = checkRandomGame(id, seed, game % 5 === 4 ? {} : ownOpening(id, seed));
      actions += log.length;
      for (const { action } of log) if (action.type === 'card') played.add(action.card);
    } catch (cause) {
      throw new Error(`The ${id} game with seed ${seed} failed`, { cause });
    }
  });
  console.log(
    `${id}: ${values.games} games, ${actions} actions, ${played.size} of ${CARDS.length} cards played, no fault`,
  );
}
