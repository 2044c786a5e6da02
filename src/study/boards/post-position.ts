import type { GameEvent } from '../../engine/state/events.js';
import type { Past } from '../../games/play/past.js';

/** The turns played at a post. It is `gone` after a takeback or a restore, and `unknown` if the post does not tell. */
export type PostPosition = number | 'gone' | 'unknown';

export const markedPosition = (past: Past, mark: string): PostPosition =>
  past.has(mark) ? Number.parseInt(mark, 10) : 'gone';

/** A Board button of format 1 holds only its post's number, so that post's own words must do. Names in it are escaped. */
export function toldPosition({ turns }: Past, postNumber: number, text: string): PostPosition {
  const after = (isTold: (event: GameEvent) => boolean): number[] =>
    turns.flatMap(({ events }, turn) => (events.some(isTold) ? turn + 1 : []));
  const [, number, dots, san] = /^\*\*(\d+)\\?(\.+) (\S+)\*\* ·/m.exec(text) ?? [];
  if (san) {
    const color = dots === '.' ? 'white' : 'black';
    const [turn] = after(
      (event) =>
        event.type === 'move' && `${event.number}` === number && event.color === color && event.san === san,
    );
    return turn ?? 'gone';
  }
  const [, name] = /(?:plays|'s) \*\*([\w ]+)\*\*: /.exec(text) ?? [];
  if (name) {
    const [turn, other] = after(
      (event) => 'changes' in event && event.card === name.toLowerCase().replaceAll(' ', '-'),
    );
    return turn === undefined || other !== undefined ? 'unknown' : turn;
  }
  return postNumber === 0 || /(has set up|chooses to go (first|second))\.$/m.test(text) ? 0 : 'unknown';
}
