import type { Backend } from '../../games/backend.js';
import { listOldChallenges } from '../../games/challenges/challenges.js';
import { noteVacations } from '../../games/clocks/vacation.js';
import { upgradeOldGame } from '../../games/play/finished.js';
import { oweWalk, type WalkStep, walkOn } from '../../games/play/walk.js';
import { retryRefused } from '../../games/posts/pauses.js';

const RETRY_AFTER = 10_000;

/** A new row is taken through all stored games after the next start. */
const STEPS: WalkStep[] = [
  { name: 'compaction', visit: upgradeOldGame, visitMember: listOldChallenges },
  { name: 'vacations', visit: noteVacations },
  { name: 'refusals', visit: retryRefused },
];

export const handleWalk = (backend: Backend): Promise<void> => walkOn(backend, STEPS);

/** Owes the walk if it is needed, and keeps trying while Redis refuses. Returns what stops the trying. */
export function startWalk(
  backend: Backend,
  report: (error: unknown, what: string) => void,
): () => Promise<void> {
  const attempt = () =>
    oweWalk(backend, STEPS).then(
      () => clearInterval(timer),
      (error) => report(error, 'The upgrade has not begun'),
    );
  let latest = attempt();
  const timer = setInterval(() => {
    latest = attempt();
  }, RETRY_AFTER);
  return () => {
    clearInterval(timer);
    return latest;
  };
}
