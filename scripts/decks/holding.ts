import { CARDS, isExtra } from '../../src/engine/cards/index.js';
import { byColor, type Color, copiesIn, opposite } from '../../src/engine/vocabulary.js';
import { cardName } from '../../src/words/card-faces.js';
import { estimate, fairScore, inPercent, printTable } from './figures.js';
import { type Games, SHORT_GAME } from './games.js';

const EXTRAS = CARDS.map(({ id }) => id).filter(isExtra);

/**
 * For each extra card, a coin picks the side that must play it at the first chance, while the other is free to
 * hold it. The coins are independent, so every game measures every card.
 */
export async function compareHolding(games: Games, count: number): Promise<void> {
  // The last two give Plunder and Clean Sweep something to wait for.
  const deck = [...EXTRAS, ...EXTRAS, 'lucky-charm', 'shackles'];
  const played = await games.play('holding', count, (_, random) => {
    const whites = EXTRAS.filter(() => random() < 0.5);
    return {
      decks: byColor(() => deck),
      forced: { white: whites, black: EXTRAS.filter((id) => !whites.includes(id)) },
      turnLimit: SHORT_GAME,
    };
  });
  const rows = EXTRAS.map((id) => {
    const sides = played.map(({ forced }): Color => (forced?.white.includes(id) ? 'white' : 'black'));
    const score = estimate(played.map((game, index) => fairScore(game, sides[index])));
    const share = (sideIn: (index: number) => Color) => {
      const count = (cards: string[]) => copiesIn(cards, id);
      let [plays, draws] = [0, 0];
      for (const [index, { cards, shuffled, drawn }] of played.entries()) {
        const side = sideIn(index);
        plays += count(cards[side]);
        draws += count(shuffled[side].slice(0, drawn[side]));
      }
      return `${((100 * plays) / draws).toFixed(0)}%`;
    };
    const verdict = score.mean + score.margin < 0.5 ? 'yes' : 'not shown';
    return [cardName(id), share((index) => opposite(sides[index])), inPercent(score), verdict];
  });
  printTable(['Card', 'Played when free', 'Score when forced', 'Better held'], rows);
}
