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
import { closePostAfterAll } from '../../games/challenges.js';
import type { Challenge } from '../../games/records.js';
import { Refusal } from '../../games/refusal.js';
import { declinedMessage, invitationMessage, withdrawnMessage } from '../../messages/challenge.js';
import { button, buttonRows } from '../../messages/controls.js';
import type { Call, Components, Reply } from '../command.js';
import { announce, announceOpened } from '../opening.js';
import { requireHome } from '../place.js';

const withdrawn = (
  { backend, place }: Call,
  messageId: string,
  challenge: Challenge,
  how: 'declined' | 'cancelled',
): Reply => ({
  ...withdrawnMessage(challenge, how),
  audience: 'replace',
  unsent: () =>
    closePostAfterAll(backend, { ...challenge, post: { channelId: place.channelId, messageId } }, how),
});

export const challenges: Components = {
  async accept(call, { args: [id = ''], messageId }) {
    requireHome(call.place);
    const pressed = { channelId: call.place.channelId, messageId };
    return announce(call, await acceptChallenge(call.backend, call.actor, id, pressed), 'replace');
  },
  async decline(call, { args: [id = ''], messageId }) {
    const challenge = await declineChallenge(call.backend, call.actor, id);
    return {
      ...withdrawn(call, messageId, challenge, 'declined'),
      followUp: declinedMessage(challenge.challenger.id, call.actor.id),
    };
  },
  cancel: async (call, { args: [id = ''], messageId }) =>
    withdrawn(call, messageId, await cancelChallenge(call.backend, call.actor, id), 'cancelled'),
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
