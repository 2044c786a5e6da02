import { oweDigest } from '../club/lists/digest.js';
import { pairSeeks } from '../club/seeks/pairing.js';
import { advanceTournament } from '../club/tournaments/advance.js';
import { purgeTournaments } from '../club/tournaments/erasure.js';
import { tendVote } from '../club/votes/closing.js';
import type { Backend } from '../games/backend.js';
import { dropChallenge } from '../games/challenges/challenges.js';
import { tendClock } from '../games/clocks/timekeeping.js';
import { purgeGuild } from '../games/people/erasure.js';
import { lookAgain } from '../games/posts/bulletins.js';
import { oweRemoval } from '../games/posts/tidying.js';
import { type DueKind, parseDue } from '../store/due.js';
import { UnreadableRecord } from '../store/errors.js';
import { tendDaily } from '../study/puzzles/daily.js';
import { handleFinished } from './play/finished.js';
import { handleWalk } from './play/walk.js';

/** Each is safe to repeat, and must clear or move its own entry: until then it stays due. */
const HANDLERS: Record<DueKind, (backend: Backend, id: string) => Promise<unknown>> = {
  game: tendClock,
  finished: handleFinished,
  challenge: dropChallenge,
  async guild(backend, id) {
    await purgeTournaments(backend, id);
    await purgeGuild(backend, id);
  },
  tournament: advanceTournament,
  digest: oweDigest,
  daily: tendDaily,
  walk: handleWalk,
  pool: pairSeeks,
  vote: tendVote,
  removal: oweRemoval,
  suspicion: lookAgain,
};

export async function handleDue(backend: Backend, entry: string): Promise<void> {
  const due = parseDue(entry);
  if (!due) throw new UnreadableRecord(entry);
  await HANDLERS[due.kind](backend, due.id);
}
