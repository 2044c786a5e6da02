import { playAgain, rehouseVote, retryVote } from '../../club/votes/starting.js';
import { dropDraft, pollOf, type RoundRef, requireVoter, setPinged } from '../../club/votes/voting.js';
import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { say } from '../../words/say.js';
import { announce } from '../challenges/opening.js';
import type { Components, Press } from '../command.js';
import { requireHome } from '../place.js';
import { gamePressed } from '../play/find-game.js';
import { nextStep } from '../play/moving.js';
import { castVote, showPoll } from './casting.js';

/** For a button whose second argument is the round that it was made for. */
function roundPressed(look: Look, { args: [, round] }: Press): RoundRef {
  const ref = requireVoter(look);
  if (ref.round !== round) throw new Refusal('vote-closed');
  return ref;
}

export const votes: Components = {
  votes: async (call, press) => showPoll(call, await gamePressed(call, press)),
  async 'vote-back'(call, press) {
    const look = await gamePressed(call, press);
    const { proposals } = await pollOf(call.backend, call.actor, roundPressed(look, press));
    const backed = proposals.find(({ id }) => id === press.args[2]);
    return backed ? castVote(call, look, backed.plan) : showPoll(call, look, say('vote-proposal-gone'));
  },
  async 'vote-resign'(call, press) {
    const look = await gamePressed(call, press);
    roundPressed(look, press);
    return castVote(call, look, 'resign');
  },
  async 'vote-start-over'(call, press) {
    await dropDraft(call.backend, call.actor, requireVoter(await gamePressed(call, press)));
    return nextStep(call, await gamePressed(call, press));
  },
  async 'vote-ping'(call, press) {
    const look = await gamePressed(call, press);
    const color = press.args[1] === 'on' ? requireVoter(look).color : null;
    await setPinged(call.backend, call.actor, look.game.id, color);
    return showPoll(call, look);
  },
  async 'vote-again'(call, { args: [id = ''] }) {
    requireHome(call.place);
    return announce(call, await playAgain(call.backend, call.actor, id), 'public');
  },
  async 'vote-retry'({ backend, actor, sight }, { args: [id = ''] }) {
    await retryVote(backend, actor, sight, id);
    return { content: say('games-retrying') };
  },
  async 'vote-rethread'({ backend, actor, sight, place }, { args: [id = ''] }) {
    await rehouseVote(backend, actor, sight, id, requireHome(place));
    return { content: say('games-new-thread') };
  },
};
