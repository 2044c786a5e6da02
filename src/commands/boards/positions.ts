import { positionMark } from '../../engine/state/position-mark.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { NoPast, type Past, pastOf } from '../../games/play/past.js';
import { Refusal } from '../../games/refusal.js';
import { lookId, NOW, pastId, pastMessage } from '../../messages/boards/past.js';
import { reachMessage } from '../../messages/boards/reach.js';
import { button } from '../../messages/controls.js';
import { boardMessage } from '../../messages/play/board.js';
import { boardOrder, ownSide } from '../../messages/play/position.js';
import { lines } from '../../messages/text.js';
import { lacking } from '../../messages/trouble.js';

import { shareLine } from '../../study/boards/sharing.js';
import { say } from '../../words/say.js';
import type { Call, Press, Reply } from '../command.js';
import { missingToPost } from '../place.js';

/** One position of a real game, and how it is turned. */
export interface Spot {
  /** The turns played. Null for the present position. */
  turn: number | null;
  side: Color;
}

export const sideIn = (look: Look, word?: string): Color =>
  COLORS.find((side) => side === word) ?? ownSide(look);

/** A turn that the game no longer has, after a takeback, becomes its last. */
export const spotIn = (look: Look, turn = '', side?: string): Spot => ({
  turn: /^\d+$/.test(turn) ? Math.min(Number(turn), turnsPlayed(look.view)) : null,
  side: sideIn(look, side),
});

const led = (lead: string, reply: Reply): Reply => ({ ...reply, content: lines(lead, reply.content) });

async function viewAt({ backend }: Call, look: Look, { turn }: Spot) {
  const isPresent = turn === null || turn >= turnsPlayed(look.view);
  return isPresent ? look.view : (await pastOf(backend, look)).viewAt(turn);
}

async function pastReply(past: Past, wanted: number, side: Color): Promise<Reply> {
  const turn = Math.min(wanted, past.last);
  const isPresent = turn === past.last && past.now.view.phase !== 'over';
  return pastMessage(past, turn, isPresent ? past.now.view : await past.viewAt(turn), side);
}

export async function showPast({ backend }: Call, look: Look, { turn, side }: Spot): Promise<Reply> {
  const isBare = turn === null || turnsPlayed(look.view) === 0;
  return isBare ? boardMessage(look, side) : pastReply(await pastOf(backend, look), turn, side);
}

export async function lookUpAt(call: Call, look: Look, spot: Spot, choice: string): Promise<Reply> {
  const { game, settings } = look;
  const { turn, side } = spot;
  if (look.view.phase === 'setup') return boardMessage(look, side);
  return reachMessage(
    boardOrder(game, await viewAt(call, look, spot), settings, side),
    choice,
    (other) => lookId(game.id, turn ?? NOW, side, other),
    button(say('study-button-board'), turn === null ? ['flip', game.id, side] : pastId(game.id, turn, side)),
  );
}

const notFound = (why: 'gone' | 'unknown'): string => `-# ${say(`past-post-${why}`)}`;

/** A post's Board button opens the post's own position. */
export async function boardOfPost({ backend }: Call, look: Look, { args }: Press): Promise<Reply> {
  const { view } = look;
  const [, , mark] = args;
  if (!mark || mark === positionMark(view) || view.phase === 'setup' || view.phase === 'order')
    return boardMessage(look);
  const past = await pastOf(backend, look).catch((error) =>
    error instanceof NoPast ? null : Promise.reject(error),
  );
  if (!past) return led(notFound('unknown'), boardMessage(look));
  if (!past.has(mark)) return led(notFound('gone'), boardMessage(look));
  const turn = Number.parseInt(mark, 10);
  return turn < past.last ? pastReply(past, turn, ownSide(look)) : boardMessage(look);
}

/** Sharing is writing in the thread, so it is for those who are there and may. */
export function requireInThread({ place }: Call, { game }: Look): void {
  if (game.threadId && place.channelId !== game.threadId)
    throw new Refusal('sharing-other-thread', { thread: `<#${game.threadId}>` });
  if (!place.mayPlay) throw new Refusal('sharing-may-not-write');
  const missing = missingToPost(place);
  if (missing.length > 0) throw lacking(missing);
}

export async function sharePosition(call: Call, look: Look, spot: Spot): Promise<Reply> {
  requireInThread(call, look);
  const { side } = spot;
  const turn = spot.turn ?? turnsPlayed(look.view);
  const start = { view: await viewAt(call, look, spot) };
  await shareLine(call.backend, call.actor, look, { turn, start, line: [], side });
  return led(say('sharing-sent'), await showPast(call, look, spot));
}
