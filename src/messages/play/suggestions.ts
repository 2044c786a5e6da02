import { movesIn } from '../../engine/notation/read-move.js';
import { looksLikeTwoSquares } from '../../engine/notation/typed.js';
import { moveOffers, readMove } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { moveRefusal } from '../../words/move-refusals.js';
import { moveWords } from '../../words/moves.js';
import { say } from '../../words/say.js';
import { clip } from '../text.js';
import { offerLine } from './picker.js';

export interface Choice {
  name: string;
  value: string;
}

/** Autocomplete can only offer choices, so advice is a choice too. Sending it gets the same advice in full. */
export const advice = (text: string, typed: string): Choice[] => [
  { name: clip(text, 100), value: clip(typed.trim() || '?', 100) },
];

/** A choice arrives as if typed, so one like B1c3 keeps its words, which tell it from two squares. */
const choiceOf = (move: MoveOffer): Choice => ({
  name: offerLine(move),
  value: looksLikeTwoSquares(move.san) ? offerLine(move) : move.san,
});

const URGENCY = { capture: 0, castle: 1, combine: 2, quiet: 3 };

/** What the typed text means as it stands, then the moves that it could be the start of. */
export function moveSuggestions(view: View, typed: string): Choice[] {
  const reading = readMove(view, typed);
  const meant = movesIn(reading);
  const squeezed = (text: string) =>
    text
      .toLowerCase()
      .replace(/[^a-z\d]|x(?=[a-l]|$)/g, '')
      .replaceAll('00', 'oo');
  const start = squeezed(typed);
  const fit = (move: MoveOffer) => {
    const { san, from, to } = move;
    const tests = [
      san.startsWith(typed.trim()),
      squeezed(san).startsWith(start),
      (from + to).startsWith(start),
      moveWords(move).toLowerCase().includes(typed.trim().toLowerCase()),
    ];
    return tests.indexOf(true);
  };
  const others = moveOffers(view)
    .filter((move) => fit(move) >= 0 && !meant.some(({ san }) => san === move.san))
    .sort((a, b) => fit(a) - fit(b) || URGENCY[a.kind] - URGENCY[b.kind]);
  const choices = [...meant, ...others].map(choiceOf);
  if (choices.length > 0) return choices;
  return advice(
    typed.trim() && reading.kind === 'refused'
      ? say('suggest-not-legal', { why: moveRefusal(reading.reason) })
      : say('suggest-no-move'),
    typed,
  );
}
