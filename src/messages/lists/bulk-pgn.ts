import { say } from '../../words/say.js';
import { lines } from '../text.js';

/** Says which of the games that were asked for are not in a PGN, if any. */
export const shortfallWords = ({ games, looked }: { games: number; looked: number }, total: number): string =>
  lines(
    looked < total && say('games-pgn-cut', { games, total }),
    games < looked && say('games-pgn-missing', { count: looked - games }),
  );
