import type { Plan } from '../../club/votes/count.js';
import { drafted } from '../../club/votes/plans.js';
import { voteOf } from '../../club/votes/sides.js';
import { callCount, pollOf, propose, requireVoter } from '../../club/votes/voting.js';
import type { Action } from '../../engine/state/action.js';
import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { buttonRows } from '../../messages/controls.js';
import { movePanel } from '../../messages/play/picker.js';
import { pingButton, pollMessage } from '../../messages/votes/poll.js';
import { say } from '../../words/say.js';
import type { Call, Reply } from '../command.js';

/** The votes of the caller's side. Anyone who is pinged can stop that here, though they have lost their role. */
export async function showPoll({ backend, actor }: Call, look: Look, lead?: string): Promise<Reply> {
  const { game, view, excluded } = look;
  if (excluded) {
    const { sides } = await voteOf(backend, game.id);
    const isPinged = Object.values(sides).some(({ pinged }) => pinged.includes(actor.id));
    return { content: say(`vote-${excluded}`), rows: buttonRows(isPinged && pingButton(game.id, true)) };
  }
  const ref = requireVoter(look);
  const poll = await pollOf(backend, actor, ref);
  return view.waitingOn.includes(ref.color)
    ? pollMessage(look, ref.color, poll, lead)
    : { content: say('vote-not-your-turn'), rows: buttonRows(pingButton(game.id, poll.isPinged)) };
}

/** Votes for a turn, or keeps its cards and asks for the rest. */
export async function castVote(call: Call, look: Look, plan: Plan): Promise<Reply> {
  const { backend, actor, place } = call;
  const ref = requireVoter(look);
  if (!place.mayPlay) throw new Refusal('vote-may-not-write');
  const draft = await propose(backend, actor, ref, plan);
  const view = look.voter?.view ?? look.view;
  const after: Look = { ...look, view, voter: { color: ref.color, view, draft: draft ?? [] } };
  if (draft) return movePanel(drafted(after));
  // The vote is saved, so a failure to read the others must not be reported as its failure.
  const poll = await pollOf(backend, actor, ref).catch(() => null);
  if (!poll?.own) return { content: say('vote-counted-last') };
  if (poll.isDecided) await callCount(backend, ref.gameId).catch(() => null);
  return pollMessage(after, ref.color, poll, say(poll.isDecided ? 'vote-counted-last' : 'vote-counted'));
}

/** What would be an action in any other game. It follows the cards that the voter has chosen so far. */
export const voteFor = (call: Call, look: Look, action: Action): Promise<Reply> =>
  castVote(call, look, [...(look.voter?.draft ?? []), action]);
