// Counts, over self-play at each level, the moves that leave a king open when there was no need.
// Usage: npm run audit-kings -- [--games N] [--seed N] [--time MS] [--ours FOLDER]
//   --time MS       level 5's processor time for a move (20). Other levels keep their share of it
//   --ours FOLDER   another build plays
import { parseArgs } from 'node:util';
import { bestOf, newThink, Plan } from '../src/computer/dice/plans.js';
import { WORST } from '../src/computer/dice/search.js';
import { LEVELS } from '../src/computer/levels.js';
import { COMBINE } from '../src/engine/board/move.js';
import { exposuresOf } from '../src/engine/rules/danger.js';
import { moveOffers, writtenMove } from '../src/engine/rules/moves.js';
import type { View } from '../src/engine/rules/view.js';
import type { MoveOffer } from '../src/engine/state/action.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { byColor } from '../src/engine/vocabulary.js';
import { must } from '../test/support/board.js';
import { buildIn } from './arena/build.js';
import { type Player, playGame } from './arena/match.js';
import { processorTime } from './arena/processor-time.js';
import { printTable } from './decks/figures.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    time: { type: 'string', default: '20' },
    ours: { type: 'string' },
  },
});
const { chooseAction } = await buildIn(values.ours);
const JUDGE_DEPTH = 4;
/** Five points of winning chance. */
const NEEDLESS = 0.1;

/** The chance that the king is attacked and beaten straight after this move. */
const riskOf = (view: View, offer: MoveOffer): number =>
  exposuresOf(view, offer).reduce(
    (total, { chance, threats }) => total + chance * (threats[0]?.chance ?? 0),
    0,
  );

/** Whether a safer move is clearly better, by a deeper search with no time limit. */
function isNeedless(view: View, offer: MoveOffer): boolean {
  const think = newThink({ deadline: Number.POSITIVE_INFINITY });
  const plan = Plan.start(view, think);
  plan.beats(WORST, 1);
  const { search, prospect } = bestOf([plan], JUDGE_DEPTH, think);
  const best = moveOffers(view).find(({ code }) => code === search.best.move);
  return (
    riskOf(view, best) < riskOf(view, offer) &&
    prospect - search.prospectOf(offer.code, JUDGE_DEPTH) > NEEDLESS
  );
}

const rows = [];
for (const level of [1, 2, 3, 4, 5]) {
  const found = { moves: 0, open: 0, needless: 0, underPromotions: 0, pairs: 0 };
  const player: Player = (view, random) => {
    const timeScale = Number(values.time) / LEVELS[4].time;
    const action = chooseAction(view, { level, random, timeScale, now: processorTime });
    if (action.type !== 'move') return action;
    const offer = must(writtenMove(view, action.move));
    const isOpen = riskOf(view, offer) > 0;
    found.moves++;
    found.open += Number(isOpen);
    found.needless += Number(isOpen && isNeedless(view, offer));
    found.underPromotions += Number((offer.promotion ?? 'queen') !== 'queen');
    found.pairs += Number((offer.code & COMBINE) !== 0);
    return action;
  };
  for (const { id } of VARIANTS.filter(({ battles }) => battles))
    for (let game = 0; game < Number(values.games); game++)
      await playGame(
        id,
        byColor(() => player),
        Number(values.seed) * 100_000 + game,
      );
  rows.push([level, ...Object.values(found)]);
}
printTable(['Level', 'Moves', 'King left open', 'Needlessly', 'Under-promotions', 'Pairs made'], rows);
