import { setTimeout as sleep } from 'node:timers/promises';
import { offerToSeeks } from '../../club/seeks/pairing.js';
import { postHeldChallenge, seekGame } from '../../club/seeks/waiting-challenges.js';
import { acceptFromAfar, rematch } from '../../games/challenges/challenge-answers.js';
import {
  issueChallenge,
  type Opened,
  recordChallengePost,
  type Wish,
} from '../../games/challenges/challenges.js';
import { needsMending } from '../../games/play/edit.js';
import { lookAt, type Summary } from '../../games/play/look.js';
import { recordAnnouncement, refreshAnnouncements } from '../../games/posts/announcements.js';
import { challengeMessage, matchMessage } from '../../messages/challenges/challenge.js';
import { announcementMessage } from '../../messages/lists/results.js';
import type { Call, Reply } from '../command.js';
import { forAll } from '../command.js';
import { deckAside } from '../decks/own-deck.js';
import { requireHome } from '../place.js';

const WAITS = [150, 250, 500, 1000, 2000, 4000, 8000];

/** Announces a game, and adds the link once the worker has made its thread. */
export function announce(call: Call, game: Summary, audience?: Reply['audience']): Reply {
  const { backend, actor, place } = call;
  const hasOtherPost = audience !== 'replace' && game.announcements !== undefined;
  const made = (news: Parameters<typeof announcementMessage>[0]) =>
    audience ? forAll(call, () => announcementMessage(news)) : announcementMessage(news);
  async function later() {
    for (const wait of WAITS) {
      await sleep(wait, null, { ref: false });
      const { game: now, view } = await lookAt(backend, actor, game.id);
      if (!now.threadId && !needsMending(now)) continue;
      if (hasOtherPost) await refreshAnnouncements(backend, game.id);
      return made({ game: now, outcome: view.outcome });
    }
    return null;
  }
  return {
    ...made({ game, outcome: null }),
    audience,
    sent:
      audience === 'public'
        ? (messageId) => recordAnnouncement(backend, game.id, { channelId: place.channelId, messageId })
        : undefined,
    later,
    aside: deckAside(call, game.terms, 'game'),
    // The link is worth waiting for, as nothing changes the message again until the game ends.
    unsent: () => later().then(() => refreshAnnouncements(backend, game.id)),
  };
}

const announceOpened = (call: Call, opened: Opened): Reply =>
  'game' in opened
    ? announce(call, opened.game, 'public')
    : {
        ...forAll(call, () => challengeMessage(opened.challenge, opened.moment)),
        ...(opened.isRepeat && { ping: [] }),
        audience: 'public',
        aside: deckAside(call, opened.challenge.terms, 'challenge'),
        async sent(messageId) {
          await recordChallengePost(call.backend, opened.challenge.id, {
            channelId: call.place.channelId,
            messageId,
          });
          await offerToSeeks(call.backend, opened.challenge);
        },
      };

/** Makes a challenge, or first offers a like one that is already waiting. */
export async function makeChallenge(call: Call, wish: Wish): Promise<Reply> {
  const sought = await seekGame(call.backend, call.actor, wish, call.sight);
  return 'match' in sought ? matchMessage(sought) : announceOpened(call, sought);
}

/** For a game against the computer that is asked for in another game's thread, or where nobody may post. */
export async function playInPrivate(call: Call, wish: Wish): Promise<Reply> {
  const opened = await issueChallenge(call.backend, call.actor, wish);
  return 'game' in opened ? announce(call, opened.game) : announceOpened(call, opened);
}

export const acceptAfar = async (call: Call, id: string): Promise<Reply> =>
  announce(call, await acceptFromAfar(call.backend, call.actor, id, call.sight));

export async function offerRematch(call: Call, gameId: string): Promise<Reply> {
  requireHome(call.place);
  return announceOpened(call, await rematch(call.backend, call.actor, gameId));
}

export async function playNextLevel(call: Call, gameId: string): Promise<Reply> {
  requireHome(call.place);
  return announceOpened(call, await rematch(call.backend, call.actor, gameId, 'next-level'));
}

export async function postHeld(call: Call, id: string): Promise<Reply> {
  requireHome(call.place);
  return announceOpened(call, await postHeldChallenge(call.backend, call.actor, id));
}
