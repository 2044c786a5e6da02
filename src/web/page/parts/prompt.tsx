import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { glyphChip } from '../../../render/art/glyph.js';
import { say } from '../../../words/say.js';
import type { Next, Step } from '../steps/step.js';
import { Art, SQUARE } from './art.js';
import { Rich } from './rich.js';

interface Props {
  step: Step;
  /** What has just happened. */
  lead: string;
  warnings: string[];
  go(next: Next): void;
  /** Buttons that are no part of the step. */
  children: ComponentChildren;
}

let usesKeys = false;
for (const type of ['keydown', 'pointerdown'])
  addEventListener(
    type,
    () => {
      usesKeys = type === 'keydown';
    },
    { capture: true },
  );

const focus = (element: HTMLElement | null | undefined) =>
  element?.focus({ preventScroll: !usesKeys, focusVisible: usesKeys });

/** What to do next, with the step's buttons. A question takes the focus, and gives it back to the board. */
export function Prompt({ step, lead, warnings, go, children }: Props) {
  const buttons = useRef<HTMLDivElement>(null);
  const shown = useRef(step);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = step;
    if (before === step) return;
    const isAdrift = document.activeElement === document.body && before.options?.length;
    if (step.isQuestion) focus(buttons.current?.querySelector('button'));
    else if (isAdrift || (step.held && !before.held && usesKeys))
      focus(
        document.querySelector<HTMLElement>('.square.target') ??
          document.querySelector<HTMLElement>('.square[tabindex="0"]'),
      );
  }, [step]);
  return (
    <section class={`prompt ${step.isQuestion ? 'question' : ''}`} aria-label={say('page-prompt')}>
      <div role="status">
        <p>
          {lead && (
            <span class="lead">
              <Rich text={lead} />{' '}
            </span>
          )}
          <Rich text={step.prompt} />
        </p>
        {[...(step.warnings ?? []), ...warnings].map((text) => (
          <p class="warning" key={text}>
            <Rich text={text} />
          </p>
        ))}
      </div>
      {step.due && <div class="fuse" />}
      <div class={`options ${step.isQuestion ? '' : 'tight'}`} ref={buttons}>
        {step.options?.map(({ label, next, look, piece }, index) => (
          <button
            type="button"
            key={`${index} ${label}`}
            class={look}
            aria-pressed={piece && !step.isQuestion ? look === 'chosen' : undefined}
            onClick={() => go(next())}
          >
            {piece && <Art class="chip" sprite={glyphChip(piece.roles, piece.color, SQUARE)} />}
            {label}
          </button>
        ))}
        {children}
      </div>
      {step.notes?.map((text) => (
        <p class="note" key={text}>
          <Rich text={text} />
        </p>
      ))}
    </section>
  );
}
