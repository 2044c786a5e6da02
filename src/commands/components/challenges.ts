import { invitationsOf, postHeldChallenge } from '../../club/waiting-challenges.js';
import {
  acceptChallenge,
  acceptFromAfar,
  CHALLENGE_GONE,
  cancelChallenge,
  declineChallenge,
  declineFromAfar,
  rematch,
} from '../../games/challenge-answers.js';
import { Refusal } from '../../games/refusal.js';
import { declinedMessage, invitationMessage, withdrawnMessage } from '../../messages/challenge.js';
import { button, buttonRows } from '../../messages/controls.js';
import type { Components } from '../command.js';
import { announce, announceOpened } from '../opening.js';
import { requireHome } from '../place.js';

export const challenges: Components = {
  async accept(call, { args: [id = ''], messageId }) {
    requireHome(call.place);
    const pressed = { channelId: call.place.channelId, messageId };
    return announce(call, await acceptChallenge(call.backend, call.actor, id, pressed), 'replace');
  },
  async decline({ backend, actor }, { args: [id = ''] }) {
    const challenge = await declineChallenge(backend, actor, id);
    return {
      ...withdrawnMessage(challenge, 'declined'),
      audience: 'replace',
      followUp: declinedMessage(challenge.challenger.id, actor.id),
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
  async invitation({ backend, actor, sight }, { value }) {
    const { invitations, moment } = await invitationsOf(backend, actor, sight);
    const challenge = invitations.find(({ id }) => id === value);
    if (!challenge) throw new Refusal(CHALLENGE_GONE);
    return invitationMessage(challenge, moment);
  },
  'accept-afar': async (call, { args: [id = ''] }) =>
    announce(call, await acceptFromAfar(call.backend, call.actor, id, call.sight)),
  'decline-afar': async ({ backend, actor }, { args: [id = ''] }) => ({
    ...withdrawnMessage(await declineFromAfar(backend, actor, id), 'declined'),
    rows: buttonRows(button('My games', ['games', 0])),
  }),
  async 'post-anyway'(call, { args: [id = ''] }) {
    requireHome(call.place);
    return announceOpened(call, await postHeldChallenge(call.backend, call.actor, id));
  },
};
