import { winningChance } from '../../src/computer/chance.js';
import { actionWithin } from '../../src/computer/choose.js';
import { playOf, searchDiceMove } from '../../src/computer/dice/turn.js';
import { LEVELS } from '../../src/computer/levels.js';
import { PIECES } from '../../src/engine/pieces.js';
import { currentHouse } from '../../src/engine/rules/start.js';
import { TURN_LIMIT } from '../../src/engine/rules/turn.js';
import { viewFor } from '../../src/engine/rules/view.js';
import type { CardId } from '../../src/engine/state/action.js';
import { type GameState, rolesIn, type Table, turnsPlayed } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { type ByColor, byColor, type Color } from '../../src/engine/vocabulary.js';
import { luckIn } from '../arena/luck.js';
import { type Player, playGame, scoreFor } from '../arena/match.js';

// With no time limit the level's depth alone bounds the search, so a seed always gives the same game.
const LEVEL_3 = { level: LEVELS[2] ?? LEVELS[0], deadline: Number.POSITIVE_INFINITY };

/** All that decides a game. */
export interface Pairing {
  variant: string;
  seed: number;
  decks: ByColor<readonly CardId[]>;
  lives?: number;
  /** A game that lasts so long is stopped, and scored by the computer's judgement. */
  turnLimit?: number;
  /** The cards that each side must play at the first chance. */
  forced?: ByColor<CardId[]>;
}

/** Scores and leads are White's. */
export interface Played {
  score: number;
  /** What the battles gave beyond their odds, in winning chance. Its mean is zero, however rough the judgement. */
  luck: number;
  turns: number;
  kingAttacks: number;
  /** In hundredths of a pawn, at the end. */
  material: number;
  /** Each deck after its shuffle, from the top. */
  shuffled: ByColor<CardId[]>;
  drawn: ByColor<number>;
  cards: ByColor<CardId[]>;
}

function playerOf(forced: CardId[] = []): Player {
  return (view, random) => {
    const budget = { random, ...LEVEL_3 };
    for (const { id } of view.hand) {
      const play = forced.includes(id) && playOf(id, view, budget);
      if (play) return play;
    }
    return actionWithin(view, budget);
  };
}

function scoreOf(end: GameState): number {
  const { outcome, turn, variant } = end.table;
  if (outcome) return scoreFor(end, 'white');
  const { score } = searchDiceMove(viewFor(end, turn), { ...LEVEL_3, random: () => 0 });
  return winningChance(variantOf(variant), signOf(turn) * score) / 100;
}

const signOf = (color: Color): number => (color === 'white' ? 1 : -1);

const materialLead = ({ pieces }: Table): number =>
  pieces
    .flatMap((piece) => rolesIn(piece).map((role) => signOf(piece.color) * PIECES[role].value))
    .reduce((total, value) => total + value, 0);

export async function play({
  variant,
  seed,
  decks,
  lives,
  turnLimit = TURN_LIMIT,
  forced,
}: Pairing): Promise<Played> {
  let shuffled = byColor((): CardId[] => []);
  let luck = 0;
  let kingAttacks = 0;
  const cards = byColor((): CardId[] => []);
  const end = await playGame(
    variant,
    byColor((color) => playerOf(forced?.[color])),
    seed,
    (color, action, _, before, events) => {
      if (before.table.phase === 'order')
        shuffled = byColor((owner) => before.secrets.decks[owner].toReversed());
      if (action.type === 'card') cards[color].push(action.card);
      const battle = events.find((event) => event.type === 'battle');
      if (!battle) return;
      luck += luckIn(before, action, events);
      kingAttacks += Number(battle.defender.roles.includes('king'));
    },
    { ownDecks: decks, house: currentHouse(variantOf(variant), false, lives), turnLimit },
  );
  return {
    score: scoreOf(end),
    luck,
    turns: turnsPlayed(end.table),
    kingAttacks,
    material: materialLead(end.table),
    shuffled,
    drawn: byColor((color) => decks[color].length - end.secrets.decks[color].length),
    cards,
  };
}
