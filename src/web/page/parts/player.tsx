import { useEffect, useState } from 'preact/hooks';
import { checkedKing, type View } from '../../../engine/rules/view.js';
import type { CardId } from '../../../engine/state/action.js';
import { hasResult } from '../../../engine/state/events.js';
import { isWounded } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import { type Color, copiesIn, counted, listed } from '../../../engine/vocabulary.js';
import { cardBack, emblemChip } from '../../../render/art/cards.js';
import { glyphChip } from '../../../render/art/glyph.js';
import { cardFace } from '../../../words/card-faces.js';
import { Art, SQUARE } from './art.js';

export interface Clock {
  left: number;
  /** When that was so, or null while the clock stands. */
  since: number | null;
}

const HOUR = 3600;

function timeWords(seconds: number): string {
  const [days, hours, minutes] = [seconds / (24 * HOUR), (seconds / HOUR) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (days) return `${days} d ${hours} h`;
  return hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

function Countdown({ left, since }: Clock) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((left - (since === null ? 0 : Date.now() - since)) / 1000));
  return (
    <span class={`clock ${seconds < HOUR ? 'short' : ''}`} role="timer">
      {timeWords(seconds)}
      <span class="unseen"> left{since === null && ', and the clock stands'}</span>
    </span>
  );
}

function statusOf(view: View, color: Color): [text: string, tone: string] | null {
  const { outcome, phase } = view;
  if (outcome?.winner) return outcome.winner === color ? ['Winner', 'gold'] : null;
  if (outcome) return [hasResult(outcome) ? 'Draw' : 'No result', 'dim'];
  if (!view.waitingOn.includes(color)) return phase === 'setup' ? ['Ready', 'dim'] : null;
  if (checkedKing(view)) return ['In check', 'gold'];
  return [phase === 'setup' ? 'Setting up' : phase === 'order' ? 'To choose' : 'To move', 'good'];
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
          <span class="unseen">, {color}</span>
          {view.viewer === color && <span class="you"> (you)</span>}
        </div>
        <div class="losses">
          {wounded && (
            <span class="wounded">
              <span class="unseen">King </span>Wounded
            </span>
          )}
          {lost.length > 0 && (
            <div
              class="lost"
              role="img"
              aria-label={`Lost: ${listed(lost.map(({ role, count }) => `${role} ×${count}`))}`}
            >
              Lost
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
            aria-label={`Field card: ${face.name}`}
            onClick={() => onCard(id)}
          >
            <Art sprite={emblemChip(face, 40)} />
          </button>
        );
      })}
      {held > 0 && view.viewer !== color && (
        <span class="backs" role="img" aria-label={`${counted(held, 'card')} in hand`}>
          <Art sprite={cardBack(40, held)} />
        </span>
      )}
      {status && (
        <span class={`status ${status[1]}`}>
          <span>{status[0]}</span>
          {clock && <Countdown {...clock} />}
        </span>
      )}
    </div>
  );
}
