import { z } from 'zod';
import { isKnownCard, RULES_VERSION } from '../../engine/cards/index.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { IMPOSED_ENDINGS, RULE_ENDINGS } from '../../engine/state/events.js';
import { type GameState, PHASES } from '../../engine/state/table.js';
import { findVariant } from '../../engine/variants/index.js';
import { COLORS, ROLES } from '../../engine/vocabulary.js';
import { storing } from '../storing.js';

// The engine's values as they are stored.

export const color = z.enum(COLORS);
export const byColor = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ white: schema, black: schema });
export const variantId = z.string().refine((id) => findVariant(id) !== undefined);

export const role = z.enum(ROLES);
export const square = z.string().regex(/^[a-l]\d\d?$/);
export const cardId = z.string().regex(/^[a-z][a-z-]{0,39}$/);
const cards = z.array(z.object({ id: cardId, owner: color }));
export const numbers = z.array(z.int());

export const outcome = z.object({
  winner: color.nullable(),
  ending: z.enum([...RULE_ENDINGS, ...IMPOSED_ENDINGS]),
});

const table = z.object({
  variant: variantId,
  opening: z.object({ fen: z.string().nullable(), ownDecks: z.boolean(), rules: z.int().min(1) }),
  house: z
    .object({
      dice: z.partialRecord(role, z.object({ attack: numbers, defence: numbers })),
      powers: z.record(cardId, z.int()),
      fatigue: z.boolean(),
      lives: z.literal(2).optional(),
    })
    .nullable(),
  phase: z.enum(PHASES),
  waitingOn: z.array(color),
  pieces: z.array(
    z.object({
      square,
      color,
      parts: z
        .array(
          z.object({
            role,
            equips: cards.optional(),
            fatigue: z.int().optional(),
            frozen: z.literal(true).optional(),
            wounded: z.literal(true).optional(),
          }),
        )
        .min(1)
        .max(2),
    }),
  ),
  turn: color,
  castling: z.int(),
  enPassant: square.nullable(),
  halfmoves: z.int(),
  moveNumber: z.int(),
  turns: byColor(z.int()),
  tallies: byColor(z.int()).optional(),
  lastMove: z.object({ from: square, to: square }).nullable(),
  seen: z.string(),
  graveyards: byColor(z.array(role)),
  fields: byColor(cards),
  discards: byColor(z.array(cardId)),
  playedThisTurn: z.array(cardId),
  discardsDue: z.int(),
  kingAttacks: z.array(z.string()),
  outcome: outcome.nullable(),
});

/** Only a game that goes on needs today's code to know its rules and cards. */
const isPlayable = ({ table, secrets }: GameState): boolean =>
  table.opening.rules <= RULES_VERSION && COLORS.every((side) => secrets.deckLists[side].every(isKnownCard));

export const gameState = storing<GameState>()(
  z
    .object({
      table,
      secrets: z.object({
        seed: z.string(),
        reseeds: z
          .array(z.object({ seed: z.string(), from: z.int(), cardsLeft: byColor(z.int()) }))
          .optional(),
        draws: z.int(),
        formations: byColor(z.string().nullable()),
        deckLists: byColor(z.array(cardId)),
        decks: byColor(z.array(cardId)),
        hands: byColor(cards),
        stolen: byColor(z.array(cardId)),
      }),
    })
    .refine((state) => state.table.phase === 'over' || isPlayable(state)),
);

export const view = storing<View>()(
  table.extend({
    viewer: z.enum([...COLORS, 'spectator']),
    hand: cards,
    stolen: z.array(cardId),
    handSizes: byColor(z.int()),
    deckSizes: byColor(z.int()),
  }),
);

export const action = storing<Action>()(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('setup'), formation: z.string() }),
    z.object({ type: z.literal('order'), first: z.boolean() }),
    z.object({ type: z.literal('move'), move: z.string() }),
    z.object({ type: z.literal(['card', 'use']), card: cardId, targets: z.array(z.string()) }),
    z.object({ type: z.literal('discard'), card: cardId }),
    z.object({ type: z.literal('pass') }),
  ]),
);
