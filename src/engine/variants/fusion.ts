import { chess2 } from './chess2.js';
import type { Variant } from './variant.js';

export const fusion: Variant = {
  ...chess2,
  id: 'fusion',
  name: 'Fusion',
  pairs: true,
};
