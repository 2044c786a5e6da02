import type { Step } from '../rules/act.js';
import type { Action } from '../state/action.js';
import type { GameEvent } from '../state/events.js';
import type { Card, GameState } from '../state/table.js';
import { COLORS, type Color } from '../vocabulary.js';

// A record keeps what SAN cannot say in `[%…]` notes. docs/records.md describes them.

/** Notes that say what chance did. They follow the action that caused them. */
export const CHANCE_NOTES = ['rolloff', 'roll', 'gets'];

/** A star marks a card from the other player's deck. */
const cardText = ({ id, owner }: Card, holder: Color): string => (owner === holder ? id : `${id}*`);

/** The note that stands for an action, or null for a move or a pass. */
export function actionNote(before: GameState, color: Color, action: Action): string | null {
  if (action.type === 'move' || action.type === 'pass') return null;
  if (action.type === 'setup') return `setup ${color} ${action.formation}`;
  if (action.type === 'order') return `order ${action.first ? 'first' : 'second'}`;
  if (action.type === 'use') return ['use', action.card, ...action.targets].join(' ');
  const held = before.secrets.hands[color].find(({ id }) => id === action.card) ?? {
    id: action.card,
    owner: color,
  };
  return [action.type, cardText(held, color), ...(action.type === 'card' ? action.targets : [])].join(' ');
}

export const rollNotes = (events: GameEvent[]): string[] =>
  events.flatMap((event) => {
    if (event.type === 'rolloff') return event.rolls.map(({ white, black }) => `rolloff ${white} ${black}`);
    if (event.type !== 'battle') return [];
    return event.rolls.map(
      ({ attack, defence, result }) => `roll ${attack.join('+')} ${defence.join('+')} ${result}`,
    );
  });

/** The cards that came to each hand. They are secret until the game is over. */
export const gainNotes = (before: GameState, actor: Color, { state, action }: Step): string[] =>
  COLORS.flatMap((color) => {
    const played = color === actor && action.type === 'card' ? 1 : 0;
    const gained = state.secrets.hands[color].slice(before.secrets.hands[color].length - played);
    return gained.map((card) => `gets ${color} ${cardText(card, color)}`);
  });
