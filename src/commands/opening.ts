import { setTimeout as sleep } from 'node:timers/promises';
import { type Opened, recordChallengePost } from '../games/challenges.js';
import { needsMending } from '../games/edit.js';
import { lookAt, type Summary } from '../games/look.js';
import { begunMessage, challengeMessage } from '../messages/challenge.js';
import type { Call, Reply } from './command.js';

const WAITS = [150, 250, 500, 1000, 2000, 4000, 8000];

/** Announces a game, and adds the link once the worker has made its thread. */
export const announce = ({ backend, actor }: Call, game: Summary, audience: Reply['audience']): Reply => ({
  ...begunMessage(game),
  audience,
  async later() {
    for (const wait of WAITS) {
      await sleep(wait, null, { ref: false });
      const { game: now } = await lookAt(backend, actor, game.id);
      if (now.threadId || needsMending(now)) return begunMessage(now);
    }
    return null;
  },
});

export const announceOpened = (call: Call, opened: Opened): Reply =>
  'game' in opened
    ? announce(call, opened.game, 'public')
    : {
        ...challengeMessage(opened.challenge, opened.moment),
        audience: 'public',
        sent: (messageId) =>
          recordChallengePost(call.backend, opened.challenge.id, {
            channelId: call.place.channelId,
            messageId,
          }),
      };
