import type { CodeFault } from '../engine/cards/deck-code.js';

export const CODE_FAULT_WORDS: Record<CodeFault['code'], string> = {
  'no-code': 'I found no deck code in that; one starts with `KD1`, and **Share** in `/deck` shows it',
  'cut-short': 'that deck code is cut short, or has a typo; copy the whole of it again',
  mistyped: 'that deck code has a typo, as it fails its check; copy the whole of it again',
  'other-version':
    'that deck code does not start with `KD1`, so it has a typo or is from a newer Knook; copy it again, or ask whoever hosts this bot to update it',
  'newer-card': 'that deck has a card from a newer Knook; ask whoever hosts this bot to update it',
};
