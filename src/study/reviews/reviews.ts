import { createHash } from 'node:crypto';
import { BrokenLog } from '../../engine/record/history.js';
import { type View, type Viewer, viewFor } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import type { Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { type Recorded, readRecorded } from '../../games/play/export.js';
import { replayOf, rewind } from '../../games/play/rewind.js';
import { Refusal } from '../../games/refusal.js';
import {
  type Report,
  readReview,
  type Stage,
  type TurningPoint,
  writeReview,
} from '../../store/reviews/reviews.js';

export { REVIEW_DAYS } from '../../store/reviews/reviews.js';
export type { Report, Stage, TurningPoint };

/** Five minutes of one core. */
const MAX_REVIEWED = 600;

/** A finished game, and how far its review has come. */
export interface Reviewed extends Recorded {
  /** Stands for its exact log. */
  mark: string;
  stage: Stage | null;
}

/** Every use of a review begins here, as a ruling can reopen its game at any time. */
export async function readReviewed(backend: Backend, gameId: string): Promise<Reviewed> {
  const { game, log } = await readRecorded(backend, gameId);
  if (game.state.table.phase !== 'over') throw new Refusal('review-not-over');
  const mark = createHash('sha256').update(JSON.stringify(log)).digest('hex').slice(0, 16);
  return { game, log, mark, stage: await readReview(backend.store, gameId, mark) };
}

/** For work that was asked for earlier, on the log with this mark. */
export async function readUnchanged(backend: Backend, gameId: string, mark: string): Promise<Reviewed> {
  const reviewed = await readReviewed(backend, gameId);
  if (reviewed.mark !== mark) throw new Refusal('review-expired');
  return reviewed;
}

export const reportOf = ({ stage }: Reviewed): Report | null =>
  stage && 'report' in stage ? stage.report : null;

/** A report as one person reads it. */
export interface OwnReport extends Report {
  reader: Viewer;
}

/** The reader's own worst choice comes first. */
export function reportFor(report: Report, reader: Viewer): OwnReport {
  const [worst] = report.turningPoints
    .filter(({ color }) => color === reader)
    .sort((a, b) => b.before - b.after - (a.before - a.after));
  return { ...report, reader, turningPoints: [...new Set([worst ?? [], report.turningPoints].flat())] };
}

/** The turning point at this place in the log. */
export function requirePoint(reviewed: Reviewed, index: number): { report: Report; point: TurningPoint } {
  const report = reportOf(reviewed);
  const point = report?.turningPoints.find((each) => each.index === index);
  if (!report || !point) throw new Refusal('review-expired');
  return { report, point };
}

export const hasPlay = ({ log }: Recorded): boolean =>
  log.some(({ action }) => !['setup', 'order', 'discard'].includes(action.type));

export async function requireReviewable({ game, log }: Recorded): Promise<void> {
  if (log.length > MAX_REVIEWED)
    throw new Refusal('review-too-long', { count: log.length, most: MAX_REVIEWED });
  await replayOf(game.state, log).catch((error) => {
    throw error instanceof BrokenLog ? new Refusal('review-no-replay') : error;
  });
}

/** Keeps a stage, unless the game has been deleted, reopened or played on meanwhile. */
export const keepStage = (backend: Backend, { game, mark }: Reviewed, stage: Stage): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    await tx.has('game', game.id);
    await readUnchanged(backend, game.id, mark);
    writeReview(tx, game.id, mark, stage);
  });

/** What its player saw before this choice. A finished game's hands are no secret: its record has them. */
export const viewBefore = async ({ game, log }: Recorded, { index, color }: TurningPoint): Promise<View> =>
  viewFor(await rewind(game.state, log.slice(0, index)), color);

/** What everyone saw after the action at this place in the log. */
export async function sceneAfter(
  { game, log }: Recorded,
  index: number,
): Promise<{ view: View; events: GameEvent[] }> {
  const { state, deeds } = await replayOf(game.state, log.slice(0, index + 1));
  return { view: viewFor(state, 'spectator'), events: deeds.at(-1)?.events ?? [] };
}
