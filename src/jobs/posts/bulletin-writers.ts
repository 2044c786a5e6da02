import type { REST } from 'discord.js';
import type { Backend } from '../../games/backend.js';
import { summaryOf } from '../../games/play/look.js';
import { sharedLineMessage } from '../../messages/boards/shared-line.js';
import { closedChallengeMessage } from '../../messages/challenges/challenge.js';
import type { Message } from '../../messages/message.js';
import { closedOfferMessage } from '../../messages/play/offers.js';
import { namesIn } from '../../messages/posts/posts.js';
import { dailyPuzzleMessage } from '../../messages/puzzles/daily-puzzle.js';
import type { Doubles, Subject, Tidying } from '../../store/posts/bulletin-schema.js';
import { dailyToShow } from '../../study/puzzles/daily.js';
import {
  writeAnnouncement,
  writeChallenge,
  writeDeclined,
  writeDigest,
  writeResult,
} from '../lists/bulletins.js';
import { writeTournament } from '../tournaments/bulletins.js';
import { writeLost } from './lost-stretch.js';

type Told = Exclude<Subject, Doubles | Tidying>;

/** Null if there is no longer anything to tell. `anonymous` leaves names out, for when AutoMod refuses one. */
type Writer<S> = (
  subject: S,
  backend: Backend,
  anonymous: boolean,
  rest: REST,
  channelId: string,
) => Promise<Message | null>;

const WRITERS: { [K in Told['kind']]: Writer<Extract<Told, { kind: K }>> } = {
  async 'offer-closed'(closed, { store }, anonymous) {
    const game = await store.get('game', closed.gameId);
    return game && closedOfferMessage(closed, namesIn(summaryOf(game), anonymous), closed.boardId);
  },
  async 'shared-line'(shared, { store }) {
    const game = await store.get('game', shared.gameId);
    return game && sharedLineMessage(summaryOf(game), shared);
  },
  'challenge-closed': async ({ variant, fate }) => closedChallengeMessage(variant, fate),
  challenge: writeChallenge,
  'challenge-declined': writeDeclined,
  announcement: writeAnnouncement,
  result: writeResult,
  digest: writeDigest,
  async 'daily-puzzle'({ guildId, day }, backend) {
    const shown = await dailyToShow(backend, guildId, day);
    return shown && dailyPuzzleMessage(shown.puzzle, shown.post);
  },
  tournament: writeTournament,
  'lost-thread': writeLost,
  'lost-archive': writeLost,
  'lost-news': writeLost,
  'lost-post': writeLost,
};

export const writeBulletin: Writer<Told> = (subject, ...context) =>
  (WRITERS[subject.kind] as Writer<Told>)(subject, ...context);
