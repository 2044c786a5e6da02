import { acceptChallenge, cancelChallenge, declineChallenge, rematch } from '../../games/challenges.js';
import { declinedMessage, withdrawnMessage } from '../../messages/challenge.js';
import type { Components } from '../command.js';
import { announce, announceOpened } from '../opening.js';
import { requireHome } from '../place.js';

export const challenges: Components = {
  async accept(call, { args: [id = ''], messageId }) {
    const anchorId = requireHome(call.place) === call.place.channelId ? messageId : null;
    return announce(call, await acceptChallenge(call.backend, call.actor, id, anchorId), 'replace');
  },
  async decline({ backend, actor }, { args: [id = ''] }) {
    const challenge = await declineChallenge(backend, actor, id);
    return {
      ...withdrawnMessage(challenge, 'declined'),
      audience: 'replace',
      followUp: declinedMessage(challenge, actor.id),
    };
  },
  cancel: async ({ backend, actor }, { args: [id = ''] }) => ({
    ...withdrawnMessage(await cancelChallenge(backend, actor, id), 'cancelled'),
    audience: 'replace',
  }),
  async rematch(call, { args: [id = ''] }) {
    requireHome(call.place);
    return announceOpened(call, await rematch(call.backend, call.actor, id));
  },
};
