import { z } from 'zod';
import { storing } from '../../src/store/storing.js';
import { say } from '../../src/words/say.js';

// Each of these must fail the type check, which types.test.ts runs.

const piece = z.object({ square: z.string() });
storing<{ square: string }>()(piece);
// @ts-expect-error The schema would drop the count.
storing<{ square: string; count?: number }>()(piece);
// @ts-expect-error So it would at any depth.
storing<{ pieces: { square: string; count?: number }[] }>()(z.object({ pieces: z.array(piece) }));
// @ts-expect-error The schema would refuse the new kind.
storing<{ type: 'sent' } | { type: 'burnt' }>()(z.object({ type: z.literal('sent') }));

say('piece-on-square', { piece: 'rook', square: 'a1' });
// @ts-expect-error There is no such key.
say('piece-on-sqare');
// @ts-expect-error It needs values.
say('piece-on-square');
// @ts-expect-error It needs a square too.
say('piece-on-square', { piece: 'rook' });
