import { oweResults } from '../../club/lists/results.js';
import { seekAgain } from '../../club/seeks/pairing.js';
import { countInTournament } from '../../club/tournaments/results.js';
import { closeBooks } from '../../club/votes/closing.js';
import type { Backend } from '../../games/backend.js';
import { type Consequence, followEnding } from '../../games/play/finished.js';

/** What follows from an ending, in order, before the game is compacted. Ratings are part of the ending itself. */
const CONSEQUENCES: Consequence[] = [
  { name: 'tournament', follow: countInTournament },
  { name: 'results', follow: oweResults },
  { name: 'seeks', follow: seekAgain },
  { name: 'votes', follow: closeBooks },
];

export const handleFinished = (backend: Backend, gameId: string): Promise<void> =>
  followEnding(backend, gameId, CONSEQUENCES);
