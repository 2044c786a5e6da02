import { useEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../../engine/vocabulary.js';
import type { Sprite } from '../../../render/picture.js';
import { Art } from './art.js';

/** A finger that moves less than this is tapping. */
const SLACK = 8;

/** Something that can be tapped, and perhaps dragged onto a square. */
export interface Grip {
  tap(): void;
  /** Absent if it cannot be dragged. */
  drag?: { sprite: Sprite; from?: Square; lift(): (square: Square | null) => void };
}

export interface Dragged {
  sprite: Sprite;
  from: Square | undefined;
  over: Square | null;
}

const squareUnder = ({ clientX, clientY }: PointerEvent): Square | null =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-square]')?.dataset.square ?? null;

/** Taps and drags by mouse, finger or pen. `handlers` go on each thing that can be gripped. */
export function useDragging() {
  const [dragged, setDragged] = useState<Dragged | null>(null);
  const ghost = useRef<HTMLDivElement>(null);
  const press = useRef<AbortController | null>(null);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => () => press.current?.abort(), []);

  function begin(down: PointerEvent, { tap, drag }: Grip): void {
    if (down.button !== 0) return;
    const gripped = down.currentTarget as HTMLElement;
    press.current?.abort();
    press.current = new AbortController();
    const { signal } = press.current;
    signal.addEventListener('abort', () => setDragged(null));
    let drop: ((square: Square | null) => void) | undefined;
    let over: Square | null | undefined;

    function follow(event: PointerEvent): void {
      const { clientX: x, clientY: y } = event;
      if (!drag || (!drop && Math.hypot(x - down.clientX, y - down.clientY) < SLACK)) return;
      drop ??= drag.lift();
      ghost.current?.style.setProperty('translate', `${x}px ${y}px`);
      if (over === squareUnder(event)) return;
      over = squareUnder(event);
      setDragged({ sprite: drag.sprite, from: drag.from, over });
    }

    function release(event: PointerEvent): void {
      follow(event);
      press.current?.abort();
      releasedAt.current = performance.now();
      const { left, right, top, bottom } = gripped.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      const hasStayed = Math.hypot(x - down.clientX, y - down.clientY) < SLACK;
      if (drop) drop(squareUnder(event));
      else if (hasStayed || (x >= left && x <= right && y >= top && y <= bottom)) tap();
    }

    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), { signal });
    on('pointermove', follow);
    on('pointerup', release);
    on('pointercancel', () => press.current?.abort());
  }

  const handlers = (grip: () => Grip) => ({
    onPointerDown: (event: PointerEvent) => begin(event, grip()),
    // The click that follows a touch would land on whatever the tap has just put under the finger.
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
    // A key or a screen reader clicks with no pointer.
    onClick: ({ detail }: MouseEvent) =>
      performance.now() - releasedAt.current > (detail > 0 ? 500 : 30) && grip().tap(),
  });

  const element = (
    <div class="ghost" ref={ghost}>
      {dragged && <Art sprite={dragged.sprite} />}
    </div>
  );
  return { dragged, handlers, element };
}

export type Dragging = ReturnType<typeof useDragging>;
