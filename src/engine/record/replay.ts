import { colorOf } from '../board/cell.js';
import { makeFen, parseFen } from '../board/fen.js';
import type { Position } from '../board/position.js';
import { playTypedMove } from '../notation/read-move.js';
import { layOut } from '../rules/layout.js';
import { VARIANTS, type Variant } from '../variants/index.js';
import { accept, type Result, refuse } from '../vocabulary.js';
import type { PgnGame } from './pgn-reader.js';
import { playRecord } from './play-record.js';
import type { RecordRefusal } from './record-refusal.js';
import { parseRulesTag } from './rules-tag.js';

const PLAIN_CHESS = ['', 'standard', 'normal', 'fromposition', 'classical', 'orthodox'];

/** Takes an id or a name, in any case. */
export function parseVariant(text: string): Result<Variant, RecordRefusal> {
  const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = PLAIN_CHESS.includes(squeezed(text)) ? 'chess' : squeezed(text);
  const variant = VARIANTS.find(({ id, name }) => wanted === id || wanted === squeezed(name));
  return variant
    ? accept(variant)
    : refuse({ code: 'unknown-variant', text, known: VARIANTS.map(({ id }) => id) });
}

export function positionFrom(
  variant: Variant,
  fen: string = variant.startFen,
): Result<Position, RecordRefusal> {
  const position = parseFen(variant, fen);
  return position.ok ? position : refuse({ code: 'impossible-fen', why: position.reason });
}

function replayMoves(variant: Variant, { tags, entries }: PgnGame): Result<string, RecordRefusal> {
  const start = positionFrom(variant, tags.get('FEN') || undefined);
  if (!start.ok) return start;
  const position = start.value;
  for (const { kind, text } of entries) {
    if (kind === 'note') continue;
    const place = { number: position.moveNumber, color: colorOf(position.turn), text };
    if (/^(--|Z0|0000|@@@@)[+#!?]*$/.test(text)) return refuse({ code: 'null-move', ...place });
    const played = playTypedMove(position, text);
    if (!played.ok) return refuse({ code: 'refused-move', why: played.reason, ...place });
  }
  return accept(makeFen(position));
}

/** A game's final FEN. Without Knook's own notes, every battle counts as won. `fallback` is for a game with no Variant tag. */
export function replayGame(game: PgnGame, fallback = ''): Result<string, RecordRefusal> {
  const rules = parseRulesTag(game.tags);
  if (!rules.ok) return rules;
  const variant = parseVariant(game.tags.get('Variant') ?? fallback);
  if (!variant.ok) return variant;
  if (!variant.value.battles || !game.tags.has('SeedHash')) return replayMoves(variant.value, game);
  const played = playRecord(variant.value, game, null);
  return played.ok ? accept(makeFen(layOut(played.value.table).position)) : played;
}
