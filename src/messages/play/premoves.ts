import type { PremoveLine, PremovesChange } from '../../games/premove-list.js';
import { briefPremoveWords, premoveWords } from '../../words/premoves.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import { MAX_CONTENT, type Message } from '../message.js';
import { lines } from '../text.js';

function listing({ premoves, dropped, wasCovered }: PremovesChange, words: typeof premoveWords): string {
  const bullets = (some: PremoveLine[]) => some.map((line) => `- ${words(line)}`);
  return lines(
    wasCovered && say('premove-covered'),
    dropped.length > 0 && say('premove-replaces'),
    ...bullets(dropped),
    say('premove-list'),
    ...bullets(premoves),
  );
}

export function premoveMessage(gameId: string, change: PremovesChange): Message {
  if (change.premoves.length === 0)
    return {
      content: say('premove-none'),
    };
  const full = listing(change, premoveWords);
  return {
    content: full.length > MAX_CONTENT ? listing(change, briefPremoveWords) : full,
    rows: buttonRows(button(say('premove-clear'), ['unpremove', gameId], 'danger')),
  };
}
