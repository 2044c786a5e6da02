import { type Liking, stopSeeking } from '../../club/seeks/seeking.js';
import { clockOf } from '../../games/clocks/clocks.js';
import { DEFAULT_LEVEL } from '../../messages/challenges/challenge.js';
import { clockNamed, likingIn } from '../../messages/seeks/liking.js';
import { choosingMessage, stoppedMessage } from '../../messages/seeks/seek.js';
import { playInPrivate } from '../challenges/opening.js';
import type { Call, Components } from '../command.js';
import { requireHome } from '../place.js';
import { seekAndShow, seekingFor, showSeek } from './seek-command.js';

const choose = async (call: Call, liking: Liking) => choosingMessage(await seekingFor(call), liking);

export const seeks: Components = {
  seek: async (call, { args }) => showSeek(call, args.length > 0 ? likingIn(args) : undefined),
  'seek-edit': async (call, { args }) => choose(call, likingIn(args)),
  'seek-clock': async (call, { args, value }) =>
    choose(call, { ...likingIn(args), ...clockNamed(value ?? '') }),
  'seek-games': async (call, { args, value }) => choose(call, likingIn([...args.slice(0, 2), value ?? ''])),
  'seek-start': async (call, { args }) => seekAndShow(call, likingIn(args)),
  async 'seek-stop'({ backend, actor }) {
    return stoppedMessage(await stopSeeking(backend, actor));
  },
  async 'seek-knook'(call, { args }) {
    const liking = likingIn(args);
    return playInPrivate(call, {
      ...clockOf(liking),
      variant: liking.variants[0],
      channelId: requireHome(call.place),
      opponentId: null,
      level: DEFAULT_LEVEL,
      color: 'random',
    });
  },
};
