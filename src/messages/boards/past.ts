import type { View } from '../../engine/rules/view.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import type { Past } from '../../games/play/past.js';
import { colorNoun } from '../../phrases/nouns.js';
import { moveList, turnLabel } from '../../words/move-list.js';
import { say } from '../../words/say.js';
import { type Button, button, buttonRows, type Id, menus, type Option } from '../controls.js';
import type { BoardOrder, Message } from '../message.js';
import { type Part, panel, spare } from '../phone.js';
import { boardOrder, positionWords } from '../play/position.js';
import { ANY_PIECE, dangerOf, sideAtStake } from './reach.js';
import { lineOutcomeWords, openId } from './study.js';

// Looking through a game stores nothing: each id holds the game, the turns played and the side at the bottom.

/** In place of a turn: the position as it is when the button is pressed. */
export const NOW = 'now';
/** A menu holds this many turns on each side of the one shown, and a leap further either way. */
const NEAR = 11;

export const pastId = (gameId: string, turn: number, side: Color): Id => ['past', gameId, turn, side];

export const lookId = (gameId: string, turn: number | typeof NOW, side: Color, choice: string): Id => [
  'look',
  gameId,
  turn,
  side,
  choice,
];

export const lookButtons = (
  gameId: string,
  turn: number | typeof NOW,
  board: Pick<BoardOrder, 'view' | 'orientation'>,
): Button[] => [
  button(say('study-button-pieces'), lookId(gameId, turn, board.orientation, ANY_PIECE)),
  button(say('study-button-danger'), lookId(gameId, turn, board.orientation, dangerOf(sideAtStake(board)))),
];

export const tryButton = (gameId: string, turn: number, side: Color): Button =>
  button(say('line-button-try'), openId('line', [gameId, turn, side].join('-')));

export const shareButton = (gameId: string, turn: number, side: Color): Button =>
  button(say('sharing-button-thread'), ['share-position', gameId, turn, side]);

function jumps({ turns, last }: Past, turn: number): Option[] {
  const from = Math.max(1, Math.min(turn - NEAR, last - 2 * NEAR));
  const to = Math.min(last, from + 2 * NEAR);
  const optionAt = (at: number, leap?: 'earlier' | 'later'): Option[] =>
    turns
      .slice(at - 1, at)
      .map(turnLabel)
      .map((turn) => ({ label: leap ? say(`past-option-${leap}`, { turn }) : turn, value: String(at) }));
  return [
    ...(from > 1 ? optionAt(Math.max(1, from - NEAR - 1), 'earlier') : []),
    ...Array.from({ length: to - from + 1 }, (_, index) => optionAt(from + index)).flat(),
    ...(to < last ? optionAt(Math.min(last, to + NEAR + 1), 'later') : []),
  ];
}

/** As much of the move list as there is room for. */
const movesAround = (turns: Past['turns'], turn: number): Part =>
  [30, 80, 130, 230].reduce<Part>(
    (brief, longest) => spare(1000 - longest, `-# ${moveList(turns, turn - 1, longest)}`, brief),
    null,
  );

/** The move list, at the position that `view` shows. */
export function pastMessage(past: Past, turn: number, view: View, side: Color): Message {
  const { now, turns, last } = past;
  const { game, settings } = now;
  const isOver = now.view.phase === 'over';
  const led = turns[turn - 1];
  const which = turn < last ? 'earlier' : isOver ? 'final' : 'present';
  const where = led ? say(`past-${which}`, { turn: turnLabel(led) }) : say(`past-${which}-start`);
  const isOn = view.phase === 'play' && !(isOver && turn === last);
  // The name keeps the ids of two buttons apart when they lead to one position.
  const step = (name: 'start' | 'back' | 'forward', to: number): Button => ({
    ...button(say(`past-button-${name}`), [...pastId(game.id, Math.max(0, Math.min(last, to)), side), name]),
    disabled: to < 0 || to > last || to === turn,
  });
  return panel(
    [
      isOn ? `${where} ${say('position-play', { colors: colorNoun(view.turn) })}` : where,
      lineOutcomeWords(view),
      turns.length > 0 && movesAround(turns, turn),
      settings.describe && `-# ${positionWords(view)}`,
    ],
    [
      ...buttonRows(
        step('start', 0),
        step('back', turn - 1),
        step('forward', turn + 1),
        button(say(isOver ? 'past-button-end' : 'past-button-now'), ['flip', game.id, side], 'main'),
      ),
      ...menus(say('past-menu'), pastId(game.id, turn, side), jumps(past, turn)),
      ...buttonRows(
        view.phase === 'play' && tryButton(game.id, turn, side),
        ...lookButtons(game.id, turn, { view, orientation: side }),
        button(say('study-button-flip'), pastId(game.id, turn, opposite(side))),
        isOver && shareButton(game.id, turn, side),
      ),
    ],
    boardOrder(game, view, settings, side, led?.events),
  );
}
