import type { Marks } from '../../engine/marks.js';
import { byTurn } from '../../engine/record/deeds.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { positionMark } from '../../engine/state/position-mark.js';
import { variantOf } from '../../engine/variants/index.js';
import { type ByColor, byColor, type Color } from '../../engine/vocabulary.js';
import type { Settings } from '../../games/records.js';
import { cardNoun, colorNoun } from '../../phrases/nouns.js';
import type { Board, Study } from '../../study/boards/boards.js';
import { cardEventWords } from '../../words/cards.js';
import { moveList } from '../../words/move-list.js';
import { colorNames, outcomeWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { type Button, button, buttonRows, type Id, makeId, parseId, type Style } from '../controls.js';
import type { BoardOrder, Message, PictureOrder } from '../message.js';
import { type Part, panel, spare } from '../phone.js';
import type { Chooser } from '../play/chooser.js';
import { dangerLines, describedBoard, positionWords } from '../play/position.js';

/** What a kind of private board shows around the position. */
export interface Screen {
  text: Part[];
  /** Five at most, so that the pieces keep their buttons. */
  buttons: (Button | false)[];
  marks?: Marks;
  /** On the picture. White and Black by default. */
  names?: ByColor<string[]>;
  /** The names say what to do, and the text always tells for which side. */
  hasCaptions?: boolean;
  /** No action can be chosen, as when the board is done. */
  locked?: boolean;
  /** Draws the last battle's dice, for a kind that says that they are made up. */
  showsRolls?: boolean;
}

/** Opens a private board afresh. It works from any message. */
export const openId = (kind: string, subject: string): Id => ['study-open', kind, subject];

/** The mark tells a message that shows the board as it stands from an older one. */
export const boardId = (handler: string, { kind, subject, view }: Board, word: string): Id => [
  handler,
  kind,
  subject,
  positionMark(view),
  word,
];

/** A button for one of the kind's `presses`, or for `undo`, `flip`, `show`, `pieces` or `danger`, which all have. */
export const boardButton = (board: Board, label: string, press: string, style?: Style): Button =>
  button(label, boardId('study-do', board, press), style);

/** An army that is being arranged is stored nowhere, so a `boardButton` must carry it or lose it. */
export const carrying = (control: Button, army: string): Button =>
  parseId(control.custom_id)?.name === 'study-do'
    ? { ...control, custom_id: makeId([control.custom_id, army]) }
    : control;

/** A private board's rolls are made up, so a battle shows only how it ended. */
export const withoutRolls = (events: GameEvent[]): GameEvent[] =>
  events.map((event) => (event.type === 'battle' ? { ...event, rolls: [] } : event));

/** The picture itself must tell a line from the game. */
export const lineNames = (): ByColor<string[]> =>
  byColor((color) => [say('line-name', { color: colorNoun(color) })]);

/** The moves that were tried, or where room is short the last of them. */
export const lineSoFar = (deeds: Board['deeds']): Part =>
  spare(4, moveList(byTurn(deeds)), moveList(byTurn(deeds).slice(-1)));

export const studyPicture = (
  view: View,
  orientation: Color,
  { theme }: Pick<Settings, 'theme'>,
  names: ByColor<string[]> = byColor((color) => [say(colorNoun(color))]),
): PictureOrder & BoardOrder => describedBoard({ view, names, orientation, theme });

/** How a tried line has ended, if it has. */
export const lineOutcomeWords = ({ outcome, variant }: View): string | null =>
  outcome && outcomeWords(outcome, colorNames(), variantOf(variant));

const cardWords = (events: GameEvent[]): string[] =>
  events.flatMap((event) =>
    'changes' in event
      ? `-# ${say('event-effect-brief', { card: cardNoun(event.card), result: cardEventWords(event) })}`
      : [],
  );

export const buttonsOf = ({ buttons }: Screen): Button[] => buttons.filter((each) => each !== false);

export function studyMessage(
  board: Board,
  screen: Screen,
  chooser: Chooser | null,
  settings: Settings,
): Message {
  const view = chooser?.view ?? board.view;
  const latest = board.deeds.at(-1)?.events ?? [];
  const events = screen.showsRolls ? latest : withoutRolls(latest);
  const outcome = lineOutcomeWords(view);
  const picture = studyPicture(view, board.side, settings, screen.names);
  const { hasCaptions } = screen;
  const [asked, ...more] = chooser?.prompt ?? [];
  const toMove = say('study-to-move', { color: colorNoun(view.turn) });
  return panel(
    [
      ...screen.text,
      ...cardWords(events),
      ...dangerLines(view),
      outcome && say('study-outcome', { outcome }),
      chooser?.isFirst && view.phase === 'play'
        ? spare(3, `${toMove} ${asked}`, !hasCaptions && toMove)
        : asked,
      ...more,
      settings.describe && `-# ${positionWords(view)}`,
    ],
    chooser?.rows ?? buttonRows(...screen.buttons),
    { ...picture, events, hasCaptions, marks: { ...picture.marks, ...screen.marks, ...chooser?.marks } },
  );
}

export const expiredMessage = ({ kind, subject }: Pick<Study, 'kind' | 'subject'>): Message => ({
  content: say('study-expired'),
  rows: buttonRows(button(say('study-button-start-again'), openId(kind, subject), 'main')),
});
