import { packGame } from '../../store/play/packing.js';
import { firstPosts } from '../../store/posts/outbox.js';
import type { Game } from '../../store/records.js';
import type { Backend } from '../backend.js';
import { type Change, change, setDue } from '../change.js';
import { GameEdit } from './edit.js';

/** How soon to look again at a game whose last posts are on their way. */
const POSTING_TIME = 1000;

/** Something that follows from a game's ending, without waiting for its thread. */
export interface Consequence {
  /** Stored with the game. */
  name: string;
  /** Its writes commit with the note that it has followed, so it follows each ending exactly once. */
  follow(edit: GameEdit): unknown;
}

/** Packs a finished game once its last post is made, and tells if it did. A paused one is owed again when it resumes. */
export async function compact(current: Change, game: Game): Promise<boolean> {
  const { tx, now } = current;
  const isPosted = (await firstPosts(tx.store, game.id, 1)).length === 0;
  if (isPosted) await packGame(tx, { ...game, followed: null });
  setDue(current, 'finished', game.id, isPosted || game.pause ? null : now + POSTING_TIME);
  return isPosted;
}

/** Returns whether more may follow. */
async function followNext(
  current: Change,
  id: string,
  consequences: readonly Consequence[],
): Promise<boolean> {
  const game = await current.tx.get('game', id);
  if (game?.state.table.phase !== 'over') {
    setDue(current, 'finished', id, null);
    return false;
  }
  const { followed } = game;
  const next = followed && consequences.find(({ name }) => !followed.includes(name));
  if (!followed || !next) {
    await compact(current, game);
    return false;
  }
  const edit = new GameEdit(current, game);
  followed.push(next.name);
  await next.follow(edit);
  edit.save();
  return true;
}

/** The one job that a finished game owes: these consequences in order, and last of all its compaction. */
export async function followEnding(
  backend: Backend,
  id: string,
  consequences: readonly Consequence[],
): Promise<void> {
  for (let more = true; more; )
    more = await change(backend, null, (current) => followNext(current, id, consequences));
}
