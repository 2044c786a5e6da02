import { expect, test } from 'vitest';
import { tryActions } from '../../../src/club/votes/plans.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { act } from '../../../src/engine/rules/act.js';
import { startGame } from '../../../src/engine/rules/start.js';
import { viewFor } from '../../../src/engine/rules/view.js';
import { variantOf } from '../../../src/engine/variants/index.js';
import { must } from '../../support/board.js';
import { randomAction } from '../../support/random-play.js';

const GAMES = 3;

test.each(['chess2', 'fusion', 'skirmish'])(
  'in %s, a turn proposed without the secrets is a whole legal turn with them',
  (id) => {
    let cards = 0;
    for (let seed = 1; seed <= GAMES; seed++) {
      const random = seededRandom(seed);
      let { state } = must(startGame({ variant: variantOf(id), seed: `seed ${seed}` }));
      for (let turn = 0; turn < 50 && !state.table.outcome; turn++) {
        const [color] = state.table.waitingOn;
        const view = viewFor(state, color);
        let tried = tryActions(view, color, []);
        while (!tried.isWholeTurn)
          tried = tryActions(view, color, [...tried.actions, randomAction(tried.view, random)]);
        const turns = state.table.turns[color];
        for (const action of tried.actions) ({ state } = must(act(state, color, action)));
        if (view.phase === 'play' && !state.table.outcome) expect(state.table.turns[color]).toBe(turns + 1);
        cards += tried.actions.filter(({ type }) => type === 'card').length;
      }
    }
    expect(cards).toBeGreaterThan(5);
  },
);
