import { acceptChallenge, cancelChallenge, declineChallenge, rematch } from '../../games/challenges.js';
import { withdrawnMessage } from '../../messages/challenge.js';
import type { Components } from '../command.js';
import { announce, announceOpened } from '../opening.js';
import { requireHome } from '../place.js';

export const challenges: Components = {
  async accept(call, { args: [id = ''], messageId }) {
    const anchorId = requireHome(call.place) === call.place.channelId ? messageId : null;
    return announce(call, await acceptChallenge(call.backend, call.actor, id, anchorId), 'replace');
  },
  decline: async ({ backend, actor }, { args: [id = ''] }) => ({
    ...withdrawnMessage(await declineChallenge(backend, actor, id), 'declined'),
    audience: 'replace',
  }),
  cancel: async ({ backend, actor }, { args: [id = ''] }) => ({
    ...withdrawnMessage(await cancelChallenge(backend, actor, id), 'cancelled'),
    audience: 'replace',
  }),
  async rematch(call, { args: [id = ''] }) {
    requireHome(call.place);
    return announceOpened(call, await rematch(call.backend, call.actor, id));
  },
};
