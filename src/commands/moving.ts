import type { MoveRefusal } from '../engine/notation/move-refusal.js';
import { readMove, writtenMove } from '../engine/rules/moves.js';
import type { MoveOffer } from '../engine/state/action.js';
import type { Look } from '../games/look.js';
import { userOf } from '../games/people.js';
import { RuleRefusal } from '../games/refusal.js';
import { takeAction } from '../games/turns.js';
import { armyPlaced, setupMenu } from '../messages/army.js';
import { boardMessage } from '../messages/board.js';
import { buttonRows } from '../messages/controls.js';
import { handMessage } from '../messages/hand.js';
import { aftermathWords } from '../messages/narration.js';
import { choiceStep, confirmStep, pieceStep } from '../messages/picker.js';
import { orderButtons } from '../messages/posts.js';
import { lines } from '../messages/text.js';
import type { Call, Reply } from './command.js';
import { refOf, requireSeat, requireTurn } from './find-game.js';

/** Opens whatever the game needs from this person next, or else the board. */
export async function nextStep({ backend, actor }: Call, look: Look): Promise<Reply> {
  const { game, view } = look;
  if (!view.waitingOn.some((color) => color === view.viewer)) {
    if (view.phase === 'setup' && view.viewer !== 'spectator') return armyPlaced(look, view.viewer);
    const board = boardMessage(look);
    const why = view.viewer === 'spectator' ? 'You are not playing in this game.' : 'It is not your turn.';
    return { ...board, content: lines(view.phase !== 'over' && why, board.content) };
  }
  if (view.phase === 'setup')
    return setupMenu(look, requireSeat(look), view.variant in (await userOf(backend, actor.id)).formations);
  if (view.phase === 'order')
    return {
      content: 'You won the roll-off. Do you go first or second?',
      rows: buttonRows(...orderButtons(game.id)),
    };
  return view.discardsDue > 0 ? handMessage(look, requireSeat(look)) : pieceStep(look);
}

const notPlayed = (why: MoveRefusal): RuleRefusal =>
  new RuleRefusal({ code: 'illegal-move', why }, 'that move was not played');

/** The hand, for a player who must discard before moving. Anyone else who may not move is refused. */
function discardsFirst(look: Look): Reply | null {
  if (look.view.discardsDue > 0 && look.view.viewer === look.view.turn)
    return handMessage(look, requireSeat(look), 'That move was not played yet.');
  requireTurn(look, 'move');
  return null;
}

async function playOrConfirm(call: Call, look: Look, move: MoveOffer, confirmed: boolean): Promise<Reply> {
  if (look.settings.confirm && !confirmed) return confirmStep(look, move);
  const events = await takeAction(call.backend, call.actor, refOf(look), { type: 'move', move: move.san });
  return { content: [`You played **${move.san}**.`, ...aftermathWords(events)].join(' ') };
}

/** Plays a typed move, unless it needs a choice or the player's confirmation first. */
export async function submitTyped(call: Call, look: Look, text: string): Promise<Reply> {
  const discards = discardsFirst(look);
  if (discards) return discards;
  const reading = readMove(look.view, text);
  if (reading.kind === 'refused') throw notPlayed(reading.reason);
  if (reading.kind === 'choices') return choiceStep(look, reading.choices);
  return playOrConfirm(call, look, reading.move, false);
}

/** Plays the move that a button or menu names, unless it needs the player's confirmation first. */
export async function submitMove(call: Call, look: Look, san: string, confirmed = false): Promise<Reply> {
  const discards = discardsFirst(look);
  if (discards) return discards;
  const move = writtenMove(look.view, san);
  if (!move.ok) throw notPlayed(move.reason);
  return playOrConfirm(call, look, move.value, confirmed);
}
