import { z } from 'zod';
import { phrase } from '../phrases/phrase.js';
import type { Routes } from './protocol.js';
import { WebRefusal } from './refusals.js';

const word = z.string().max(64);
const id = z.string().regex(/^[\w-]{16,64}$/);
const version = z.int().nonnegative();

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setup'), formation: z.string().max(500) }),
  z.object({ type: z.literal('order'), first: z.boolean() }),
  z.object({ type: z.literal('move'), move: word }),
  z.object({ type: z.literal('card'), card: word, targets: z.array(word).max(8) }),
  z.object({ type: z.literal('use'), card: word, targets: z.array(word).max(8) }),
  z.object({ type: z.literal('discard'), card: word }),
  z.object({ type: z.literal('pass') }),
]);

const premove = z.union([word, z.object({ move: word, ending: z.enum(['win', 'hold']).optional() })]);

type Posted = 'sign-in' | 'act' | 'premove' | 'clear-premoves';
type Body<Name extends Posted> = Routes[`POST ${Name}`]['body'];

const BODIES: { [Name in Posted]: z.ZodType<Body<Name>> } = {
  'sign-in': z.object({ token: z.string() }),
  act: z.object({
    id,
    version,
    endsVacation: z.boolean().optional(),
    action,
    after: version.exactOptional(),
  }),
  premove: z.object({
    id,
    version,
    moves: z.array(premove).refine(({ length }) => length > 0 && length % 2 === 0),
    isSure: z.boolean().optional(),
  }),
  'clear-premoves': z.object({ id }),
};

export const notUnderstood = (): WebRefusal => new WebRefusal('bad-request', phrase('web-not-understood'));

export function parseBody<Name extends Posted>(name: Name, text: string): Body<Name> {
  try {
    return BODIES[name].parse(JSON.parse(text));
  } catch {
    throw notUnderstood();
  }
}
