import type { PremovesChange } from '../../games/premove-list.js';
import { premoveWords } from '../../words/moves.js';
import { button, buttonRows } from '../controls.js';
import { MAX_CONTENT, type Message } from '../message.js';
import { lines } from '../text.js';

const briefly = (line: string[]): string =>
  line.map((move, index) => (index % 2 ? `**${move}**` : move)).join(' ');

function listing({ premoves, dropped, wasCovered }: PremovesChange, words: typeof premoveWords): string {
  const bullets = (some: string[][]) => some.map((line) => `- ${words(line)}`);
  return lines(
    wasCovered && 'You had that already, as a line or the start of one, so nothing has changed.',
    dropped.length > 0 && `Your new line has another reply to the same move, so it **replaces**:`,
    ...bullets(dropped),
    'Your premoves, which only you can see:',
    ...bullets(premoves),
  );
}

export function premoveMessage(gameId: string, change: PremovesChange): Message {
  if (change.premoves.length === 0)
    return {
      content:
        "You have no premoves. On your opponent's turn, press **Try a line** in `/board` and save it, or type one like `/premove if Nf3, then d5`.",
    };
  const full = listing(change, premoveWords);
  return {
    content: full.length > MAX_CONTENT ? listing(change, briefly) : full,
    rows: buttonRows(button('Clear all', ['unpremove', gameId], 'danger')),
  };
}
