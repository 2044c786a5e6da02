import type { CardId } from '../../engine/state/action.js';
import { type ByColor, byColor, type Color } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../backend.js';
import { colorIn, requireGame } from '../play/edit.js';
import { type Summary, summaryOf } from '../play/look.js';

/** The lists that a game began with, as far as one person may know them. */
export interface DealtDecks {
  game: Summary;
  /** Null for a list that is secret from them. */
  lists: ByColor<readonly CardId[] | null>;
}

export async function dealtDecks(backend: Backend, actor: Actor, gameId: string): Promise<DealtDecks> {
  const game = requireGame(await backend.store.get('game', gameId), actor);
  const { table, secrets } = game.state;
  // A reopened game's ending showed both lists. Hiding them again would favour whoever had looked.
  const areShown = table.phase === 'over' || secrets.reseeds !== undefined;
  const own = colorIn(game, actor.id);
  // The first post says that the computer has the standard deck.
  const isKnown = (color: Color) => areShown || color === own || game.seats[color].level !== null;
  return {
    game: summaryOf(game),
    lists: byColor((color) => (isKnown(color) ? secrets.deckLists[color] : null)),
  };
}
