import { heldIntent } from '../../games/clocks/coming-back.js';
import type { Intent } from '../../games/records.js';
import { lines } from '../../messages/text.js';
import { say } from '../../words/say.js';
import {
  acceptAfar,
  makeChallenge,
  offerRematch,
  playInPrivate,
  playNextLevel,
  postHeld,
} from '../challenges/opening.js';
import type { Call, Components, Reply } from '../command.js';
import { takeOther } from '../play/acting.js';
import { chooseOrder, placeArmy } from '../play/arranging.js';
import { gameAt } from '../play/find-game.js';
import { submitMove } from '../play/moving.js';

async function play(
  call: Call,
  { gameId, version, action }: Extract<Intent, { kind: 'action' }>,
): Promise<Reply> {
  const look = await gameAt(call, gameId, version);
  if (action.type === 'setup') return placeArmy(call, look, action.formation);
  if (action.type === 'order') return chooseOrder(call, look, action.first);
  return action.type === 'move'
    ? submitMove(call, look, action.move, 'sure')
    : takeOther(call, look, action, 'sure');
}

const WITH_WISH = { seek: makeChallenge, issue: playInPrivate };
const WITH_ID = {
  accept: acceptAfar,
  rematch: offerRematch,
  'next-level': playNextLevel,
  'post-held': postHeld,
};

function carryOut(call: Call, intent: Intent): Promise<Reply> {
  if (intent.kind === 'action') return play(call, intent);
  return 'wish' in intent ? WITH_WISH[intent.kind](call, intent.wish) : WITH_ID[intent.kind](call, intent.id);
}

export const vacation: Components = {
  async 'end-vacation'(call, { args: [id] }) {
    const intent = await heldIntent(call.backend, call.actor, id);
    const reply = await carryOut({ ...call, actor: { ...call.actor, endsVacation: true } }, intent);
    return reply.audience ? reply : { ...reply, content: lines(say('vacation-ended'), reply.content) };
  },
};
