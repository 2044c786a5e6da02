import { parseArgs } from 'node:util';
import { turnsPlayed } from '../src/engine/state/table.js';
import { byColor, COLORS, type Color } from '../src/engine/vocabulary.js';
import { deckFaces } from '../src/words/card-faces.js';
import { computer, mean, playGame, scoreFor, withInterval } from './arena/match.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'chess2' },
    games: { type: 'string', default: '2000' },
    level: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
  },
});

// With no time limit the level's depth alone bounds the search, so a seed always gives the same games.
const player = computer(Number(values.level), Number.POSITIVE_INFINITY);
const faces = deckFaces(null);
const cards = new Map(faces.map(({ id }) => [id, { played: 0, unplayed: 0, opening: [] as number[] }]));

const games = await repeat(values.variant, Number(values.games), async (game) => {
  let first: Color = 'white';
  let openingHands = byColor((): string[] => []);
  const seed = Number(values.seed) * 100_000 + game;
  const end = await playGame(
    values.variant,
    byColor(() => player),
    seed,
    (_, action, { table, secrets }) => {
      if (action.type === 'order') {
        first = table.turn;
        openingHands = byColor((color) => secrets.hands[color].map(({ id }) => id));
      }
      const card = 'card' in action ? cards.get(action.card) : undefined;
      if (card && action.type === 'card') card.played++;
      if (card && action.type === 'discard') card.unplayed++;
    },
  );
  for (const color of COLORS) {
    for (const id of new Set(openingHands[color])) cards.get(id)?.opening.push(scoreFor(end, color));
    for (const card of end.secrets.hands[color].flatMap(({ id }) => cards.get(id) ?? [])) card.unplayed++;
  }
  return { firstMover: scoreFor(end, first), turns: turnsPlayed(end.table) };
});

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
const lengths = games.map(({ turns }) => turns).sort((a, b) => a - b);
const draws = games.filter(({ firstMover }) => firstMover === 0.5).length;
console.log(
  '| Variant | Games | First mover (95% interval) | Turns: mean, median | Draws |\n|---|---|---|---|---|',
);
console.log(
  `| ${values.variant} | ${games.length} | ${withInterval(games.map(({ firstMover }) => firstMover))} | ` +
    `${mean(lengths).toFixed(0)}, ${lengths[lengths.length >> 1]} | ${share(draws, games.length)} |`,
);
if ([...cards.values()].some(({ played }) => played > 0)) {
  console.log(
    "\n| Card | Plays a game | Played when held | Holder's score from the opening hand |\n|---|---|---|---|",
  );
  for (const { id, name } of faces) {
    const { played = 0, unplayed = 0, opening = [] } = cards.get(id) ?? {};
    console.log(
      `| ${name} | ${(played / games.length).toFixed(2)} | ${share(played, played + unplayed)} | ${withInterval(opening)} |`,
    );
  }
}
