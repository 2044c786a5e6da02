import type { ActionRefusal } from '../state/refusals.js';
import type { Color } from '../vocabulary.js';

/** How a record's notes on chance differ from the game. A note that is null is missing. */
export type Mismatch =
  | { code: 'against-seed'; recorded: string | null; actual: string | null }
  | { code: 'against-dice'; recorded: string | null };

/** Why Knook's own record of a game does not replay or verify. */
export type DiceRecordRefusal =
  | { code: 'bad-dice-tag'; word: string }
  | { code: 'bad-deck-tag'; tag: string; word: string }
  | { code: 'deck-too-large'; tag: string; limit: number }
  | { code: 'missing-deck-tag'; tag: string }
  | { code: 'changed-decks'; colors: Color[] }
  | { code: 'swapped-decks' }
  | { code: 'bad-deck-sizes'; text: string }
  | { code: 'bad-power'; word: string }
  | { code: 'bad-lives-tag'; text: string }
  | { code: 'bad-rules-tag'; text: string }
  | { code: 'newer-rules'; version: number }
  | { code: 'wrong-roll-off'; mismatch: Mismatch }
  | ({ number: number; color: Color; text: string } & (
      | { code: 'refused-action'; why: ActionRefusal }
      | { code: 'wrong-chance'; mismatch: Mismatch }
    ))
  | { code: 'bad-reseeds-tag'; limit: number }
  | { code: 'no-seed' }
  | { code: 'wrong-seed' }
  | { code: 'king-stands' }
  | { code: 'wrong-result'; result: string };
