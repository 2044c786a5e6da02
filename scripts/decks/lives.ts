import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { byColor } from '../../src/engine/vocabulary.js';
import { withInterval } from '../arena/match.js';
import { estimate, printTable } from './figures.js';
import type { Games } from './games.js';

/** One life beside two, with the standard deck. */
export async function compareLives(games: Games, count: number): Promise<void> {
  const rows = [];
  for (const lives of [1, 2]) {
    const played = await games.play(`lives ${lives}`, count, () => ({
      decks: byColor(() => STANDARD_DECK),
      lives,
    }));
    const lengths = played.map(({ turns }) => turns).sort((a, b) => a - b);
    const length = estimate(lengths);
    const decided = played.filter(({ score }) => score !== 0.5);
    const leads = decided.map(({ score, material }) => (score === 1 ? material : -material));
    rows.push([
      lives,
      `${length.mean.toFixed(0)} ± ${length.margin.toFixed(0)}, ${lengths[count >> 1]}`,
      withInterval(played.map(({ score, kingAttacks }) => Number(score !== 0.5 && kingAttacks === 1))),
      withInterval(leads.map((lead) => Number(lead < 0))),
      withInterval(leads.map((lead) => Number(lead <= -300))),
      count - decided.length,
    ]);
  }
  printTable(
    [
      'Lives',
      'Turns: mean, median',
      'Ended at the first attack on a king',
      'Winner behind in material',
      'By 3 pawns or more',
      'Draws',
    ],
    rows,
  );
}
