// The second tap of a double tap lands on whatever the first has put under the finger. Nobody has chosen that.

export const DOUBLE_TIME = 500;
export const DOUBLE_REACH = 30;

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element | null;
  /** A button can stay, and come to mean something else. */
  label: string;
}

let last: Tap | null = null;
let isSecond = false;
let isSlip = false;

/** Whether the tap that is being handled is the second of a double tap. */
export const isSecondTap = (): boolean => isSecond;

const isSquare = ({ control }: Tap): boolean => control?.matches('[data-square]') ?? false;

function onPointerDown(event: PointerEvent): void {
  if (!event.isPrimary || event.button !== 0) return;
  const control = (event.target as Element).closest('button, a, summary, [data-square]');
  const tap = {
    x: event.clientX,
    y: event.clientY,
    at: event.timeStamp,
    control,
    label: control?.textContent ?? '',
  };
  const first =
    last && tap.at - last.at < DOUBLE_TIME && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_REACH
      ? last
      : null;
  isSecond = first !== null;
  // Squares stay where they are, and a quick player taps two that touch.
  isSlip =
    first !== null &&
    !(isSquare(first) && isSquare(tap)) &&
    (first.control !== control || first.label !== tap.label);
  last = isSlip && first ? { ...first, at: tap.at } : tap;
  if (isSlip) event.stopPropagation();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardAgainstDoubleTaps(): void {
  const early = { capture: true };
  addEventListener('pointerdown', onPointerDown, early);
  // A key or a screen reader clicks with no `detail`.
  addEventListener('click', (event) => isSlip && event.detail > 0 && swallow(event), early);
  addEventListener(
    'keydown',
    (event) => {
      isSecond = false;
      // A key that is held down would answer the question that it has just raised.
      if (event.repeat && event.key === 'Enter') swallow(event);
      if (event.repeat && event.key === ' ' && event.target !== document.body) swallow(event);
    },
    early,
  );
}
