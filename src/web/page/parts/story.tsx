import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { byTurn, type Deed } from '../../../engine/record/deeds.js';
import type { View } from '../../../engine/rules/view.js';
import type { GameEvent } from '../../../engine/state/events.js';
import { emblemChip } from '../../../render/art/cards.js';
import { cardFace } from '../../../words/card-faces.js';
import { deedWords, turnLabel } from '../../../words/move-list.js';
import { eventWords } from '../../../words/narration.js';
import { say } from '../../../words/say.js';
import { latestEvents } from '../scene.js';
import { Art } from './art.js';
import { Dice } from './dice.js';
import { isRolled } from './motion.js';
import { NAME_MARKS, Rich } from './rich.js';

const toldOf = (event: GameEvent): string => eventWords(event, NAME_MARKS).replaceAll('🎲 ', '');

function Told({ view, events, title }: { view: View; events: GameEvent[]; title: string }) {
  if (events.length === 0) return null;
  return (
    <section class="story" aria-label={title}>
      {events.map((event, index) => (
        <div key={index}>
          {isRolled(event) && <Dice event={event} />}
          {'card' in event && <Art class="chip" sprite={emblemChip(cardFace(view, event.card), 40)} />}
          <p>
            <Rich text={toldOf(event)} />
          </p>
        </div>
      ))}
    </section>
  );
}

/** What led to the position, in the thread's own words. A battle outlasts the reply, which may come at once. */
export function Story({ view, deeds }: { view: View; deeds: Deed[] }) {
  const earlier = byTurn(deeds).at(-2)?.events ?? [];
  return (
    <>
      <Told view={view} events={latestEvents(deeds)} title={say('page-story')} />
      {earlier.some(isRolled) && <Told view={view} events={earlier} title={say('page-story-before')} />}
    </>
  );
}

/** Tells a screen reader of the real game's deeds as they come, whatever the board is showing. */
export function Announcer({ deeds }: { deeds: Deed[] }) {
  const heard = useRef(deeds.length);
  const [text, setText] = useState('');
  useEffect(() => {
    const fresh = deeds.slice(heard.current).slice(-8);
    if (deeds.length < heard.current) setText(say('page-taken-back'));
    else if (fresh.length > 0) setText(fresh.flatMap(({ events }) => events.map(toldOf)).join(' '));
    heard.current = deeds.length;
  }, [deeds]);
  return (
    <div class="unseen" role="log" aria-live="polite" aria-atomic="true">
      <Rich text={text} />
    </div>
  );
}

interface MovesProps {
  deeds: Deed[];
  /** How many deeds lead to the position that is shown. */
  shown: number;
  /** For each turn, how many deeds lead to its end. */
  ends: number[];
  onShow(count: number): void;
}

export function Moves({ deeds, shown, ends, onShow }: MovesProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (list.current)
      list.current.scrollTop = current ? current.offsetTop - list.current.clientHeight / 2 : 0;
  }, [shown]);
  const turns = byTurn(deeds);
  if (turns.length === 0) return null;
  const stop = ends.includes(shown) ? shown : ends[0];
  return (
    <ol class="moves" aria-label={say('page-moves')} ref={list}>
      {turns.map((turn, index) => (
        <li key={turn.turn} class={turn.color}>
          {(turn.color === 'white' || index === 0) && (
            <span class="number" aria-hidden="true">
              {turn.number}.
            </span>
          )}
          <button
            type="button"
            aria-label={turnLabel(turn)}
            aria-current={ends[index] === shown || undefined}
            tabIndex={ends[index] === stop ? 0 : -1}
            onClick={() => onShow(ends[index] ?? 0)}
          >
            {deedWords(turn)}
          </button>
        </li>
      ))}
    </ol>
  );
}
