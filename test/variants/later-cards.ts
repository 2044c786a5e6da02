import { plunder } from '../../src/engine/cards/deck/plunder.js';
import { volley } from '../../src/engine/cards/deck/volley.js';
import { DEFINITIONS } from '../../src/engine/cards/definitions.js';

// Stands for a later release's export lines in deck/all.ts. A test imports it before anything else.

DEFINITIONS.push(
  {
    ...volley,
    since: 2,
    play(draft, targets, card) {
      volley.play(draft, targets, card);
      draft.draw(draft.color, 1);
    },
  },
  { ...plunder, since: 2, retired: true },
);
