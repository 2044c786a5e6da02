import type { Actor, Backend } from '../../games/backend.js';
import { requireNotBarred } from '../../games/challenges/may-pair.js';
import { change } from '../../games/change.js';
import type { Look } from '../../games/play/look.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { HOUR } from '../../games/time.js';
import { readStudies, shareBulletinId, writeStudies } from '../../store/boards/studies.js';
import type { SharedLine } from '../../store/boards/study-schema.js';

export type { SharedLine };

const MAX_SHARES_AN_HOUR = 5;

/** Owes a line, or with no actions a position, to the thread of a finished game. */
export async function shareLine(
  backend: Backend,
  actor: Actor,
  { game, view }: Look,
  { turn, start, line, side }: Pick<SharedLine, 'turn' | 'start' | 'line' | 'side'>,
): Promise<void> {
  const { threadId } = game;
  if (view.phase !== 'over' || !threadId)
    throw new EnglishRefusal('a line can be shared only once the game is over');
  await requireNotBarred(backend, actor);
  await change(backend, actor, async (current) => {
    const { tx, wall } = current;
    const id = shareBulletinId(actor.id);
    const studies = await readStudies(tx, actor.id);
    const recent = studies.wallSharedAt.filter((time) => wall - time < HOUR);
    if (recent.length >= MAX_SHARES_AN_HOUR)
      throw new EnglishRefusal(
        `you can share ${MAX_SHARES_AN_HOUR} lines or positions in an hour; try again later`,
      );
    if (await tx.has('bulletin', id))
      throw new EnglishRefusal(
        'what you shared last is still on its way to its thread; try again in a moment',
      );
    writeStudies(tx, actor.id, { ...studies, wallSharedAt: [...recent, wall] });
    await oweBulletin(
      current,
      id,
      { guildId: game.guildId, channelId: threadId },
      { kind: 'shared-line', gameId: game.id, userId: actor.id, turn, start, line, side },
    );
  });
}
