import { hasResult, isRuling, type Outcome } from '../../engine/state/events.js';
import type { Table } from '../../engine/state/table.js';
import { COLORS } from '../../engine/vocabulary.js';
import { isLiveClock } from '../../games/clocks/clocks.js';
import type { Summary } from '../../games/play/look.js';
import type { Decision } from '../../games/records.js';
import { Refusal } from '../../games/refusal.js';
import { DAY, HOUR } from '../../games/time.js';

export const MAX_RULINGS = 10;
export const MAX_REASON = 200;

const ADDED_TIMES = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const ADDED_LIVE_TIMES = [HOUR / 4, HOUR, DAY];

type Judged = Pick<Summary, 'rulings' | 'seats' | 'terms'>;

/** One word for a decision, for a button's id. */
export function decisionKey(decision: Decision): string {
  if (decision.kind === 'time') return `${decision.time / HOUR}h`;
  return decision.kind === 'result' ? (decision.winner ?? 'draw') : decision.kind;
}

/** How the game ended before anyone ruled on it. Null if a ruling ended it. */
function ownEnding({ rulings = [] }: Judged, outcome: Outcome): Outcome | null {
  const outcomes = [...rulings.map(({ before }) => before), outcome];
  return outcomes.findLast((each) => !isRuling(each?.ending)) ?? null;
}

export function endedOnTime(game: Judged, { outcome }: Table): boolean {
  const ending = outcome && ownEnding(game, outcome)?.ending;
  return ending === 'timeout' || ending === 'no-show';
}

export const hasEmptySeat = ({ seats }: Judged): boolean =>
  COLORS.some((color) => !seats[color].userId && seats[color].level === null);

/** The rulings that would change something in this game. */
export function decisionsFor(game: Judged, table: Table): Decision[] {
  if ((game.rulings?.length ?? 0) >= MAX_RULINGS) throw new Refusal('ruling-too-many', { most: MAX_RULINGS });
  const { outcome } = table;
  const standing = outcome && hasResult(outcome) ? outcome.winner : undefined;
  const decisions: Decision[] = [...COLORS, null]
    .filter((winner) => winner !== standing)
    .map((winner) => ({ kind: 'result', winner }));
  if (!outcome || hasResult(outcome)) decisions.push({ kind: 'void' });
  if (endedOnTime(game, table) && !hasEmptySeat(game)) decisions.push({ kind: 'reopen' });
  const times = isLiveClock(game.terms) ? ADDED_LIVE_TIMES : ADDED_TIMES;
  if (game.terms.moveTime !== null && COLORS.some((color) => game.seats[color].deadline !== null))
    decisions.push(...times.map((time): Decision => ({ kind: 'time', time })));
  return decisions;
}

/** A reason as one line of plain characters. */
export function readReason(typed: string): string {
  const reason = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  if (!/[^\s\p{Cf}]/u.test(reason)) throw new Refusal('ruling-needs-reason');
  const { length } = [...reason];
  if (length > MAX_REASON) throw new Refusal('ruling-long-reason', { length, most: MAX_REASON });
  return reason;
}
