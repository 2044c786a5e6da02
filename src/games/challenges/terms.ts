import { VARIANTS, type Variant, variantOf } from '../../engine/variants/index.js';
import { listed } from '../../engine/vocabulary.js';
import type { Terms } from '../../store/records.js';
import { EnglishRefusal } from '../refusal.js';

const namesOf = (test: (variant: Variant) => boolean): string =>
  listed(
    VARIANTS.filter(test).map(({ name }) => name),
    'or',
  );

/** Refuses an option that would do nothing in the variant. */
export function requireSoundTerms({ variant, fatigue, decks, lives }: Terms): void {
  const { name, battles, cards } = variantOf(variant);
  if (fatigue && !battles) throw new EnglishRefusal('fatigue is only for the variants with dice');
  if (decks === 'own' && !cards)
    throw new EnglishRefusal(
      `own decks are only for the variants with cards, and ${name} has none; set \`variant\` to ${namesOf((each) => each.cards)}, or leave out \`decks\``,
    );
  if (lives === 2 && !battles)
    throw new EnglishRefusal(
      `two lives are only for the variants with dice, and ${name} has none; set \`variant\` to ${namesOf((each) => each.battles)}, or leave out \`lives\``,
    );
}
