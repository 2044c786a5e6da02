import { percent } from '../engine/dice/odds.js';
import { exposedMarks, type Marks, moveTargets } from '../engine/marks.js';
import { kingThreats, type Threat, threatsTo } from '../engine/rules/danger.js';
import type { View } from '../engine/rules/view.js';
import type { MoveOffer } from '../engine/state/action.js';
import { variantOf } from '../engine/variants/index.js';
import { counted, opposite } from '../engine/vocabulary.js';
import type { Look } from '../games/look.js';
import { attackersWords, exposedWords } from '../words/danger.js';
import { moveWords } from '../words/moves.js';
import { choiceRows } from './choice-rows.js';
import { moveChoice, START } from './chooser.js';
import { button, type Id } from './controls.js';
import { handLines } from './hand.js';
import type { Message } from './message.js';
import { ownBoard, positionWords } from './position.js';
import { clip, lines } from './text.js';
import { turnChooser } from './turn-chooser.js';

const MAX_LISTED_CHOICES = 20;
const MAX_LISTED_THREATS = 6;
/** The first step, with the pieces that can be taken marked. */
const THREATS = 'threats';

/** A move's words, led by its odds so that shortening never loses them. */
export const offerWords = (move: MoveOffer): string =>
  move.chance === null ? moveWords(move) : `${percent(move.chance)} to win, ${moveWords(move)}`;
export const offerLine = (move: MoveOffer): string => clip(`${move.san}: ${offerWords(move)}`, 100);

export const mayHint = ({ game, view }: Look): boolean =>
  !game.terms.rated && view.phase === 'play' && Object.values(game.seats).some(({ level }) => level !== null);

/** The id of a control in the Move panel. It holds the game's version, so it works only on the position shown. */
export const tapId = ({ id, version }: { id: string; version: number }, choice: string): Id => [
  'tap',
  id,
  version,
  choice,
];

function kingLines(view: View, showsOwn: boolean): (string | false)[] {
  if (!variantOf(view.variant).battles) return [];
  const [own, other] = [kingThreats(view, view.turn), kingThreats(view, opposite(view.turn))];
  return [
    showsOwn && own.length > 0 && `⚠️ **Your king can be attacked** by ${attackersWords(own)}.`,
    other.length > 0 && `⚔️ You can attack their king with ${attackersWords(other)}.`,
  ];
}

function threatLines(threats: Threat[]): (string | false)[] {
  const pieces = exposedWords(threats, 2);
  const more = pieces.length - MAX_LISTED_THREATS;
  return [
    pieces.length > 0
      ? '⚠️ Your opponent could take:'
      : 'None of your pieces can be taken as the board stands.',
    ...pieces.slice(0, MAX_LISTED_THREATS).map((words) => `- ${words}`),
    more > 0 && `- And ${counted(more, 'more piece')}, marked on the board.`,
  ];
}

/** The Move panel of the player on turn, at one step of their choice. */
export function movePanel(look: Look, choice = START, lead?: string): Message {
  const { game, view, settings } = look;
  const threats = choice === THREATS ? threatsTo(view, view.turn) : null;
  const extras = [
    threats ? button('Hide danger', tapId(game, START)) : button('Danger', tapId(game, THREATS)),
    ...(mayHint(look) ? [button('Hint', ['hint', game.id])] : []),
  ];
  const { prompt, rows, marks, isFirst } = turnChooser(view, {
    choice,
    idFor: (next) => tapId(game, next),
    extras: [extras],
  });
  return {
    content: lines(
      lead,
      ...kingLines(view, !threats),
      ...(threats ? threatLines(threats) : []),
      prompt,
      isFirst &&
        view.hand.length > 0 &&
        view.discardsDue === 0 &&
        'Or play a card first, as moving ends your turn.',
      ...(isFirst ? handLines(view) : []),
      isFirst && settings.describe && `-# ${positionWords(view)}`,
    ),
    rows,
    picture: ownBoard(look, threats ? { exposed: exposedMarks(threats) } : marks),
  };
}

export const moveMarks = (move: MoveOffer): Marks => ({
  selected: [move.from],
  targets: moveTargets([move]),
  arrows: [{ from: move.from, to: move.to, kind: 'played' }],
});

/** For typed text that fits several moves. */
export const choiceStep = ({ game }: Look, choices: MoveOffer[]): Message => ({
  content: lines(
    'That could be more than one move. Which do you mean?',
    ...choices.slice(0, MAX_LISTED_CHOICES).map((move) => `- **${move.san}**: ${offerWords(move)}`),
  ),
  rows: choiceRows({
    groups: [choices.map((move) => ({ label: move.san, value: moveChoice(move), style: 'main' }))],
    idFor: (choice) => tapId(game, choice),
    more: 'More moves',
  }),
});
