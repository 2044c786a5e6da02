import { makeFen, parseFen } from '../board/fen.js';
import type { FenRefusal } from '../board/fen-refusal.js';
import { legalEnPassant } from '../board/legal.js';
import { powersOf, RULES_VERSION } from '../cards/index.js';
import { STANDARD_DECK } from '../cards/standard-deck.js';
import { diceFor } from '../dice/dice-table.js';
import { reshuffled } from '../dice/reseed.js';
import { type Dice, shuffled } from '../dice/stream.js';
import type { Action, CardId } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import type { ActionRefusal } from '../state/refusals.js';
import { type GameState, type HouseValues, type Reseed, rolesIn } from '../state/table.js';
import { type Variant, variantOf } from '../variants/index.js';
import {
  accept,
  type ByColor,
  byColor,
  COLORS,
  type Color,
  opposite,
  type Result,
  refuse,
} from '../vocabulary.js';
import { Draft } from './draft.js';
import { armyOf, isPlaceable } from './formation.js';
import { readBack } from './layout.js';
import { parseFormation } from './parse-formation.js';
import { beginTurn } from './turn.js';

const OPENING_HAND = 2;

/** All that a game begins with. */
export interface GameOpening {
  variant: Variant;
  seed: string;
  reseeds?: Reseed[] | undefined;
  /** Today's values unless given. */
  house?: HouseValues | null;
  /** Starts play at once from this position, with no set-up, roll-off or opening hands. */
  fen?: string | undefined;
  /** The deck that both players get: the standard one unless given. */
  deck?: readonly CardId[];
  /** In place of `deck`, one for each player, whose list is secret until the game is over. */
  ownDecks?: ByColor<readonly CardId[]>;
  rules?: number;
}

export const currentHouse = (
  variant: Variant,
  fatigue = false,
  lives = 1,
  rules = RULES_VERSION,
): HouseValues | null =>
  variant.battles
    ? {
        dice: diceFor(variant),
        powers: variant.cards ? powersOf(rules) : {},
        fatigue,
        ...(lives === 2 && { lives }),
      }
    : null;

function rollOff(draft: Draft): void {
  const rolls: ByColor<number>[] = [];
  for (;;) {
    const roll = byColor(() => draft.dice.roll(6));
    rolls.push(roll);
    if (roll.white === roll.black) continue;
    const winner = roll.white > roll.black ? 'white' : 'black';
    draft.events.push({ type: 'rolloff', rolls, winner });
    draft.table.phase = 'order';
    draft.table.waitingOn = [winner];
    return;
  }
}

export function startGame(
  opening: GameOpening,
  dice?: Dice,
): Result<{ state: GameState; events: GameEvent[] }, FenRefusal> {
  const {
    variant,
    seed,
    reseeds,
    fen,
    deck = STANDARD_DECK,
    rules = RULES_VERSION,
    house = currentHouse(variant, false, 1, rules),
  } = opening;
  const position = parseFen(variant, fen ?? variant.startFen);
  if (!position.ok) return position;
  // A FEN that is written leaves out an en passant that cannot be taken, and the game must replay from that.
  position.value.enPassant = legalEnPassant(position.value);
  const ownDecks = variant.cards ? opening.ownDecks : undefined;
  const deckLists = ownDecks ?? byColor(() => (variant.cards ? deck : []));
  const none = <T>() => byColor((): T[] => []);
  const blank: GameState = {
    table: {
      ...readBack({ position: position.value, tagged: [] }),
      variant: variant.id,
      opening: {
        fen: fen === undefined ? null : makeFen(position.value),
        ownDecks: Boolean(ownDecks),
        rules,
      },
      house,
      phase: 'setup',
      waitingOn: [...COLORS],
      turns: byColor(() => 0),
      lastMove: null,
      seen: '',
      graveyards: none(),
      fields: none(),
      discards: none(),
      playedThisTurn: [],
      discardsDue: 0,
      kingAttacks: [],
      outcome: null,
    },
    secrets: {
      seed,
      ...(reseeds && { reseeds }),
      draws: 0,
      formations: byColor(() => null),
      deckLists,
      decks: none(),
      hands: none(),
      stolen: none(),
    },
  };
  const draft = new Draft(blank, 'white', dice);
  const decks = byColor((color) => shuffled(deckLists[color], draft.dice));
  draft.secrets.decks = (reseeds ?? []).reduce(reshuffled, decks);
  if (fen !== undefined || !variant.battles) beginTurn(draft);
  else if (variant.setup)
    draft.table.pieces = draft.table.pieces.filter((piece) => !rolesIn(piece).some(isPlaceable));
  else rollOff(draft);
  return accept({ state: draft.state, events: draft.events });
}

/** What starts this game again. */
export function openingOf({ table, secrets: { seed, reseeds, deckLists } }: GameState): GameOpening {
  const { fen, ownDecks, rules } = table.opening;
  const decks = ownDecks ? { ownDecks: deckLists } : { deck: deckLists.white };
  return {
    variant: variantOf(table.variant),
    seed,
    ...(reseeds && { reseeds }),
    house: table.house,
    fen: fen ?? undefined,
    rules,
    ...decks,
  };
}

export function setUp(draft: Draft, text: string): Result<Action, ActionRefusal> {
  const { table, secrets, variant, color } = draft;
  const formation = parseFormation(variant, color, text);
  if (!formation.ok) return refuse({ code: 'bad-formation', why: formation.reason });
  secrets.formations[color] = formation.value;
  table.waitingOn = table.waitingOn.filter((waiting) => waiting !== color);
  draft.events.push({ type: 'ready', color });
  const { white, black } = secrets.formations;
  if (white && black) {
    table.pieces.push(...armyOf(variant, 'white', white), ...armyOf(variant, 'black', black));
    draft.events.push({ type: 'armies', formations: { white, black } });
    rollOff(draft);
  }
  return accept({ type: 'setup', formation: formation.value });
}

export function chooseOrder(draft: Draft, goFirst: boolean): void {
  const first: Color = goFirst ? draft.color : opposite(draft.color);
  draft.events.push({ type: 'order', chooser: draft.color, first });
  draft.table.turn = first;
  for (const color of COLORS) draft.draw(color, OPENING_HAND);
  beginTurn(draft);
}
