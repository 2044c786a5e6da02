import type { Backend } from '../../games/backend.js';
import { owe } from '../../games/change.js';
import { GameEdit } from '../../games/play/edit.js';
import { compact } from '../../games/play/finished.js';
import { listingOf } from '../../games/play/listing.js';
import { oweWalk, type WalkStep, walkOn } from '../../games/play/walk.js';
import { stepsFrom1 } from '../../store/upgrades/walk-1.js';

const RETRY_AFTER = 10_000;

/** A new step is taken through all stored games after the next start. */
export const STEPS: WalkStep[] = stepsFrom1({
  listingOf,
  compact,
  save: (current, game) => new GameEdit(current, game).save(),
  owePosts: (current, id) => owe(current, 'posts', id),
});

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
