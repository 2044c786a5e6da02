import { isBarred } from '../../games/challenges/may-pair.js';
import { isPlayingIn } from '../../games/people/blocks.js';
import { gameIdIn } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { parseId } from '../../messages/controls.js';
import type { Call } from '../command.js';

/** What someone needs, away from a game's thread, to finish their games or to leave. */
const OPEN_TO_ALL = [
  'forget',
  'dismiss',
  'games',
  'game',
  'vacation',
  'end-vacation',
  'leave',
  'withdraw',
  'seek-stop',
];

/** Refuses a barred person all but their running games. `id` is a command's name or a component's id. */
export async function keepBarredOut(
  { backend, actor, place, managesServer }: Call,
  id: string,
): Promise<void> {
  const { name = '', args = [] } = parseId(id) ?? {};
  if (managesServer || OPEN_TO_ALL.includes(name) || !(await isBarred(backend, actor.guildId, actor.id)))
    return;
  for (const gameId of [args[0], await gameIdIn(backend, place.channelId)])
    if (gameId && (await isPlayingIn(backend, actor, gameId))) return;
  throw new Refusal('bar-refusal');
}
