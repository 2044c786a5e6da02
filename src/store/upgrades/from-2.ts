import type { Steps, Unchecked } from './step.js';
import { upgradeTournament } from './tournaments-2.js';

/** Format 1 knew a challenge's message only as the root of the thread, and format 2 kept such games so. */
function noteAnnouncement(game: Unchecked): Unchecked {
  const { announcements, channelId, anchorId } = game;
  return announcements || !anchorId ? game : { ...game, announcements: [{ channelId, messageId: anchorId }] };
}

export const FROM_2: Steps = { game: noteAnnouncement, tournament: upgradeTournament };
