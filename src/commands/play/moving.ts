import { drafted } from '../../club/votes/plans.js';
import type { MoveRefusal } from '../../engine/notation/move-refusal.js';
import { writtenMove } from '../../engine/rules/moves.js';
import { STALE } from '../../games/play/edit.js';
import type { Look } from '../../games/play/look.js';
import { RuleRefusal } from '../../games/refusal.js';
import { buttonRows } from '../../messages/controls.js';
import type { Message } from '../../messages/message.js';
import { armyPlaced } from '../../messages/play/army.js';
import { boardMessage } from '../../messages/play/board.js';
import { moveChosen } from '../../messages/play/chooser.js';
import { choiceStep, movePanel } from '../../messages/play/picker.js';
import { actionChosen, mustDiscard } from '../../messages/play/turn-chooser.js';
import { readTyped } from '../../messages/play/typed-moves.js';
import { orderButtons } from '../../messages/posts/posts.js';
import { lines } from '../../messages/text.js';
import { phrase } from '../../phrases/phrase.js';
import { say } from '../../words/say.js';
import type { Call, Press, Reply } from '../command.js';
import { type Manner, makeMove, takeOther } from './acting.js';
import { showArmy } from './arranging.js';
import { gamePressed, requireSeat, requireTurn } from './find-game.js';

/** Opens whatever the game needs from this person next, or else the board. */
export async function nextStep(call: Call, look: Look): Promise<Reply> {
  const { game, view } = look;
  if (!view.waitingOn.some((color) => color === view.viewer)) {
    if (view.phase === 'setup' && view.viewer !== 'spectator') return armyPlaced(look);
    const board = boardMessage(look);
    const why = look.excluded
      ? say(`vote-${look.excluded}`)
      : say(view.viewer === 'spectator' ? 'turn-spectator' : 'turn-not-yours');
    return { ...board, content: lines(view.phase !== 'over' && why, board.content) };
  }
  if (view.phase === 'setup') return showArmy(call, look);
  if (view.phase === 'order')
    return {
      content: say('turn-order'),
      rows: buttonRows(...orderButtons(game.id)),
    };
  return movePanel(drafted(look));
}

const isOnTurn = ({ view }: Look): boolean => view.phase === 'play' && view.viewer === view.turn;

/** What takes the place of a panel that was made for an earlier position. */
function outOfDate(look: Look): Reply {
  if (isOnTurn(look)) return movePanel(look, undefined, say('turn-stale'));
  return { content: say(look.view.phase === 'over' ? 'game-over' : STALE) };
}

/** A tap in a panel: it acts if the choice is complete, and else `show` gives the next step. */
export async function followTap(
  call: Call,
  press: Press,
  show: (look: Look, choice: string) => Message,
): Promise<Reply> {
  const look = drafted(await gamePressed(call, press));
  requireSeat(look);
  const [, version, pressed = '', answer] = press.args;
  if (version !== String(look.game.version) || !isOnTurn(look)) return outOfDate(look);
  const choice = press.value ?? pressed;
  const manner = answer === 'sure' ? 'sure' : 'tapped';
  const move = !mustDiscard(look.view) && moveChosen(look.view, choice);
  if (move) return makeMove(call, look, move, manner);
  const action = actionChosen(look.view, choice);
  return action && action.type !== 'move' ? takeOther(call, look, action, manner) : show(look, choice);
}

const notPlayed = (why: MoveRefusal): RuleRefusal =>
  new RuleRefusal({ code: 'illegal-move', why }, phrase('turn-not-played'));

/** The panel, for a player who must discard before moving. Anyone else who may not move is refused. */
function discardsFirst(look: Look): Reply | null {
  if (mustDiscard(look.view)) return movePanel(look, undefined, say('turn-discard-first'));
  requireTurn(look, 'move');
  return null;
}

/** Plays a typed move, unless it needs a choice or the player's confirmation first. */
export async function submitTyped(call: Call, look: Look, text: string): Promise<Reply> {
  const discards = discardsFirst(look);
  if (discards) return discards;
  const reading = readTyped(look.view, text);
  if (reading.kind === 'refused') throw notPlayed(reading.reason);
  if (reading.kind === 'choices') return choiceStep(look, reading.choices);
  return makeMove(call, look, reading.move, 'typed');
}

/** Plays the move that a button or menu names, unless it needs the player's confirmation first. */
export async function submitMove(
  call: Call,
  look: Look,
  san: string,
  manner: Manner = 'tapped',
): Promise<Reply> {
  const discards = discardsFirst(look);
  if (discards) return discards;
  const move = writtenMove(look.view, san);
  if (!move.ok) throw notPlayed(move.reason);
  return makeMove(call, look, move.value, manner);
}
