import { useEffect, useState } from 'preact/hooks';
import { checkedKing, type View } from '../../../engine/rules/view.js';
import type { CardId } from '../../../engine/state/action.js';
import { hasResult } from '../../../engine/state/events.js';
import { isWounded } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import { type Color, copiesIn } from '../../../engine/vocabulary.js';
import { cardNoun, colorNoun, countedNoun } from '../../../phrases/nouns.js';
import type { PlainKey } from '../../../phrases/phrase.js';
import { cardBack, emblemChip } from '../../../render/art/cards.js';
import { glyphChip } from '../../../render/art/glyph.js';
import { cardFace } from '../../../words/card-faces.js';
import { timeLeftWords } from '../../../words/clocks.js';
import { say } from '../../../words/say.js';
import { Art, SQUARE } from './art.js';

export interface Clock {
  left: number;
  /** When that was so, or null while the clock stands. */
  since: number | null;
  shortAt: number;
}

function Countdown({ left, since, shortAt }: Clock) {
  const [, tick] = useState(0);
  const rest = left - (since === null ? 0 : Date.now() - since);
  // It is drawn again just as its second changes, so that none is skipped.
  useEffect(() => {
    if (since === null || rest <= 0) return;
    const timer = setTimeout(() => tick(Date.now()), (rest % 1000) + 1);
    return () => clearTimeout(timer);
  });
  const time = timeLeftWords(rest, 'page-clock');
  const label = say(since === null ? 'page-clock-stopped' : 'page-clock-runs', { time });
  return (
    <span class={`clock ${rest <= shortAt ? 'short' : ''}`} role="timer" aria-label={label}>
      {time}
    </span>
  );
}

function statusOf(view: View, color: Color): [key: PlainKey, tone: string] | null {
  const { outcome, phase } = view;
  if (outcome?.winner) return outcome.winner === color ? ['picture-winner', 'gold'] : null;
  if (outcome) return [hasResult(outcome) ? 'picture-draw' : 'picture-no-result', 'dim'];
  if (!view.waitingOn.includes(color)) return phase === 'setup' ? ['picture-ready', 'dim'] : null;
  if (checkedKing(view)) return ['picture-in-check', 'gold'];
  return [
    phase === 'setup' ? 'picture-setting-up' : phase === 'order' ? 'picture-to-choose' : 'picture-to-move',
    'good',
  ];
}

interface Props {
  view: View;
  color: Color;
  name: string;
  clock: Clock | null;
  onCard(card: CardId): void;
}

/** A player's name, state and clock, with their lost pieces, field cards and the size of their hand. */
export function Player({ view, color, name, clock, onCard }: Props) {
  const variant = variantOf(view.variant);
  const status = statusOf(view, color);
  const lost = variant.roles
    .map((role) => ({ role, count: copiesIn(view.graveyards[color], role) }))
    .filter(({ count }) => count > 0);
  const wounded = !view.outcome && view.pieces.some((piece) => piece.color === color && isWounded(piece));
  const held = view.handSizes[color];
  return (
    <div class="player">
      <Art class="chip" sprite={glyphChip(['king'], color, SQUARE)} />
      <div class="who">
        <div class="name">
          <bdi>{name}</bdi>
          <span class="unseen">, {say(colorNoun(color))}</span>
          {view.viewer === color && <span class="you"> {say('page-you')}</span>}
        </div>
        <div class="losses">
          {wounded && (
            <span class="wounded" role="img" aria-label={say('page-king-wounded')}>
              {say('picture-wounded')}
            </span>
          )}
          {lost.length > 0 && (
            <div
              class="lost"
              role="img"
              aria-label={say('page-lost-pieces', {
                pieces: lost.map(({ role, count }) => countedNoun(role, count)),
              })}
            >
              {say('picture-lost')}
              {lost.map(({ role, count }) => (
                <span key={role}>
                  <Art sprite={glyphChip([role], color, 40)} />
                  {count > 1 && count}
                </span>
              ))}
            </div>
          )}
        </div>
      </div>
      {view.fields[color].map(({ id }) => {
        const face = cardFace(view, id);
        return (
          <button
            type="button"
            class="field"
            key={id}
            aria-label={say('page-field-card', { card: cardNoun(id) })}
            onClick={() => onCard(id)}
          >
            <Art sprite={emblemChip(face, 40)} />
          </button>
        );
      })}
      {held > 0 && view.viewer !== color && (
        <span class="backs" role="img" aria-label={say('page-cards-held', { count: held })}>
          <Art sprite={cardBack(40, held)} />
        </span>
      )}
      {(status || clock) && (
        <span class={`status ${status?.[1] ?? 'dim'}`}>
          {status && <span>{say(status[0])}</span>}
          {clock && <Countdown {...clock} />}
        </span>
      )}
    </div>
  );
}
