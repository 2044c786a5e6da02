import { newThink, Plan } from '../../src/computer/dice/plans.js';
import { writtenMove } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import type { Action } from '../../src/engine/state/action.js';
import type { GameEvent } from '../../src/engine/state/events.js';
import type { GameState } from '../../src/engine/state/table.js';
import { must } from '../../test/support/board.js';

/** What an action's battle gave White beyond its odds, in winning chance. Its mean is zero, however rough the judgement. */
export function luckIn(before: GameState, action: Action, events: GameEvent[]): number {
  const battle = events.find((event) => event.type === 'battle');
  if (!battle || action.type !== 'move') return 0;
  const view = viewFor(before, before.table.turn);
  const { search } = Plan.start(view, newThink({ deadline: Number.POSITIVE_INFINITY }));
  const { won, held } = search.outcomesOf(must(writtenMove(view, action.move)).code, 2);
  const luck = ((Number(battle.outcome !== 'held') - battle.chance) * (won - held)) / 2;
  return view.turn === 'white' ? luck : -luck;
}
