import { byTurn } from '../../engine/record/deeds.js';
import { byColor } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { colorNoun } from '../../phrases/nouns.js';
import { playLine } from '../../study/boards/pretend.js';
import type { SharedLine } from '../../study/boards/sharing.js';
import { moveList } from '../../words/move-list.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, seatNames } from '../text.js';
import { pastId } from './past.js';
import { lineNames, lineOutcomeWords, studyPicture, withoutRolls } from './study.js';

/** For a finished game's thread. It pings nobody. */
export function sharedLineMessage(
  game: Summary,
  { userId, turn, start, line, side }: SharedLine,
): Message | null {
  const played = playLine(start, line);
  if (!played.ok) return null;
  const { view, deeds } = played.value;
  const where = { name: mention(userId), color: colorNoun(start.view.turn), number: start.view.moveNumber };
  const outcome = lineOutcomeWords(view);
  const names = line.length > 0 ? lineNames() : byColor((color) => seatNames(game, color));
  return {
    content:
      line.length > 0
        ? lines(
            say('sharing-line', where),
            moveList(byTurn(deeds), undefined, 1500),
            outcome && say('sharing-line-outcome', { outcome }),
          )
        : say(outcome ? 'sharing-final-position' : 'sharing-position', where),
    rows: buttonRows(
      button(
        say(line.length > 0 ? 'sharing-button-open-line' : 'sharing-button-open'),
        pastId(game.id, turn, side),
      ),
    ),
    picture: {
      ...studyPicture(view, side, { theme: 'classic' }, names),
      events: withoutRolls(deeds.at(-1)?.events ?? []),
    },
  };
}
