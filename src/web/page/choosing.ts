import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cardFace } from '../../engine/cards/index.js';
import { pieceOn, rolesIn } from '../../engine/state/table.js';
import type { Square } from '../../engine/vocabulary.js';
import { emblemChip } from '../../render/art/cards.js';
import { glyphSprite, SQUARE } from './parts/art.js';
import type { Grip } from './parts/dragging.js';
import { cardStep } from './steps/cards.js';
import type { Decision, HeldCard, Next, Step, Turn } from './steps/step.js';
import { afterDrop, afterLift, afterTap, canLift, firstStep } from './steps/turn.js';

/** How long a step that is `due` waits. The style sheet's `.fuse` burns as long. */
const GRACE = 2500;

/** Where the player is in choosing a turn. It starts afresh whenever `position` names another. */
export function useChoosing(
  turn: Turn,
  position: string,
  decide: (decision: Decision, wasDragged: boolean) => void,
) {
  const first = useMemo(() => firstStep(turn), [position, turn.waiting, turn.armies]);
  const [chosen, setChosen] = useState<{ step: Step; position: string } | null>(null);
  const step = chosen?.position === position ? chosen.step : first;
  const present = useRef(position);
  present.current = position;
  useEffect(() => setChosen((old) => (old?.position === position ? old : null)), [position]);

  function go(next: Next, wasDragged = false): void {
    // The game can move on in the middle of a drag.
    if (present.current !== position) return;
    if (!next || !('action' in next)) {
      setChosen(next && { step: next, position });
      return;
    }
    // An army stays as it was arranged, in case it is refused.
    setChosen(step.pieces ? { step, position } : null);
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

  function lifting(lifted: Step | null, from?: Square) {
    go(lifted);
    return (square: Square | null) => lifted && go(afterDrop(lifted, square === from ? null : square), true);
  }

  function squareGrip(square: Square): Grip {
    const piece = pieceOn({ pieces: [...turn.view.pieces, ...(step.pieces ?? [])] }, square);
    const tap = () => go(afterTap(turn, step, square));
    if (!piece || !canLift(turn, step, square)) return { tap };
    const lift = () => lifting(afterLift(turn, step, square), square);
    return { tap, drag: { sprite: glyphSprite(rolesIn(piece), piece.color), from: square, lift } };
  }

  function cardGrip(held: HeldCard, isPlayable: boolean): Grip {
    const isChosen = step.held?.type === held.type && step.held.card === held.card;
    const tap = () => go(isChosen ? null : cardStep(turn, held));
    const sprite = emblemChip(cardFace(turn.view, held.card), SQUARE);
    return isPlayable ? { tap, drag: { sprite, lift: () => lifting(cardStep(turn, held)) } } : { tap };
  }

  return { step, isFirst: step === first, go, squareGrip, cardGrip };
}
