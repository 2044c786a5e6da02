import { act } from '../engine/rules/act.js';
import type { GameState } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { quoted } from '../engine/vocabulary.js';
import type { Actor, Backend } from './backend.js';
import { editAsPlayer } from './edit.js';
import { Refusal, RuleRefusal } from './refusal.js';

const MAX_LINES = 10;
const MAX_MOVES = 12;

/** Reads "if Nf3, then d5" or "Nf3 d5 c4 e6" as legal moves from this state. */
function readLine(start: GameState, text: string): string[] {
  // A second "if" could mean "or else" as well as "and after that".
  if (text.split(/\bif\b/i).length > 2)
    throw new Refusal(
      'give each "if" its own `/premove`. For one longer line, write its moves in order, like `Nf3 d5 c4 e6`',
    );
  // Between "if" and "then" a space can only be inside one move, as in "if e2 e4, then e7 e5".
  const joined = text.replace(
    /\b(if|then)\s+([a-h][1-8])\s+([a-h][1-8])\b(?=\s*(,|;|then|if|$))/gi,
    '$1 $2$3',
  );
  const typed = joined
    .split(/[\s,;]+/)
    .filter((word) => !/^(if|then|and|e\.p\.|\d+\.*|\.*|->|→)$/i.test(word));
  if (typed.length === 0 || typed.length % 2 === 1) {
    throw new Refusal(
      "a line is your opponent's move and then your reply, like `if Nf3, then d5`, or several of each in order, like `Nf3 d5 c4 e6`",
    );
  }
  if (typed.length > MAX_MOVES) throw new Refusal(`a line holds at most ${MAX_MOVES} moves`);
  let state = start;
  return typed.map((move, index) => {
    const step = act(state, state.table.turn, { type: 'move', move });
    if (!step.ok)
      throw new RuleRefusal(
        step.reason,
        `${quoted(move)} does not work as ${index % 2 ? 'your reply' : "your opponent's move"}`,
      );
    state = step.value.state;
    return 'move' in step.value.action ? step.value.action.move : move;
  });
}

/** Whether two lines can both stand: they part at a move of the opponent's. */
const isBranch = (one: string[], other: string[]): boolean => {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting >= 0 && parting < other.length && parting % 2 === 0;
};

/** Adds a line in place of any that it contradicts or repeats, and returns them all. */
export const addPremove = (backend: Backend, actor: Actor, id: string, text: string): Promise<string[][]> =>
  editAsPlayer(backend, actor, { id }, ({ game }, color) => {
    if (variantOf(game.terms.variant).battles) throw new Refusal('there are no premoves in a game with dice');
    if (game.state.table.turn === color)
      throw new Refusal('it is your turn now; move first, then prepare your next reply');
    const line = readLine(game.state, text);
    const seat = game.seats[color];
    seat.premoves = [...seat.premoves.filter((other) => isBranch(line, other)), line];
    if (seat.premoves.length > MAX_LINES)
      throw new Refusal(`you already have ${MAX_LINES} lines; \`/premove\` alone lists and clears them`);
    return seat.premoves;
  });

export const clearPremoves = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, ({ game }, color) => {
    game.seats[color].premoves = [];
  });
