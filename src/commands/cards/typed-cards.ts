import { CARDS } from '../../engine/cards/index.js';
import { inLatin } from '../../engine/notation/dialect.js';
import { Glossary, squeezed, wordsIn } from '../../engine/notation/glossary.js';
import { tidy } from '../../engine/notation/tidy.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import type { View } from '../../engine/rules/view.js';
import type { CardId, CardOffer, Target } from '../../engine/state/action.js';
import type { Color } from '../../engine/vocabulary.js';
import { Refusal } from '../../games/refusal.js';
import { cardNoun } from '../../phrases/nouns.js';
import { cardName } from '../../words/card-faces.js';
import { currentLanguage, ENGLISH, inLanguage } from '../../words/language.js';
import { say } from '../../words/say.js';
import { cardTargetLabel, offerLabel, targetWords } from '../../words/targets.js';
import { currentDialect, entriesOf, perLanguage, stemOf } from '../../words/typing.js';

const MIN_PART = 3;
const MAX_LENGTH = 300;

/** In the typist's language, and then in English. */
const inBoth = <T>(work: () => T): T[] =>
  currentLanguage() === ENGLISH ? [work()] : [work(), inLanguage(ENGLISH, work)];

/** The words that stand around a card's name, with what they say. */
const aroundNames = perLanguage(
  () =>
    new Glossary([
      ...inBoth(() =>
        entriesOf({
          'typing-use': 'use',
          'typing-discard': 'discard',
          'typing-play': '',
          'typing-filler': '',
          'typing-to': '',
        }),
      ).flat(),
      ['instead of moving', ''],
    ]),
);

/** Without some files or a square at the end. */
const withoutPlace = (text: string): string => text.replace(/ \p{L}(\d+|\p{Pd}\p{L})\W*$/u, '');

const beforeColon = (typed: string): string => typed.slice(0, MAX_LENGTH).replace(/:.*/s, '');

const stemsOf = (text: string): string[] =>
  aroundNames()
    .gloss(text)
    .flatMap(({ text, meanings }) => (meanings.length > 0 ? [] : wordsIn(text).map(stemOf)));

const nameStems = perLanguage(
  () => new Map(CARDS.map(({ id }) => [id, inBoth(() => cardName(id)).map(stemsOf)])),
);

/** Every card by its id, its names, and the labels that Knook gives it. */
const knownBySight = perLanguage(() => {
  const labels = CARDS.flatMap(({ id: card }) =>
    inBoth(() => [
      { card, text: cardName(card), verb: '' },
      { card, text: offerLabel({ type: 'card', card }), verb: '' },
      { card, text: offerLabel({ type: 'use', card }), verb: 'use' },
      { card, text: say('label-discard', { card: cardNoun(card) }), verb: 'discard' },
    ]).flat(),
  );
  // Suggestions send ids, so those come last and win.
  const ids = CARDS.flatMap(({ id }) =>
    ['', 'use', 'discard'].map((verb) => ({ card: id, text: verb + id, verb })),
  );
  return new Map([...labels, ...ids].map((label) => [squeezed(label.text), label]));
});

/** The card's text may follow its label after a colon, and some labels have a colon of their own. */
function labelIn(typed: string) {
  const parts = typed.slice(0, MAX_LENGTH).split(':', 2);
  return [2, 1]
    .map((count) => knownBySight().get(squeezed(withoutPlace(parts.slice(0, count).join(':')))))
    .find(Boolean);
}

const says = (typed: string, verb: 'use' | 'discard'): boolean =>
  (labelIn(typed)?.verb ??
    aroundNames()
      .gloss(beforeColon(typed))
      .find(({ meanings }) => meanings.includes(verb))?.meanings[0]) === verb;

export const isDiscard = (typed: string): boolean => says(typed, 'discard');

/** The cards that the text may mean: one by its id or name, alone or inside a label, or all that have a word that starts so. */
export function cardsNamed(typed: string, held: readonly CardId[]): CardId[] {
  const stems = stemsOf(withoutPlace(beforeColon(typed)));
  const name = stems.join('');
  const namesOf = (card: CardId) => nameStems().get(card) ?? [];
  const whole =
    labelIn(typed)?.card ?? CARDS.find(({ id }) => namesOf(id).some((words) => words.join('') === name))?.id;
  const isMeant = (card: CardId) =>
    whole
      ? card === whole
      : name.length >= MIN_PART &&
        namesOf(card).some((words) => words.some((_, from) => words.slice(from).join('').startsWith(name)));
  return [...new Set(held)].filter(isMeant);
}

