import { createHash } from 'node:crypto';
import type { Deed } from '../engine/record/deeds.js';
import { byColor, type Color } from '../engine/vocabulary.js';
import { bankLeft } from '../games/clocks/banks.js';
import { isLiveClock } from '../games/clocks/clocks.js';
import { deadlineAsOf, LIVE_NOTICE, standingSince } from '../games/clocks/deadlines.js';
import { needsMending } from '../games/play/edit.js';
import { publicIdOf } from '../games/play/links.js';
import { type Look, type Summary, waitingGames } from '../games/play/look.js';
import { HOUR } from '../games/time.js';
import { namelessNoun } from '../phrases/nouns.js';
import { say } from '../words/say.js';
import { shownName } from '../words/text.js';
import type { NextGame, State } from './protocol.js';
import type { Site } from './site.js';

// Each field is named here one by one, so that nothing reaches a page by being added to a stored record.

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

const nameOf = (game: Summary, color: Color): string =>
  shownName(game.seats[color].names[0] ?? say(namelessNoun(color)));

/** A count and a hash, so that deeds which a takeback or a restore has undone are never built upon. */
const cursorOf = (deeds: Deed[]): string => `${deeds.length}.${digest(deeds)}`;

/** What a page at this cursor lacks. With no deeds given, it is known to lack none. */
function deedsAfter(cursor: string, deeds: Deed[] | null): Pick<State, 'deeds' | 'cursor'> {
  const count = Number(/^\d{1,6}(?=\.)/.exec(cursor) ?? 0);
  if (!deeds) return { deeds: { from: count, added: [] }, cursor };
  const from = cursorOf(deeds.slice(0, count)) === cursor ? count : 0;
  return { deeds: { from, added: deeds.slice(from) }, cursor: cursorOf(deeds) };
}

function threadUrlOf({ sandboxUrl }: Site, { game, view }: Look): string | null {
  if (view.viewer === 'spectator' || !game.threadId || game.pause?.obstacle === 'deleted') return null;
  return sandboxUrl
    ? `${sandboxUrl}/#${game.seats[view.viewer].userId}/${game.threadId}`
    : `https://discord.com/channels/${game.guildId}/${game.threadId}`;
}

function timeLeftOf({ game, view, moment: { now } }: Look, color: Color): number | null {
  const seat = game.seats[color];
  const deadline = game.terms.moveTime === null ? null : deadlineAsOf(game, seat, now);
  if (deadline !== null) return Math.max(0, deadline - now);
  return view.phase === 'play' ? bankLeft(game, seat, now) : null;
}

export function stateOf(
  site: Site,
  look: Look,
  userId: string | null,
  deeds: Deed[] | null,
  cursor: string,
): State {
  const { game, view, premoves } = look;
  const { theme, orientation, confirm, warn } = look.settings;
  return {
    version: game.version,
    view,
    ...deedsAfter(cursor, deeds),
    players: byColor((color) => ({ name: nameOf(game, color), timeLeft: timeLeftOf(look, color) })),
    rated: game.terms.rated,
    threadUrl: threadUrlOf(site, look),
    clocksRun: standingSince(game) === null,
    shortAt: isLiveClock(game.terms) ? LIVE_NOTICE : HOUR,
    pause: game.pause && (needsMending(game) ? 'thread' : 'outage'),
    offers: game.offers.filter(({ open }) => open).map(({ kind, by }) => ({ kind, by })),
    premoves,
    signedIn: userId !== null,
    settings: { theme, orientation, confirm, warn },
  };
}

/** Is the same for two states that differ only by time passing. So an opponent's premove sends nothing. */
export const gistOf = ({ deeds: _, players: __, ...state }: State, { game }: Look): string =>
  digest([state, byColor((color) => [nameOf(game, color), game.seats[color].deadline])]);

export async function nextGame(
  { backend, gate }: Site,
  here: Summary,
  userId: string,
): Promise<NextGame | null> {
  const waiting = await waitingGames(backend, { id: userId, guildId: here.guildId }, here.id);
  const [next, ...others] = await gate.inSight(here, userId, waiting);
  if (!next) return null;
  return {
    id: await publicIdOf(backend, next.game.id),
    variant: next.view.variant,
    opponent: nameOf(next.game, next.view.viewer === 'white' ? 'black' : 'white'),
    more: others.length,
  };
}
