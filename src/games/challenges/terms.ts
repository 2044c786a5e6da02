import { VARIANTS, variantOf } from '../../engine/variants/index.js';
import { variantNoun } from '../../phrases/nouns.js';
import type { Phrase } from '../../phrases/phrase.js';
import type { Terms } from '../../store/records.js';
import { Refusal } from '../refusal.js';

const variantsWith = (part: 'cards' | 'battles'): Phrase[] =>
  VARIANTS.filter((each) => each[part]).map(({ id }) => variantNoun(id));

/** Refuses an option that would do nothing in the variant. */
export function requireSoundTerms({ variant, fatigue, decks, lives }: Terms): void {
  const { battles, cards } = variantOf(variant);
  if (fatigue && !battles) throw new Refusal('terms-fatigue-needs-dice');
  if (decks === 'own' && !cards)
    throw new Refusal('terms-decks-need-cards', {
      variant: variantNoun(variant),
      others: variantsWith('cards'),
    });
  if (lives === 2 && !battles)
    throw new Refusal('terms-lives-need-dice', {
      variant: variantNoun(variant),
      others: variantsWith('battles'),
    });
}
