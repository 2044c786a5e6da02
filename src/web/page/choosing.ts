import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pieceOn, rolesIn } from '../../engine/state/table.js';
import type { Square } from '../../engine/vocabulary.js';
import { emblemChip } from '../../render/art/cards.js';
import { cardFace } from '../../words/card-faces.js';
import { glyphSprite, SQUARE } from './parts/art.js';
import { isSecondTap } from './parts/double-taps.js';
import type { Grip, Lifted } from './parts/dragging.js';
import { cardStep } from './steps/cards.js';
import type { Decision, HeldCard, Next, Step, Turn } from './steps/step.js';
import { afterDrop, afterLift, afterTap, canLift, firstStep } from './steps/turn.js';

/** How long a step that is `due` waits. The style sheet's `.fuse` burns as long. */
const GRACE = 2500;

export interface Chooser {
  decide(decision: Decision, wasDragged: boolean): void;
  arrange(formation: string): void;
  /** A step that was `due` has been left. */
  callOff(wasAsked: boolean): void;
}

/** Where the player is in choosing a turn. It starts afresh whenever `position` names another. */
export function useChoosing(turn: Turn, position: string, { decide, arrange, callOff }: Chooser) {
  const first = useMemo(() => firstStep(turn), [position, turn.waiting, turn.armies, turn.formation]);
  const [chosen, setChosen] = useState<{ step: Step; position: string } | null>(null);
  const step = chosen?.position === position ? chosen.step : first;
  const present = useRef(position);
  present.current = position;
  /** Set while a step is due, until the player takes it or leaves it. */
  const isDue = useRef(false);
  useEffect(() => {
    if (isDue.current) callOff(false);
    isDue.current = false;
    setChosen((old) => (old?.position === position ? old : null));
  }, [position]);

  function go(next: Next, wasDragged = false): void {
    // The game can move on in the middle of a drag.
    if (present.current !== position) return;
    const wasDue = isDue.current;
    isDue.current = !!next && 'due' in next;
    if (!next || !('action' in next)) {
      if (wasDue) callOff(next === null);
      if (next?.formation && next.formation !== first.formation) arrange(next.formation);
      setChosen(next && { step: next, position });
      return;
    }
    setChosen(null);
    decide(next, wasDragged);
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', ({ key }) => key === 'Escape' && go(step.back ?? null), { signal });
    const { due } = step;
    const take = () => {
      if (due && !signal.aborted) go(due);
      listening.abort();
    };
    if (due) {
      setTimeout(take, GRACE);
      // Leaving the page must not lose the move.
      document.addEventListener('visibilitychange', take, { signal });
      addEventListener('pagehide', take, { signal });
    }
    return () => listening.abort();
  }, [step]);

  function lifting(lifted: Step | null, from?: Square): Lifted {
    go(lifted);
    return {
      drop: (square) => lifted && go(afterDrop(lifted, square === from ? null : square), true),
      putBack: () => go(null),
    };
  }

  function squareGrip(square: Square): Grip {
    const piece = pieceOn({ pieces: [...turn.view.pieces, ...(step.pieces ?? [])] }, square);
    // A double tap must not use up the time to undo.
    const tap = () => (step.due && isSecondTap() ? undefined : go(afterTap(turn, step, square)));
    if (!piece || !canLift(turn, step, square)) return { tap };
    const lift = () => lifting(afterLift(turn, step, square), square);
    return { tap, drag: { sprite: glyphSprite(rolesIn(piece), piece.color), from: square, lift } };
  }

  function cardGrip(held: HeldCard, isPlayable: boolean): Grip {
    const isChosen = step.held?.type === held.type && step.held.card === held.card;
    const tap = () => go(isChosen ? null : cardStep(turn, held));
    const sprite = emblemChip(cardFace(turn.view, held.card), SQUARE);
    return isPlayable
      ? { tap, drag: { sprite, needsHold: true, lift: () => lifting(cardStep(turn, held)) } }
      : { tap };
  }

  return { step, isFirst: step === first, army: step.pieces ?? first.pieces, go, squareGrip, cardGrip };
}
