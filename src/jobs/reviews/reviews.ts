import type { Backend } from '../../games/backend.js';
import { colorIn } from '../../games/play/edit.js';
import { summaryOf } from '../../games/play/look.js';
import type { Message } from '../../messages/message.js';
import type { RetryChore, ReviewChore } from '../../messages/queued-reply.js';
import { overviewMessage, progressMessage } from '../../messages/reviews/overview.js';
import { withVerdict } from '../../messages/reviews/retry.js';
import { keepStage, readUnchanged, reportFor, requirePoint } from '../../study/reviews/reviews.js';
import type { Pool } from '../pool.js';

/** About two seconds, as the computer's longest think. */
const POSITIONS_A_SLICE = 5;
const SLICE_LIMIT = 60_000;

/** Takes a review one slice further. Each slice is stored, so the work outlives its worker, its task and its askers. */
export async function advance(
  backend: Backend,
  pool: Pool,
  { gameId, mark }: ReviewChore,
): Promise<{ isDone: boolean; message(begun?: Message, askerId?: string): Message }> {
  const reviewed = await readUnchanged(backend, gameId, mark);
  const { game, log } = reviewed;
  let { stage } = reviewed;
  if (!stage || 'findings' in stage) {
    // The first slice searches nothing, so that whoever asked sees at once that it has begun.
    const slice = { game, log, findings: stage?.findings ?? [], count: stage ? POSITIONS_A_SLICE : 0 };
    stage = await pool.run('reviewSlice', slice, SLICE_LIMIT);
    await keepStage(backend, reviewed, stage);
  }
  const reached = stage;
  return {
    isDone: 'report' in reached,
    message: (_, askerId) =>
      'report' in reached
        ? overviewMessage(
            summaryOf(game),
            game.state.table.outcome,
            reportFor(reached.report, (askerId && colorIn(game, askerId)) || 'spectator'),
          )
        : progressMessage(gameId, reached.findings.length, reached.size),
  };
}

/** Gives what adds the verdict on a retry to its board. */
export async function weigh(
  backend: Backend,
  pool: Pool,
  { gameId, mark, index, cards, action, view }: RetryChore,
): Promise<(begun: Message) => Message> {
  const { point } = requirePoint(await readUnchanged(backend, gameId, mark), index);
  const verdict = await pool.run('weighRetry', { point, cards, action, view }, SLICE_LIMIT);
  await readUnchanged(backend, gameId, mark);
  return (begun) => withVerdict(begun, point, verdict, cards.length > 0);
}