/** The one card that the text means. A card cannot be taken back, so of several none is guessed. */
export function cardNamed(typed: string, held: readonly CardId[]): CardId | undefined {
  const cards = cardsNamed(typed, held);
  if (cards.length > 1) throw new Refusal('hand-ambiguous', { cards: cards.map(cardNoun) });
  return cards[0];
}

export function offerNamed(view: View, typed: string): CardOffer | undefined {
  const all = cardOffers(view);
  const meant = cardNamed(
    typed,
    all.map(({ card }) => card),
  );
  const offers = all.filter(({ card }) => card === meant);
  return offers.find(({ type }) => type === (says(typed, 'use') ? 'use' : 'card')) ?? offers[0];
}

const FILLER = /^(the|an?|my|your|on|in|at|to|from|and|with|of)$/;

/** A piece's name, in any form, and the small words become English. Other words are left to lose their endings. */
function withEnglishPieces(text: string): string {
  const dialect = currentDialect();
  if (!dialect) return tidy(text);
  return dialect.moves
    .gloss(text)
    .map(({ text, meanings: [english] }) => {
      if (english !== undefined && /^((with )?\w+)?$/.test(english)) return english;
      return /\d/.test(text) ? inLatin(dialect, text) : text;
    })
    .join('');
}

/** The words that tell targets apart. The last of a shortened label may be cut in half, and is left out. */
const keywordsOf = (text: string): string[] =>
  wordsIn(
    withEnglishPieces(text.replace(/\S*…$/, '').replace(/(?<![\p{L}\d])(\p{L}) (?=\d)/gu, '$1')).replace(
      /\b(white|black)['’]?s\b/i,
      '$1',
    ),
  )
    .filter((word) => !FILLER.test(word))
    .map(stemOf);

/** Whether the words can be dealt out in order, so that each target gets some and has all that it gets. */
function describes(words: string[], [label, ...later]: string[][]): boolean {
  if (!label) return words.length === 0;
  const own = words.findIndex((word) => !label.includes(word));
  return words.slice(0, own < 0 ? undefined : own).some((_, last) => describes(words.slice(last + 1), later));
}

/**
 * The keys of each way in which the text names a card's targets, or only the first of them.
 * It takes keys ("b1.N"), labels ("the knight on b1") and any telling words of them ("knight", "b1").
 * Given whose `turn` it is, it also knows the buttons' labels by sight, however they are translated.
 */
export function targetsNamed({ plays, prompts }: CardOffer, typed: string, turn?: Color): string[][] {
  if (!typed.trim()) return [[]];
  if (typed.length > MAX_LENGTH) return [];
  const words = keywordsOf(typed);
  const labels = new Map(plays.flat().map((target) => [target.key, target]));
  const keywords = inBoth(() => [...labels].map(([key, target]) => [key, targetWords(target)] as const)).map(
    (written) => new Map(written.map(([key, text]) => [key, keywordsOf(text)])),
  );
  const labelsOf = (targets: Target[]) =>
    keywords.map((each) => targets.map(({ key }) => each.get(key) ?? []));
  const buttons = new Map(
    [...labels].map(([key, target]) => [key, turn && squeezed(cardTargetLabel({ turn }, target))]),
  );
  const sight = squeezed(typed);
  const tests = [
    (targets: Target[]) => squeezed(targets.map(({ key }) => key).join('')) === sight,
    (targets: Target[]) => !!turn && targets.map(({ key }) => buttons.get(key)).join('') === sight,
    (targets: Target[]) => labelsOf(targets).some((each) => `${each.flat()}` === `${words}`),
    (targets: Target[]) => labelsOf(targets).some((each) => describes(words, each)),
  ];
  for (const test of tests) {
    for (let count = 1; count <= prompts.length; count++) {
      const fitting = plays.map((play) => play.slice(0, count)).filter(test);
      const distinct = new Set(fitting.map((targets) => targets.map(({ key }) => key).join(' ')));
      if (distinct.size > 0) return [...distinct].map((keys) => keys.split(' '));
    }
  }
  return [];
}
