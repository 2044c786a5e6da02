import { makeReseed } from '../dice/reseed.js';
import { seedHash } from '../dice/stream.js';
import { hasResult, isRuling, type Outcome } from '../state/events.js';
import { type GameState, turnsPlayed } from '../state/table.js';
import { variantOf } from '../variants/index.js';
import { historyOf, type LoggedAction } from './history.js';
import { makeHouseTags } from './house-tags.js';
import { actionNote, gainNotes, rollNotes } from './notes.js';

const LINE_LENGTH = 79;

export function resultOf(outcome: Outcome | null): string {
  if (!outcome || !hasResult(outcome)) return '*';
  return outcome.winner === null ? '1/2-1/2' : outcome.winner === 'white' ? '1-0' : '0-1';
}

/** PGN's own word for an ending that the moves do not show. */
function terminationOf({ ending }: Outcome): string | null {
  if (ending === 'timeout' || ending === 'no-show') return 'time forfeit';
  return isRuling(ending) ? 'adjudication' : null;
}

// PGN escapes quotes and backslashes, but widely used readers do not. Look-alikes load everywhere.
const tagValue = (text: string): string =>
  text
    .replaceAll('"', '”')
    .replaceAll('\\', '＼')
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ');

function wrap(words: string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line !== undefined && line.length + word.length < LINE_LENGTH)
      lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** As in `[%clk 72:00:05]`. */
function clockNote(time: number): string {
  const seconds = Math.floor(time / 1000);
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  return `clk ${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function movetextOf(final: GameState, log: readonly LoggedAction[]): string[] {
  const over = final.table.phase === 'over';
  if (final.table.phase === 'setup') return [];
  const { start, steps } = historyOf(final, log);
  const comment = (note: string) => `{[%${note}]}`;
  const words = rollNotes(start.events).map(comment);
  for (const [index, step] of steps.entries()) {
    const { before, color, action, state } = step;
    const note = actionNote(before, color, action);
    if (note) words.push(comment(note));
    if (turnsPlayed(state.table) > turnsPlayed(before.table)) {
      const follows = color === 'black' && words.length > 0 && !words.at(-1)?.endsWith('}');
      const number = follows ? '' : `${before.table.moveNumber}${color === 'white' ? '.' : '...'} `;
      words.push(number + (action.type === 'move' ? action.move : '--'));
      const banked = log[index]?.banked;
      if (banked !== undefined) words.push(comment(clockNote(banked)));
    }
    words.push(...[...rollNotes(step.events), ...(over ? gainNotes(before, color, step) : [])].map(comment));
  }
  return words;
}

export interface Heading {
  event: string;
  round?: number;
  date: Date;
  white: string;
  black: string;
  /** In PGN's own form. */
  timeControl?: string;
}

/** A game as PGN. Until the game is over it holds nothing that a spectator could not know. */
export function makePgn(state: GameState, log: readonly LoggedAction[], heading: Heading): string {
  const { outcome, house, opening } = state.table;
  const { reseeds } = state.secrets;
  const variant = variantOf(state.table.variant);
  const termination = outcome && terminationOf(outcome);
  const tags = {
    Event: heading.event,
    Site: 'Discord',
    Date: heading.date.toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: String(heading.round ?? '-'),
    White: heading.white,
    Black: heading.black,
    Result: resultOf(outcome),
    ...(variant.id !== 'chess' && { Variant: variant.id }),
    ...(opening.fen && { SetUp: '1', FEN: opening.fen }),
    ...(heading.timeControl && { TimeControl: heading.timeControl }),
    KnookRules: String(opening.rules),
    ...(outcome && { Ending: outcome.ending }),
    ...(termination && { Termination: termination }),
    ...(house && { SeedHash: seedHash(state.secrets.seed), ...(outcome && { Seed: state.secrets.seed }) }),
    ...(outcome && reseeds && { Reseeds: reseeds.map(makeReseed).join(' ') }),
    ...(house && makeHouseTags(house, state)),
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${tagValue(value)}"]`);
  return `${header.join('\n')}\n\n${wrap([...movetextOf(state, log), tags.Result])}\n`;
}
