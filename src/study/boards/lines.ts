import type { View } from '../../engine/rules/view.js';
import { positionMark } from '../../engine/state/position-mark.js';
import { turnsPlayed } from '../../engine/state/table.js';
import type { Backend } from '../../games/backend.js';
import type { Look } from '../../games/play/look.js';
import { pastOf } from '../../games/play/past.js';
import { mayPremove } from '../../games/play/premove-plan.js';
import type { PremoveStep } from '../../games/premove-list.js';
import type { Board } from './boards.js';
import { movesOf } from './pretend.js';

// Lines that are tried from a position of a real game.

/** Where a line from this turn begins. The present position has the cards played so far. */
export async function lineStart(backend: Backend, look: Look, turn: number): Promise<View> {
  const isPresent = look.view.phase === 'play' && turn >= turnsPlayed(look.view);
  return isPresent ? look.view : (await pastOf(backend, look)).viewAt(turn);
}

/**
 * The part of a line that can be a premove: from the game's present position, if the opponent is to move in it,
 * to the player's last reply. Empty if there is none.
 */
export function premoveIn({ before, line }: Board, { view }: Look): PremoveStep[] {
  if (!mayPremove(view)) return [];
  const present = positionMark(view);
  const from = before.findIndex((each) => positionMark(each) === present);
  const moves = from < 0 ? [] : movesOf(line.slice(from));
  return moves.slice(0, moves.length - (moves.length % 2));
}
