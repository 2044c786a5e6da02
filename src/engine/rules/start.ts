import { parseFen } from '../board/fen.js';
import { currentDeck } from '../cards/index.js';
import { diceFor } from '../dice/dice-table.js';
import { type Dice, shuffled } from '../dice/stream.js';
import type { Action } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import type { ActionRefusal } from '../state/refusals.js';
import { type GameState, type HouseValues, rolesIn } from '../state/table.js';
import type { Variant } from '../variants/index.js';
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

export interface Opening {
  variant: Variant;
  seed: string;
  /** Today's values unless given. */
  house?: HouseValues | null;
  /** Starts play at once from this position, with no set-up, roll-off or opening hands. */
  fen?: string;
}

export const currentHouse = (variant: Variant, fatigue = false): HouseValues | null =>
  variant.battles ? { dice: diceFor(variant), deck: variant.cards ? currentDeck() : [], fatigue } : null;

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

export function startGame(opening: Opening, dice?: Dice): Result<{ state: GameState; events: GameEvent[] }> {
  const { variant, seed, house = currentHouse(variant), fen } = opening;
  const position = parseFen(variant, fen ?? variant.startFen);
  if (!position.ok) return position;
  const none = <T>() => byColor((): T[] => []);
  const blank: GameState = {
    table: {
      ...readBack({ position: position.value, tagged: [] }),
      variant: variant.id,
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
      draws: 0,
      formations: byColor(() => null),
      decks: none(),
      hands: none(),
      stolen: none(),
    },
  };
  const draft = new Draft(blank, 'white', dice);
  const deck = house?.deck.flatMap(({ id, copies }) => Array<string>(copies).fill(id)) ?? [];
  draft.secrets.decks = byColor(() => shuffled(deck, draft.dice));
  if (fen !== undefined || !variant.battles) beginTurn(draft);
  else if (variant.setup)
    draft.table.pieces = draft.table.pieces.filter((piece) => !rolesIn(piece).some(isPlaceable));
  else rollOff(draft);
  return accept({ state: draft.state, events: draft.events });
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
