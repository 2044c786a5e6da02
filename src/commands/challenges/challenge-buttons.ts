import { invitationsOf } from '../../club/seeks/waiting-challenges.js';
import {
  acceptChallenge,
  cancelChallenge,
  declineChallenge,
  declineFromAfar,
} from '../../games/challenges/challenge-answers.js';
import { closePostAfterAll } from '../../games/challenges/challenges.js';
import type { Challenge } from '../../games/records.js';
import { Refusal } from '../../games/refusal.js';
import { declinedMessage, invitationMessage, withdrawnMessage } from '../../messages/challenges/challenge.js';
import { button, buttonRows } from '../../messages/controls.js';
import { say } from '../../words/say.js';
import type { Call, Components, Reply } from '../command.js';
import { forAll } from '../command.js';
import { requireHome } from '../place.js';
import { acceptAfar, announce, offerRematch, postHeld } from './opening.js';

const withdrawn = (
  call: Call,
  messageId: string,
  challenge: Challenge,
  how: 'declined' | 'cancelled',
): Reply => ({
  ...forAll(call, () => withdrawnMessage(challenge, how)),
  audience: 'replace',
  unsent: () =>
    closePostAfterAll(
      call.backend,
      { ...challenge, post: { channelId: call.place.channelId, messageId } },
      how,
    ),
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
      followUp: forAll(call, () => declinedMessage(challenge.challenger.id, call.actor.id)),
    };
  },
  cancel: async (call, { args: [id = ''], messageId }) =>
    withdrawn(call, messageId, await cancelChallenge(call.backend, call.actor, id), 'cancelled'),
  rematch: (call, { args: [id = ''] }) => offerRematch(call, id),
  async invitation({ backend, actor, sight }, { value }) {
    const { invitations, moment } = await invitationsOf(backend, actor, sight);
    const challenge = invitations.find(({ id }) => id === value);
    if (!challenge) throw new Refusal('challenge-gone');
    return invitationMessage(challenge, moment);
  },
  'accept-afar': (call, { args: [id = ''] }) => acceptAfar(call, id),
  'decline-afar': async ({ backend, actor }, { args: [id = ''] }) => ({
    ...withdrawnMessage(await declineFromAfar(backend, actor, id), 'declined'),
    rows: buttonRows(button(say('challenge-my-games'), ['games', 0])),
  }),
  'post-anyway': (call, { args: [id = ''] }) => postHeld(call, id),
};
