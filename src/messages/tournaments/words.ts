import type { Entrant, Format, Title, Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { variantNoun } from '../../phrases/nouns.js';
import type { Phrase } from '../../phrases/phrase.js';
import { phrase } from '../../phrases/phrase.js';
import { say } from '../../words/say.js';
import { clip, mention, plain, tidyName } from '../text.js';

/** So that sixteen lines of the worst names fit in a message. */
const LONGEST_NAME = 20;

export const formatNoun = (system: Format): Phrase => phrase(`tournament-format-${system}`);

type Named = Pick<Title, 'name' | 'system' | 'terms'> &
  Partial<Pick<Title, 'repeat' | 'season' | 'division'>>;

/** The name that its organiser gave it, or else one in the reader's language, with any season and division. */
export function nameOf({ name: given, system, terms, repeat, season = 1, division }: Named): string {
  const name =
    given ||
    say('tournament-default-name', { variant: variantNoun(terms.variant), format: formatNoun(system) });
  if (division) return say('season-name-division', { name, season, division: division.number });
  return repeat || season > 1 ? say('season-name', { name, season }) : name;
}

const QUARTERS = ['', '¼', '½', '¾'];

/** Fractions read the same in every language, as a decimal point does not. Tie-breaks come in quarters. */
export const pointsWords = (points: number): string =>
  `${Math.floor(points) || ''}${QUARTERS[(4 * points) % 4] ?? ''}` || '0';

export const callOut = (entrant: Entrant | undefined): string =>
  entrant?.userId ? mention(entrant.userId) : say('tournament-former-player');

/** A tournament's name and its players' names, ready to put in a message. */
export interface Naming {
  title: string;
  player(player: number): string;
}

/** `anonymous` leaves out all that people chose, for when AutoMod refuses some of it. */
export const namingOf = (tournament: Tournament, anonymous = false): Naming => ({
  title: `**${anonymous ? say('tournament-unnamed', { format: formatNoun(tournament.system) }) : plain(nameOf(tournament))}**`,
  player(player) {
    const { entrants } = tournament;
    const shown = tidyName(entrants[player]?.names[0] ?? '');
    return shown && !anonymous ? plain(clip(shown, LONGEST_NAME)) : callOut(entrants[player]);
  },
});

/** Those in first place, or their number if they are more than `most`. */
export function winnerNames(tournament: Tournament, naming: Naming, most: number): string | string[] {
  const winners = winnersOf(tournament);
  return winners.length > most
    ? say('tournament-players', { count: winners.length })
    : winners.map(naming.player);
}

const MOST_BLOCKED_NAMED = 10;

export const blockedWords = (userIds: string[]): string | false =>
  userIds.length > 0 &&
  say('tournament-has-blocked', { people: userIds.slice(0, MOST_BLOCKED_NAMED).map(mention) });
