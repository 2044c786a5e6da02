import type { Actor, Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { countShare } from '../../games/people/shares.js';
import type { Look } from '../../games/play/look.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { Refusal } from '../../games/refusal.js';
import { shareBulletinId } from '../../store/boards/studies.js';
import type { SharedLine } from '../../store/boards/study-schema.js';

export type { SharedLine };

/** Owes a line, or with no actions a position, to the thread of a finished game. */
export async function shareLine(
  backend: Backend,
  actor: Actor,
  { game, view }: Look,
  { turn, start, line, side }: Pick<SharedLine, 'turn' | 'start' | 'line' | 'side'>,
): Promise<void> {
  const { threadId } = game;
  if (view.phase !== 'over' || !threadId) throw new Refusal('share-limit-running');
  await change(backend, actor, async (current) => {
    const id = shareBulletinId(actor.id);
    await countShare(current, actor, [threadId, turn, side, JSON.stringify(line)].join(' '));
    if (await current.tx.has('bulletin', id)) throw new Refusal('share-limit-waiting');
    await oweBulletin(
      current,
      id,
      { guildId: game.guildId, channelId: threadId },
      { kind: 'shared-line', gameId: game.id, userId: actor.id, turn, start, line, side },
    );
  });
}
