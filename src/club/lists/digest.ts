import { hasResult } from '../../engine/state/events.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import { change, setDue } from '../../games/change.js';
import { type Summary, summaryOf } from '../../games/play/look.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { DIGEST_EVERY } from '../../games/servers/servers.js';
import { nextLook } from '../../games/time.js';
import { runningVotesIndex } from '../../store/indexes.js';
import { placeAt, readPage } from '../../store/lists/game-lists.js';
import type { Subject } from '../../store/posts/bulletin-schema.js';
import type { Game } from '../../store/records.js';
import { isLive } from '../tournaments/edit.js';
import { tournamentsOf } from '../tournaments/look.js';
import type { Tournament } from '../tournaments/records.js';
import { winnersOf } from '../tournaments/standings.js';
import { gamesOf } from './game-lists.js';

const BATCH = 100;
const NAMED = 3;
const TOURNAMENTS_NAMED = 4;
const VOTES_NAMED = 2;
/** A win is an upset from this far below. */
const UPSET_GAP = 100;

export type Week = Extract<Subject, { kind: 'digest' }>;

export interface Mover {
  name: string;
  variant: string;
  points: number;
}

export interface Upset {
  game: Summary;
  winner: Color;
  gap: number;
}

export interface Digest {
  /** How many games had a result, by variant. */
  games: Map<string, number>;
  againstComputer: number;
  risers: Mover[];
  fallers: Mover[];
  upsets: Upset[];
  /** How many games are being played. */
  running: number;
  /** Those that were won in this week, and then those that go on. */
  tournaments: Tournament[];
  /** Vote games that are being played. */
  votes: Summary[];
}

/** Owes a server's digest if a week has passed, and sets the time of the next. */
export const oweDigest = (backend: Backend, guildId: string): Promise<void> =>
  change(backend, null, async (current) => {
    const { tx, wall } = current;
    const guild = await tx.get('guild', guildId);
    if (!guild?.digest) return setDue(current, 'digest', guildId, null);
    const { channelId, wallFrom: toldUntil, wallBehind = wall } = guild.digest;
    const wallTo = toldUntil + Math.floor((wall - toldUntil) / DIGEST_EVERY) * DIGEST_EVERY;
    setDue(current, 'digest', guildId, nextLook(current, wallTo + DIGEST_EVERY));
    // A clock that was set back may have been wrong before or be wrong now, so only a week that ends after that is told.
    const isBehind = wall < toldUntil;
    if (isBehind ? wallTo <= wallBehind : wallTo === toldUntil) {
      const digest = { channelId, wallFrom: toldUntil, wallBehind: isBehind ? wallBehind : undefined };
      if (digest.wallBehind !== guild.digest.wallBehind) tx.put('guild', guildId, { ...guild, digest });
      return;
    }
    const wallFrom = isBehind ? wallTo - DIGEST_EVERY : toldUntil;
    tx.put('guild', guildId, { ...guild, digest: { channelId, wallFrom: wallTo } });
    if (guild.removed) return;
    // Dated at the week's end, so that after a restore the channel is searched from there for a digest already made.
    await oweBulletin(
      { ...current, wall: wallTo },
      `digest.${guildId}.${wallTo}`,
      { guildId, channelId },
      { kind: 'digest', guildId, wallFrom, wallTo },
    );
  });

/** Newest first. */
async function* gamesIn(backend: Backend, { guildId, wallFrom, wallTo }: Week, channelIds: string[]) {
  const first = placeAt(wallFrom);
  for (let from: string | null = placeAt(wallTo); from !== null && from >= first; ) {
    const page = await readPage(backend.store, { guildId, channelIds, name: 'finished' }, from, BATCH);
    yield* await gamesOf(
      backend,
      page.entries.filter((entry) => entry >= first),
    );
    from = page.older;
  }
}

function upsetIn(game: Game): Upset[] {
  const { rating } = game;
  const winner = game.state.table.outcome?.winner;
  if (!winner || !rating || typeof rating === 'string') return [];
  const gap = rating[opposite(winner)].before - rating[winner].before;
  return gap >= UPSET_GAP ? [{ game: summaryOf(game), winner, gap }] : [];
}

function countMoves(movers: Map<string, Mover>, { rating, seats, terms: { variant } }: Game): void {
  if (!rating || typeof rating === 'string') return;
  for (const color of COLORS) {
    const { userId, names } = seats[color];
    if (!userId) continue;
    const mover = movers.get(`${userId} ${variant}`) ?? { name: names[0] ?? '?', variant, points: 0 };
    mover.points += rating[color].after - rating[color].before;
    movers.set(`${userId} ${variant}`, mover);
  }
}

async function tournamentsIn(backend: Backend, week: Week, channelIds: string[]): Promise<Tournament[]> {
  const all = (await tournamentsOf(backend, week.guildId)).filter(({ channelId }) =>
    channelIds.includes(channelId),
  );
  const isNewlyWon = (each: Tournament) =>
    each.phase === 'finished' &&
    each.wallSince >= week.wallFrom &&
    each.wallSince < week.wallTo &&
    winnersOf(each).length > 0;
  const topFirst = (a: Tournament, b: Tournament) => (a.division?.number ?? 1) - (b.division?.number ?? 1);
  return [...all.filter(isNewlyWon), ...all.filter(isLive)].sort(topFirst).slice(0, TOURNAMENTS_NAMED);
}

async function votesIn({ store }: Backend, guildId: string, channelIds: string[]): Promise<Summary[]> {
  const ids = await runningVotesIndex(guildId).ids(store);
  const games = await Promise.all(ids.map((id) => store.getIfSound('game', id)));
  return games
    .flatMap((game) => (game && !game.pause && channelIds.includes(game.channelId) ? summaryOf(game) : []))
    .slice(0, VOTES_NAMED);
}

/** The week in these channels alone. Null if nothing happened there, and nothing is going on. */
export async function digestOf(backend: Backend, week: Week, channelIds: string[]): Promise<Digest | null> {
  const games = new Map<string, number>();
  const movers = new Map<string, Mover>();
  let againstComputer = 0;
  let upsets: Upset[] = [];
  for await (const game of gamesIn(backend, week, channelIds)) {
    const { outcome, variant } = game.state.table;
    if (!outcome || !hasResult(outcome)) continue;
    games.set(variant, (games.get(variant) ?? 0) + 1);
    if (COLORS.some((color) => game.seats[color].level !== null)) againstComputer++;
    countMoves(movers, game);
    upsets = [...upsets, ...upsetIn(game)].sort((a, b) => b.gap - a.gap).slice(0, NAMED);
  }
  const { total: running } = await readPage(
    backend.store,
    { guildId: week.guildId, channelIds, name: 'running' },
    null,
    1,
  );
  const tournaments = await tournamentsIn(backend, week, channelIds);
  if (games.size + running === 0 && tournaments.every(({ isWaiting }) => isWaiting)) return null;
  const furthest = (sign: number) =>
    [...movers.values()]
      .filter(({ points }) => sign * points > 0)
      .sort((a, b) => sign * (b.points - a.points))
      .slice(0, NAMED);
  return {
    games,
    againstComputer,
    risers: furthest(1),
    fallers: furthest(-1),
    upsets,
    running,
    tournaments,
    votes: await votesIn(backend, week.guildId, channelIds),
  };
}
