import { type Puzzle, viewOfSetting } from '../../engine/puzzle.js';
import { writtenMove } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { Action, MoveOffer } from '../../engine/state/action.js';
import { opposite } from '../../engine/vocabulary.js';
import { Refusal } from '../../games/refusal.js';
import type { Board } from '../boards/boards.js';
import { type Attempt, type Played, playLine } from '../boards/pretend.js';

/** Equal chances can differ in their last bits. */
const SAME = 1e-9;

export function startOf(puzzle: Puzzle): View {
  const view = viewOfSetting(puzzle);
  if (!view) throw new Refusal('puzzle-changed');
  return view;
}

/** The whole solution, with the defence's moves. */
export function attemptsOf(puzzle: Puzzle): Attempt[] {
  const color = startOf(puzzle).turn;
  const cards = puzzle.goal === 'attack' ? puzzle.plays : [];
  return [
    ...cards.map((play): Attempt => ({ color, action: { type: 'card', ...play } })),
    ...puzzle.moves.map(
      (move, index): Attempt => ({
        color: index % 2 ? opposite(color) : color,
        action: { type: 'move', move },
      }),
    ),
  ];
}

export function playedOut(puzzle: Puzzle): Played {
  const played = playLine({ view: startOf(puzzle) }, attemptsOf(puzzle));
  if (!played.ok) throw new Refusal('puzzle-changed');
  return played.value;
}

export function offerOf(view: View | undefined, action: Action | undefined): MoveOffer | null {
  const move = view && action?.type === 'move' ? writtenMove(view, action.move) : null;
  return move?.ok ? move.value : null;
}

/** `goes-on` has the defence's reply, if there is one. A wrong `move` is null if the turn was spent on something else. */
export type Judgement =
  { kind: 'solved' } | { kind: 'goes-on'; reply: Attempt[] } | { kind: 'wrong'; move: MoveOffer | null };

/** Judges the last action on the board. Cards are judged only by the attack that they lead to. */
export function judge(
  puzzle: Puzzle,
  { line, before, view }: Pick<Board, 'line' | 'before' | 'view'>,
): Judgement {
  const last = line.at(-1);
  if (last?.action.type === 'card') return { kind: 'goes-on', reply: [] };
  const move = offerOf(before.at(-1), last?.action);
  if (puzzle.goal === 'attack') {
    const isBest = move?.met?.square === puzzle.target && (move.chance ?? 0) > puzzle.chance - SAME;
    return isBest ? { kind: 'solved' } : { kind: 'wrong', move };
  }
  if (view.outcome?.ending === 'checkmate') return { kind: 'solved' };
  if (move?.san !== puzzle.moves[line.length - 1]) return { kind: 'wrong', move };
  const reply = attemptsOf(puzzle).slice(line.length, line.length + 1);
  return reply.length > 0 ? { kind: 'goes-on', reply } : { kind: 'solved' };
}
