import { invitationsOf } from '../../club/seeks/waiting-challenges.js';
import {
  acceptChallenge,
  cancelChallenge,
  declineChallenge,
  declineFromAfar,
} from '../../games/challenges/challenge-answers.js';
import { closePostAfterAll } from '../../games/challenges/challenges.js';
import { Refusal } from '../../games/refusal.js';
import { invitationMessage, withdrawnMessage } from '../../messages/challenges/challenge.js';
import { button, buttonRows } from '../../messages/controls.js';
import { say } from '../../words/say.js';
import type { Call, Components, Press, Reply } from '../command.js';
import { forAll } from '../command.js';
import { requireHome } from '../place.js';
import { acceptAfar, announce, offerRematch, playNextLevel, postHeld } from './opening.js';

async function withdraw(
  call: Call,
  { args: [id = ''], messageId }: Press,
  how: 'declined' | 'cancelled',
): Promise<Reply> {
  const post = { channelId: call.place.channelId, messageId };
  const close = how === 'declined' ? declineChallenge : cancelChallenge;
  const challenge = await close(call.backend, call.actor, id, post);
  return {
    ...forAll(call, () => withdrawnMessage(challenge, how)),
    audience: 'replace',
    unsent: () => closePostAfterAll(call.backend, { ...challenge, post }, how),
  };
}

export const challenges: Components = {
  async accept(call, { args: [id = ''], messageId }) {
    requireHome(call.place);
    const pressed = { channelId: call.place.channelId, messageId };
    return announce(call, await acceptChallenge(call.backend, call.actor, id, pressed), 'replace');
  },
  decline: (call, press) => withdraw(call, press, 'declined'),
  cancel: (call, press) => withdraw(call, press, 'cancelled'),
  rematch: (call, { args: [id = ''] }) => offerRematch(call, id),
  'next-level': (call, { args: [id = ''] }) => playNextLevel(call, id),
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
