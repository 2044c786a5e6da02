import { counted } from '../../engine/vocabulary.js';
import { lines } from '../text.js';

/** Says which of the games that were asked for are not in a PGN, if any. */
export const shortfallWords = ({ games, looked }: { games: number; looked: number }, total: number): string =>
  lines(
    looked < total && `Only the first ${games} of ${total} games fit in a file that Discord takes.`,
    games < looked && `Left out, as deleted or unreadable: ${counted(looked - games, 'game')}.`,
  );
