import { userOf } from '../../games/people/people.js';
import { Refusal } from '../../games/refusal.js';
import { lessonsMessage } from '../../messages/lessons/lists.js';
import { courseOf } from '../../study/lessons/catalog.js';
import { playInPrivate } from '../challenges/opening.js';
import type { Components } from '../command.js';
import { gameHome } from '../play/game-home.js';
import { showLessons } from './learn-command.js';

export const lessons: Components = {
  learn: (call, { args: [variantId] }) => showLessons(call, variantId),
  'learn-list': async (call, { args: [variantId = ''] }) =>
    lessonsMessage(await userOf(call.backend, call.actor.id), courseOf(variantId), await gameHome(call)),
  async 'learn-play'(call, { args: [variantId = ''] }) {
    const { variant } = courseOf(variantId);
    const home = await gameHome(call);
    if (!home) throw new Refusal('lessons-no-home');
    return playInPrivate(call, {
      channelId: home.channelId,
      opponentId: null,
      level: 1,
      color: 'white',
      variant: variant.id,
    });
  },
};
