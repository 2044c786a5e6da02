import { chooseAction } from '../../src/computer/choose.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { isQuestioned, walk } from './taps.js';
import { playOut } from './whole-game.js';

/** The most taps that each should take. A move's start at the post's Move button; a card's are those that it adds. */
export const AIMS = { piece: 3, pair: 4, card: 2, 'card with two targets': 3 };

function kindOf(view, action) {
  if (action.type === 'move')
    return moveOffers(view).find(({ san }) => san === action.move).piece.length > 1 ? 'pair' : 'piece';
  return action.targets && (action.targets.length > 1 ? 'card with two targets' : 'card');
}

/** The taps that each action of a self-play game takes, and whether a warning then asks for one more. */
export function tapsOfGame(variant, seed, level, limit) {
  const counts = [];
  function choose(view, random) {
    const action = chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY });
    const kind = view.phase === 'play' && kindOf(view, action);
    if (kind) {
      const taps = walk(view, action).taps + Number(action.type === 'move');
      counts.push({ kind, taps, warned: isQuestioned(view, action) });
    }
    return action;
  }
  playOut(variant, seed, { choose, limit });
  return counts;
}

export const shareWithin = (counts, withWarnings) =>
  counts.filter(({ kind, taps, warned }) => taps + Number(withWarnings && warned) <= AIMS[kind]).length /
  counts.length;
