import { inLatin, readsOtherwise } from '../../engine/notation/dialect.js';
import { folded } from '../../engine/notation/glossary.js';
import { movesIn } from '../../engine/notation/read-move.js';
import { looksLikeTwoSquares } from '../../engine/notation/typed.js';
import { moveOffers } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { pieceNoun } from '../../phrases/nouns.js';
import { ENGLISH, inLanguage } from '../../words/language.js';
import { moveRefusal } from '../../words/move-refusals.js';
import { moveWords } from '../../words/moves.js';
import { say } from '../../words/say.js';
import { currentDialect, inOwnLetters } from '../../words/typing.js';
import { clip } from '../text.js';
import { offerLine } from './picker.js';
import { readTyped } from './typed-moves.js';

export interface Choice {
  name: string;
  value: string;
}

/** Autocomplete can only offer choices, so advice is a choice too. Sending it gets the same advice in full. */
export const advice = (text: string, typed: string): Choice[] => [
  { name: clip(text, 100), value: clip(typed.trim() || '?', 100) },
];

/** A choice arrives as if typed, so one like B1c3, or Rf1 in French, keeps the words that tell it from another move. */
function choiceOf(move: MoveOffer): Choice {
  const dialect = currentDialect();
  const needsWords = looksLikeTwoSquares(move.san) || (dialect && readsOtherwise(dialect, move.san));
  return { name: offerLine(move), value: needsWords ? offerLine(move) : move.san };
}

const URGENCY = { capture: 0, castle: 1, combine: 2, quiet: 3 };

/** What the typed text means as it stands, then the moves that it could be the start of. */
export function moveSuggestions(view: View, typed: string): Choice[] {
  const reading = readTyped(view, typed);
  const meant = movesIn(reading);
  const dialect = currentDialect();
  const latin = (text: string) => (dialect ? inLatin(dialect, text) : text).trim();
  const bare = (text: string) =>
    latin(text)
      .toLowerCase()
      .replace(/[^\p{L}\d]|x(?=[a-l]|$)/gu, '')
      .replaceAll('00', 'oo');
  const start = bare(typed);
  const fit = (move: MoveOffer) => {
    const { san, from, to } = move;
    const spellings = dialect ? [inOwnLetters(san), san] : [san];
    const tests = [
      ...spellings.map((each) => latin(each).startsWith(latin(typed))),
      spellings.some((each) => bare(each).startsWith(start)),
      (from + to).startsWith(start),
      folded(say(pieceNoun(move.traveller))).startsWith(folded(typed.trim())),
      folded(moveWords(move)).includes(folded(typed.trim())),
      !!dialect &&
        inLanguage(ENGLISH, () => moveWords(move).toLowerCase()).includes(typed.trim().toLowerCase()),
    ];
    return tests.indexOf(true);
  };
  const others = moveOffers(view)
    .map((move) => ({ move, fit: fit(move) }))
    .filter(({ move, fit }) => fit >= 0 && !meant.some(({ san }) => san === move.san))
    .sort((a, b) => a.fit - b.fit || URGENCY[a.move.kind] - URGENCY[b.move.kind])
    .map(({ move }) => move);
  const choices = [...meant, ...others].map(choiceOf);
  if (choices.length > 0) return choices;
  return advice(
    typed.trim() && reading.kind === 'refused'
      ? say('suggest-not-legal', { why: moveRefusal(reading.reason) })
      : say('suggest-no-move'),
    typed,
  );
}
