import { CARDS } from '../../engine/cards/index.js';
import { tidy } from '../../engine/notation/tidy.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import type { View } from '../../engine/rules/view.js';
import type { CardId, CardOffer, Target } from '../../engine/state/action.js';
import { Refusal } from '../../games/refusal.js';
import { cardNoun } from '../../phrases/nouns.js';
import { cardName } from '../../words/card-faces.js';
import { targetWords } from '../../words/targets.js';

const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** What stands around a card's name: a verb before it, and its text, some files or a square after. */
const AROUND_NAME = /^(play|use|discard) (the |my )?|instead of moving|:.*| (on |at )?[a-z](\d+|-[a-z])$/gi;

const MIN_PART = 3;

/** The cards that the text may mean: one by its id or name, alone or inside a label, or all that have a word that starts so. */
export function cardsNamed(typed: string, held: readonly CardId[]): CardId[] {
  const name = squeezed(tidy(typed).replace(AROUND_NAME, ''));
  const whole = CARDS.find(({ id }) => name === squeezed(id) || name === squeezed(cardName(id)));
  const isMeant = (card: CardId) => {
    if (whole) return card === whole.id;
    const words = cardName(card).split(' ');
    return (
      name.length >= MIN_PART &&
      words.some((_, from) => squeezed(words.slice(from).join('')).startsWith(name))
    );
  };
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
  return offers.find(({ type }) => type === (/^\W*use\s/i.test(typed) ? 'use' : 'card')) ?? offers[0];
}

const FILLER = /^(the|an?|my|your|on|in|at|to|and|with|of)$/;

/** The words that tell targets apart. The last of a shortened label may be cut in half, and is left out. */
const keywordsOf = (text: string): string[] =>
  tidy(text.replace(/\S*…$/, ''))
    .toLowerCase()
    .replace(/\b([a-z]) (?=\d)/g, '$1')
    .replace(/\b(white|black)s\b/, '$1')
    .split(/[^a-z\d]+/)
    .filter((word) => word && !FILLER.test(word));

/** Whether the words can be dealt out in order, so that each target gets some and has all that it gets. */
function describes(words: string[], [label, ...later]: string[][]): boolean {
  if (!label) return words.length === 0;
  const own = words.findIndex((word) => !label.includes(word));
  return words.slice(0, own < 0 ? undefined : own).some((_, last) => describes(words.slice(last + 1), later));
}

/**
 * The keys of each way in which the text names a card's targets, or only the first of them.
 * It takes keys ("b1.N"), labels ("the knight on b1") and any telling words of them ("knight", "b1").
 */
export function targetsNamed({ plays, prompts }: CardOffer, typed: string): string[][] {
  const words = keywordsOf(typed);
  if (!typed.trim()) return [[]];
  const labels = new Map(plays.flat().map((target) => [target.key, target]));
  const keywords = new Map([...labels].map(([key, target]) => [key, keywordsOf(targetWords(target))]));
  const labelsOf = (targets: Target[]) => targets.map(({ key }) => keywords.get(key) ?? []);
  const tests = [
    (targets: Target[]) => squeezed(targets.map(({ key }) => key).join('')) === squeezed(typed),
    (targets: Target[]) => `${labelsOf(targets).flat()}` === `${words}`,
    (targets: Target[]) => describes(words, labelsOf(targets)),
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
