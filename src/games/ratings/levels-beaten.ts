import { isRuling, type Outcome } from '../../engine/state/events.js';
import { opposite } from '../../engine/vocabulary.js';
import { memberId } from '../../store/ids.js';
import type { Game } from '../../store/records.js';
import type { Change } from '../change.js';
import { memberOf } from '../people/people.js';

const TOP_LEVEL = 5;

export const levelAfter = (level: number): number => Math.min(TOP_LEVEL, level + 1);

type Seated = { seats: Record<keyof Game['seats'], { userId: string | null; level: number | null }> };

/** The level that a person beat by their own play, if any. */
function levelBeaten({ seats }: Seated, outcome: Outcome | null): number | null {
  const winner = outcome && !isRuling(outcome.ending) && outcome.winner;
  return winner && seats[winner].userId ? seats[opposite(winner)].level : null;
}

/** The level to offer after this ending, if any. */
export function nextLevel(game: Seated, outcome: Outcome | null): number | null {
  const level = levelBeaten(game, outcome);
  return level !== null && level < TOP_LEVEL ? levelAfter(level) : null;
}

/** Shares the write that ends the game. A game from a chosen position may have been won before it began. */
export async function recordLevelBeaten(current: Change, game: Game, outcome: Outcome): Promise<void> {
  const level = levelBeaten(game, outcome);
  const userId = outcome.winner && game.seats[outcome.winner].userId;
  if (level === null || !userId || game.state.table.opening.fen) return;
  const member = await memberOf(current, game.guildId, userId);
  const { variant } = game.terms;
  if (level <= (member.beaten?.[variant] ?? 0)) return;
  member.beaten = { ...member.beaten, [variant]: level };
  current.tx.put('member', memberId(game.guildId, userId), member);
}
