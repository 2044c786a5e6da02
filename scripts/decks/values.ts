import type { CardId } from '../../src/engine/state/action.js';
import { COLORS } from '../../src/engine/vocabulary.js';
import { mean } from '../arena/match.js';
import { type Estimate, fairScore } from './figures.js';
import type { Game } from './games.js';

const SWEEPS = 200;

/** By its depth in a deck, how much a card counts: in proportion to how often it is drawn, and 1 on average. */
function weightsByDepth(games: Game[]): number[] {
  const drawn = games.flatMap((game) => COLORS.map((color) => game.drawn[color]));
  const shares = games[0].shuffled.white.map((_, depth) => mean(drawn.map((count) => Number(count > depth))));
  return shares.map((share) => share / mean(shares));
}

/** What one copy of each card adds to a deck's score, beside the average card: least squares, a card at a time. */
export function cardValues(games: Game[], ids: CardId[]): Map<CardId, Estimate> {
  const weights = weightsByDepth(games);
  const amountIn = (deck: CardId[], id: CardId) =>
    deck.reduce((total, card, depth) => total + (card === id ? weights[depth] : 0), 0);
  const columns = ids.map((id) => {
    const leads = games.map(({ shuffled }) => amountIn(shuffled.white, id) - amountIn(shuffled.black, id));
    return { id, leads, spread: leads.reduce((total, lead) => total + lead ** 2, 0), value: 0 };
  });
  const errors = games.map((game) => fairScore(game, 'white') - 0.5);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns.filter(({ spread }) => spread > 0)) {
      const step = column.leads.reduce((total, lead, game) => total + lead * errors[game], 0) / column.spread;
      column.value += step;
      for (const [game, lead] of column.leads.entries()) errors[game] -= step * lead;
    }
  }
  const average = mean(columns.map(({ value }) => value));
  const variance = mean(errors.map((error) => error ** 2));
  return new Map(
    columns.map(({ id, value, spread }) => [
      id,
      { mean: value - average, margin: 1.96 * Math.sqrt(variance / spread) },
    ]),
  );
}
