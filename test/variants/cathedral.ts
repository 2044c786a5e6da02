import { chess } from '../../src/engine/variants/chess.js';
import type { Variant } from '../../src/engine/variants/variant.js';

export const cathedral: Variant = {
  ...chess,
  id: 'cathedral',
  name: 'Cathedral',
  files: 10,
  startFen: 'ranbqkbnar/pppppppppp/10/10/10/10/PPPPPPPPPP/RANBQKBNAR w KQkq - 0 1',
  roles: [...chess.roles, 'archbishop'],
  promotions: [...chess.promotions, 'archbishop'],
};
