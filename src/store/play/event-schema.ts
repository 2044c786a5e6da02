import { z } from 'zod';
import type { GameEvent } from '../../engine/state/events.js';
import { storing } from '../storing.js';
import { byColor, cardId, color, numbers, role, square } from './state-schema.js';

// The engine's events as they are stored in a post that is owed.

const roles = z.array(role).min(1).max(2);
const piece = z.object({ color, roles, square });

const change = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['placed', 'revived', 'destroyed', 'changed-sides']), piece }),
  z.object({ type: z.literal('joined'), role, piece }),
  z.object({ type: z.literal('sent'), from: square, piece }),
  z.object({ type: z.literal('swapped'), pieces: z.tuple([piece, piece]) }),
  z.object({
    type: z.literal(['equipped', 'spent', 'equip-destroyed', 'equip-taken']),
    card: cardId,
    piece,
    part: z.int(),
  }),
  z.object({ type: z.literal(['fielded', 'field-destroyed']), card: cardId, color }),
  z.object({ type: z.literal('stole'), from: color }),
  z.object({ type: z.literal('recovered'), card: cardId }),
]);

const move = z.object({
  type: z.literal('move'),
  color,
  number: z.int(),
  san: z.string(),
  from: square,
  to: square,
  kind: z.enum(['quiet', 'capture', 'combine', 'castle']),
  enPassant: z.boolean(),
  promotion: role.nullable(),
  piece: roles,
  traveller: roles,
  met: z.object({ roles, square }).nullable(),
  battle: z.boolean(),
  afar: z.boolean(),
  wounds: z.literal(true).optional(),
  held: z.boolean(),
});

const fighter = z.object({
  color,
  roles,
  dice: numbers,
  bonuses: z.array(z.object({ source: z.string(), amount: z.int() })),
});

export const events = storing<GameEvent[]>()(
  z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal(['ready', 'pass']), color }),
      z.object({ type: z.literal('armies'), formations: byColor(z.string()) }),
      z.object({ type: z.literal('rolloff'), rolls: z.array(byColor(z.int())), winner: color }),
      z.object({ type: z.literal('order'), chooser: color, first: color }),
      move,
      z.object({
        type: z.literal('battle'),
        attacker: fighter,
        defender: fighter,
        square,
        chance: z.number(),
        wounds: z.literal(true).optional(),
        rolls: z.array(
          z.object({
            attack: numbers,
            defence: numbers,
            attackTotal: z.int(),
            defenceTotal: z.int(),
            result: z.enum(['tie', 'hold', 'highest-faces', 'win']),
          }),
        ),
        rerolledBy: cardId.nullable(),
        savedBy: cardId.nullable(),
        outcome: z.enum(['destroyed', 'wounded', 'held']),
      }),
      z.object({
        type: z.literal(['card', 'effect']),
        color,
        card: cardId,
        power: z.int(),
        changes: z.array(change),
      }),
      z.object({ type: z.literal('draw'), color, count: z.int() }),
      z.object({ type: z.literal(['discard', 'lapse']), color, card: cardId }),
    ]),
  ),
);
