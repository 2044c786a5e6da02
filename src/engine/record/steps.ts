import { act } from '../rules/act.js';
import { loadedDice } from '../rules/foresee.js';
import { writtenMove } from '../rules/moves.js';
import { startGame } from '../rules/start.js';
import type { GameState } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { accept, byColor, type Result, refuse } from '../vocabulary.js';
import type { PlayedStep } from './history.js';
import type { PgnGame } from './pgn-reader.js';
import { playRecord } from './play-record.js';
import type { RecordRefusal } from './record-refusal.js';
import { parseVariant, replayGame } from './replay.js';
import { verifyGame } from './verify.js';

/** Elsewhere a draw has to be claimed, so a record may play on past one. */
const resumed = ({ table, secrets }: GameState): GameState => ({
  table: { ...table, phase: 'play', outcome: null, waitingOn: [table.turn] },
  secrets,
});

/** Every battle counts as won. As none was rolled, none is among the events. */
function stepsOfMoves(variant: Variant, { tags, entries }: PgnGame): Result<PlayedStep[], RecordRefusal> {
  const start = startGame({ variant, seed: '', fen: tags.get('FEN') || variant.startFen, deck: [] });
  if (!start.ok) return refuse({ code: 'impossible-fen', why: start.reason });
  const steps: PlayedStep[] = [];
  for (const { text } of entries.filter(({ kind }) => kind === 'move')) {
    const before = resumed(steps.at(-1)?.state ?? start.value.state);
    const { table } = before;
    const place = { number: table.moveNumber, color: table.turn, text };
    const move = writtenMove(table, text);
    if (!move.ok) return refuse({ code: 'refused-move', why: move.reason, ...place });
    const step = act(
      before,
      table.turn,
      { type: 'move', move: move.value.san },
      loadedDice(table, move.value, true),
    );
    if (!step.ok) return refuse({ code: 'refused-action', why: step.reason, ...place });
    const events = step.value.events.filter(({ type }) => type !== 'battle');
    steps.push({ ...step.value, events, color: table.turn, before });
  }
  return accept(steps);
}

/** With no seed, all that is known of a hand is its size and the card that is played from it. */
function withBlankHands(step: PlayedStep): PlayedStep {
  const { before, action, color } = step;
  const hands = byColor((holder) =>
    before.secrets.hands[holder].map((card, place) =>
      holder === color && place === 0 && action.type === 'card' ? card : { ...card, id: '?' },
    ),
  );
  return { ...step, before: { ...before, secrets: { ...before.secrets, hands } } };
}

/** Every action of a game that `replayGame` takes, with the states around it. */
export function stepsOf(game: PgnGame, fallback = ''): Result<PlayedStep[], RecordRefusal> {
  const replayed = replayGame(game, fallback);
  if (!replayed.ok) return replayed;
  const variant = parseVariant(game.tags.get('Variant') ?? fallback);
  if (!variant.ok) return variant;
  if (!variant.value.battles || !game.tags.has('SeedHash')) return stepsOfMoves(variant.value, game);
  const seeded: PlayedStep[] = [];
  if (verifyGame(game, (step) => seeded.push(step)).ok) return accept(seeded);
  const blank: PlayedStep[] = [];
  const played = playRecord(variant.value, game, null, undefined, (step) => blank.push(withBlankHands(step)));
  return played.ok ? accept(blank) : played;
}
