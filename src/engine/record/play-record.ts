import { isKnownCard } from '../cards/index.js';
import type { Dice } from '../dice/stream.js';
import { act } from '../rules/act.js';
import { startGame } from '../rules/start.js';
import type { Action } from '../state/action.js';
import type { GameState, Reseed } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { accept, type Color, opposite, type Result, refuse } from '../vocabulary.js';
import type { Mismatch } from './dice-record-refusal.js';
import type { PlayedStep } from './history.js';
import { parseHouseTags } from './house-tags.js';
import { actionNote, CHANCE_NOTES, gainNotes, rollNotes } from './notes.js';
import type { PgnGame } from './pgn-reader.js';
import type { RecordRefusal } from './record-refusal.js';
import { parseRulesTag } from './rules-tag.js';

interface Entry {
  text: string;
  action: Action;
  /** The notes on chance that follow it. */
  chance: string[];
}

function actionOf(note: string): Action | null {
  const [type, subject = '', ...targets] = note.split(' ');
  const card = subject.replace('*', '');
  if (type === 'setup') return { type, formation: targets.join(' ') };
  if (type === 'order') return { type, first: subject === 'first' };
  if (type === 'card' || type === 'use') return { type, card, targets };
  return type === 'discard' ? { type, card } : null;
}

function entriesOf(game: PgnGame): { opening: string[]; entries: Entry[] } {
  const opening: string[] = [];
  const entries: Entry[] = [];
  let awaitsDashes = false;
  for (const { kind, text } of game.entries) {
    const move: Action = text === '--' ? { type: 'pass' } : { type: 'move', move: text };
    const action = kind === 'move' ? move : actionOf(text);
    if (!action) {
      if (CHANCE_NOTES.includes(text.split(' ')[0] ?? '')) (entries.at(-1)?.chance ?? opening).push(text);
      continue;
    }
    // A field card used instead of a move is followed by dashes, which keep the moves alternating.
    if (!(awaitsDashes && action.type === 'pass')) entries.push({ text, action, chance: [] });
    awaitsDashes = action.type === 'use';
  }
  return { opening, entries };
}

const isRoll = (note: string): boolean => note.startsWith('roll');

/** Dice that show the recorded faces. Beyond them they count up, so that a battle still ends and differs from the record. */
function recordedDice(notes: string[]): Dice {
  const faces = notes.filter(isRoll).flatMap((note) => note.match(/\d+/g) ?? []);
  let next = 0;
  return {
    pick: () => 0,
    roll: (sides) =>
      Math.max(1, Math.min(sides, Number(faces[next++] ?? 1 + (Math.floor(next / 3) % sides)))),
  };
}

/** With no seed the hands are unknown, so the card that the record names takes the place of any held one. */
function holding(state: GameState, color: Color, { text, action }: Entry): GameState {
  if ((action.type !== 'card' && action.type !== 'discard') || !isKnownCard(action.card)) return state;
  const card = { id: action.card, owner: text.includes('*') ? opposite(color) : color };
  const hand = state.secrets.hands[color].map((held, index) => (index === 0 ? card : held));
  return { ...state, secrets: { ...state.secrets, hands: { ...state.secrets.hands, [color]: hand } } };
}

function difference(notes: string[], actual: string[], seeded: boolean): Mismatch | null {
  const stated = seeded ? notes : notes.filter(isRoll);
  for (let index = 0; index < Math.max(stated.length, actual.length); index++) {
    if (stated[index] === actual[index]) continue;
    const recorded = stated[index] ?? null;
    return seeded
      ? { code: 'against-seed', recorded, actual: actual[index] ?? null }
      : { code: 'against-dice', recorded };
  }
  return null;
}

/** Plays a Knook record of a dice game: by its recorded rolls, or by `seed`, which must then agree with them. */
export function playRecord(
  variant: Variant,
  game: PgnGame,
  seed: string | null,
  reseeds?: Reseed[],
  watch?: (step: PlayedStep) => void,
): Result<GameState, RecordRefusal> {
  const rules = parseRulesTag(game.tags);
  if (!rules.ok) return rules;
  const house = parseHouseTags(variant, game.tags, rules.value);
  if (!house.ok) return house;
  const seeded = seed !== null;
  const diceFor = (notes: string[]) => (seeded ? undefined : recordedDice(notes));
  const { opening, entries } = entriesOf(game);
  const fen = game.tags.get('FEN') || undefined;
  const start = startGame(
    { variant, seed: seed ?? '', reseeds, fen, rules: rules.value, ...house.value },
    diceFor(opening),
  );
  if (!start.ok) return refuse({ code: 'impossible-fen', why: start.reason });
  const openingFault = difference(opening, rollNotes(start.value.events), seeded);
  if (openingFault) return refuse({ code: 'wrong-roll-off', mismatch: openingFault });

  let { state } = start.value;
  for (const entry of entries) {
    const { table } = state;
    const named = entry.text.startsWith('setup black') ? 'black' : 'white';
    const color = entry.action.type === 'setup' ? named : (table.waitingOn[0] ?? table.turn);
    const place = { number: table.moveNumber, color, text: entry.text };
    const before = seeded ? state : holding(state, color, entry);
    const step = act(before, color, entry.action, diceFor(entry.chance));
    if (!step.ok) return refuse({ code: 'refused-action', ...place, why: step.reason });
    const note = actionNote(before, color, entry.action);
    const chance = [...rollNotes(step.value.events), ...(seeded ? gainNotes(before, color, step.value) : [])];
    const fault =
      difference(entry.chance, chance, seeded) ??
      (note && seeded ? difference([entry.text], [note], true) : null);
    if (fault) return refuse({ code: 'wrong-chance', ...place, mismatch: fault });
    watch?.({ ...step.value, color, before });
    state = step.value.state;
  }
  return accept(state);
}
