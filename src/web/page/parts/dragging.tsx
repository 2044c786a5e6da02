import { useEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../../engine/vocabulary.js';
import type { Sprite } from '../../../render/picture.js';
import { Art } from './art.js';

/** A finger that moves less than this is tapping. */
const SLACK = 8;
/** How long a finger rests on something before it drags that, and no longer scrolls the page. */
const HOLD = 400;

/** Something that is being dragged. */
export interface Lifted {
  drop(square: Square | null): void;
  putBack(): void;
}

/** Something that can be tapped, and perhaps dragged onto a square. */
export interface Grip {
  tap(): void;
  /** Absent if it cannot be dragged. */
  drag?: { sprite: Sprite; from?: Square; needsHold?: boolean; lift(): Lifted };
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
  const isLifting = useRef(false);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => () => press.current?.abort(), []);

  function begin(down: PointerEvent, { tap, drag }: Grip): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const gripped = down.currentTarget as HTMLElement;
    press.current?.abort();
    const own = new AbortController();
    press.current = own;
    const { signal } = own;
    const needsHold = drag?.needsHold && down.pointerType !== 'mouse';
    let lifted: Lifted | undefined;
    let over: Square | null | undefined;
    let isOff = false;
    const hasStayed = ({ clientX: x, clientY: y }: PointerEvent) =>
      Math.hypot(x - down.clientX, y - down.clientY) < SLACK;

    function carry(event: PointerEvent): void {
      if (!drag) return;
      lifted ??= drag.lift();
      isLifting.current = true;
      ghost.current?.style.setProperty('translate', `${event.clientX}px ${event.clientY}px`);
      if (over === squareUnder(event)) return;
      over = squareUnder(event);
      setDragged({ sprite: drag.sprite, from: drag.from, over });
    }
    const hold = needsHold ? setTimeout(carry, HOLD, down) : undefined;

    function letGo(): void {
      clearTimeout(hold);
      isLifting.current = false;
      setDragged(null);
    }

    /** The rest of this press does nothing. */
    function callOff(): void {
      if (!isOff) lifted?.putBack();
      isOff = true;
      letGo();
    }

    function follow(event: PointerEvent): void {
      // A second button of the mouse comes as a move.
      if (event.pointerType === 'mouse' && event.buttons > 1) callOff();
      if (isOff || (!lifted && hasStayed(event))) return;
      if (needsHold && !lifted) callOff();
      else carry(event);
    }

    function release(event: PointerEvent): void {
      follow(event);
      own.abort();
      if (isOff) return;
      const { left, right, top, bottom } = gripped.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      if (lifted) lifted.drop(hasStayed(event) ? null : squareUnder(event));
      else if (hasStayed(event) || (x >= left && x <= right && y >= top && y <= bottom)) tap();
    }

    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      handle: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, handle, { signal, capture: type !== 'blur' });
    const isOwn = ({ pointerId }: PointerEvent) => pointerId === down.pointerId;
    signal.addEventListener('abort', letGo);
    on('pointermove', (event) => isOwn(event) && follow(event));
    on('pointerup', (event) => isOwn(event) && release(event));
    on('pointercancel', () => {
      callOff();
      own.abort();
    });
    on('pointerdown', callOff);
    on('blur', callOff);
    on('keydown', ({ key }) => key === 'Escape' && callOff());
    // A finger that rests asks for this menu too, and means no harm by it.
    on('contextmenu', (event) => {
      event.preventDefault();
      if (down.pointerType === 'mouse') callOff();
    });
  }

  const handlers = (grip: () => Grip) => ({
    onPointerDown: (event: PointerEvent) => begin(event, grip()),
    onPointerUp: () => {
      releasedAt.current = performance.now();
    },
    onTouchMove: (event: TouchEvent) => isLifting.current && event.cancelable && event.preventDefault(),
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
