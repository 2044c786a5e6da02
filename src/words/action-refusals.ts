import type { Placement } from '../engine/state/action.js';
import type { ActionRefusal, FormationRefusal } from '../engine/state/refusals.js';
import { capitalize, counted, listed, quoted, ROLE_LETTERS } from '../engine/vocabulary.js';
import { wordedBy } from './coded.js';
import { fenRefusalWords } from './fen-refusals.js';
import { moveRefusalWords } from './move-refusals.js';
import { cardObstacleWords } from './targets.js';

export const COLOUR_RULE =
  'A piece stays on its colour of square, as two like pieces must stand on different colours.';

/** How to type a formation, by the example of this player's standard back rank. */
function formationHelp(example: Placement[]): string {
  const rank = example.map(({ role }) => ROLE_LETTERS[role]).join('');
  const squares = example.slice(0, 2).map(({ role, square }) => ROLE_LETTERS[role] + square);
  const pikeman = example.some(({ role }) => role === 'pikeman') ? ' (M is the pikeman)' : '';
  return `your back rank from file a, like ${rank}${pikeman}, or pieces and squares, like ${squares.join(' ')}`;
}

export const formationRefusalWords = wordedBy<FormationRefusal, 'code'>('code', {
  'not-a-formation': ({ text, example }) =>
    `${quoted(text)} is not a formation; write ${formationHelp(example)}`,
  'pawn-in-formation': ({ placeable }) =>
    `P is the pawn, and your pawns are already placed. ${placeable.includes('pikeman') ? 'The pikeman is M: write' : 'Write'} ${listed(placeable.map((role) => `${ROLE_LETTERS[role]} for ${role}`))}`,
  'too-many-ranks': ({ ranks }) => `your spawning area has only ${counted(ranks, 'rank')}`,
  'uneven-rank': ({ files, found }) =>
    `a rank has ${files} squares, not ${found}; write a dot for an empty one`,
  'wrong-count': ({ role, needed, found }) =>
    `an army has ${needed} of the ${role} (${ROLE_LETTERS[role]}), and this has ${found}`,
  'outside-area': ({ square, ranks }) =>
    `${square} is outside your spawning area, which is rank${ranks.length > 1 ? 's' : ''} ${listed(ranks.toSorted((a, b) => a - b).map(String))}`,
  'fixed-piece': ({ role, home }) => `your ${role} must stand on ${home}`,
  'square-taken': ({ square, role }) => `${square} already holds your ${role}`,
  'same-colour': ({ role, squares: [one, other] }) =>
    `the ${role} on ${one} and the ${role} on ${other} stand on the same colour; move one of them`,
});

/** A phrase with the cause. It may quote what someone typed. */
export const actionRefusalWords = wordedBy<ActionRefusal, 'code'>('code', {
  'game-over': () => 'the game is over',
  'awaiting-army': () => 'your army is placed, and your opponent is still setting up',
  'set-up-first': () => 'you must first set up your army',
  'armies-placed': () => 'the armies are already placed',
  'awaiting-order': () => 'your opponent won the roll-off, and is choosing who goes first',
  'choose-order-first': () => 'you must first choose whether to go first or second',
  'already-begun': () => 'the game has already begun',
  'not-your-turn': () => 'it is not your turn',
  'discard-first': ({ count }) => `you must first discard ${counted(count, 'card')} from your hand`,
  'impossible-opening': ({ why }) => `no game can start from that position: ${fenRefusalWords(why)}`,
  'bad-formation': ({ why }) => formationRefusalWords(why),
  'illegal-move': ({ why }) => moveRefusalWords(why),
  'unplayable-card': ({ why }) => cardObstacleWords(why),
  'card-not-held': () => 'that card is not in your hand',
  'illegal-target': () => 'that is not a legal target for this card',
  'no-such-field': () => 'you control no such field card',
  'no-discard-due': () => 'you discard only when you begin a turn with too many cards',
  'cannot-pass': () => 'only a player with no legal move may pass',
});

/** A phrase that starts with a move or a square keeps its case, which is part of the notation. */
export const refusalSentence = (phrase: string): string =>
  `${/^[a-z]?[a-z&]?\d/.test(phrase) ? phrase : capitalize(phrase)}.`;
