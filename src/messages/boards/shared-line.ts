import { byTurn } from '../../engine/record/deeds.js';
import { byColor, capitalize } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { playLine } from '../../study/boards/pretend.js';
import type { SharedLine } from '../../study/boards/sharing.js';
import { moveList } from '../../words/move-list.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention } from '../text.js';
import { pastId } from './past.js';
import { LINE_NAMES, lineOutcomeWords, studyPicture, withoutRolls } from './study.js';

/** For a finished game's thread. It pings nobody. */
export function sharedLineMessage(
  game: Summary,
  { userId, turn, start, line, side }: SharedLine,
): Message | null {
  const played = playLine(start, line);
  if (!played.ok) return null;
  const { view, deeds } = played.value;
  const where = `${capitalize(start.view.turn)}'s move ${start.view.moveNumber}`;
  const outcome = lineOutcomeWords(view);
  const names = line.length > 0 ? LINE_NAMES : byColor((color) => game.seats[color].names);
  return {
    content:
      line.length > 0
        ? lines(
            `${mention(userId)} shares a line that they tried, from ${where}:`,
            moveList(byTurn(deeds), undefined, 1500),
            outcome && `In this line: ${outcome}`,
          )
        : `${mention(userId)} shares ${outcome ? 'the final position' : `the position at ${where}`}.`,
    rows: buttonRows(button(line.length > 0 ? 'Open where it begins' : 'Open', pastId(game.id, turn, side))),
    picture: {
      ...studyPicture(view, side, { theme: 'classic' }, names),
      events: withoutRolls(deeds.at(-1)?.events ?? []),
    },
  };
}
