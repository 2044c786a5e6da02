import type { Entrant, Format, Tournament } from '../../club/tournaments/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import type { Phrase } from '../../phrases/phrase.js';
import { phrase } from '../../phrases/phrase.js';
import { say } from '../../words/say.js';
import { clip, mention, plain, tidyName } from '../text.js';

/** So that sixteen lines of the worst names fit in a message. */
const LONGEST_NAME = 20;

export const formatNoun = (system: Format): Phrase => phrase(`tournament-format-${system}`);

/** The name that its organiser gave it, or else one in the reader's language. */
export const nameOf = ({ name, system, terms }: Pick<Tournament, 'name' | 'system' | 'terms'>): string =>
  name || say('tournament-default-name', { variant: variantNoun(terms.variant), format: formatNoun(system) });

export const pointsWords = (points: number): string =>
  points === 0.5 ? '½' : `${Math.floor(points)}${points % 1 ? '½' : ''}`;

export const callOut = (entrant: Entrant | undefined): string =>
  entrant?.userId ? mention(entrant.userId) : say('tournament-former-player');

/** A tournament's name and its players' names, ready to put in a message. */
export interface Naming {
  title: string;
  player(player: number): string;
}

/** `anonymous` leaves out all that people chose, for when AutoMod refuses some of it. */
export const namingOf = ({ name, system, terms, entrants }: Tournament, anonymous = false): Naming => ({
  title: `**${anonymous ? say('tournament-unnamed', { format: formatNoun(system) }) : plain(nameOf({ name, system, terms }))}**`,
  player(player) {
    const shown = tidyName(entrants[player]?.names[0] ?? '');
    return shown && !anonymous ? plain(clip(shown, LONGEST_NAME)) : callOut(entrants[player]);
  },
});
