import { VARIANTS, variantOf } from '../engine/variants/index.js';
import { capitalize } from '../engine/vocabulary.js';
import type { Fate } from '../games/challenges.js';
import type { Summary } from '../games/look.js';
import type { Challenge, Terms } from '../games/records.js';
import { DAY, HOUR, type Moment } from '../games/time.js';
import { button, buttonRows } from './controls.js';
import type { Message } from './message.js';
import { clockWords, lines, mention, plain, seatName, timestamp } from './text.js';
import { pauseWords } from './trouble.js';

/** By the value of the `clock` option. */
export const CLOCKS: Record<string, number | null> = {
  '1h': HOUR,
  '4h': 4 * HOUR,
  '12h': 12 * HOUR,
  '1d': DAY,
  '2d': 2 * DAY,
  '3d': 3 * DAY,
  '5d': 5 * DAY,
  '7d': 7 * DAY,
  '14d': 14 * DAY,
  none: null,
};

export const CLOCK_CHOICES = Object.entries(CLOCKS).map(([value, time]) => ({
  name: capitalize(clockWords(time)),
  value,
}));
export const VARIANT_CHOICES = VARIANTS.map(({ id, name, tagline }) => ({
  name: `${name}: ${tagline}`,
  value: id,
}));

export const termsWords = ({ moveTime, rated, fatigue }: Terms): string =>
  capitalize(
    [clockWords(moveTime), rated ? 'rated' : 'casual', ...(fatigue ? ['with fatigue'] : [])].join(', '),
  );

export function challengeMessage(
  { id, challenger, opponentId, color, terms, expiresAt }: Challenge,
  moment: Moment,
): Message {
  const variant = variantOf(terms.variant);
  const colors = color === 'random' ? 'Colours at random' : `The challenger has ${capitalize(color)}`;
  return {
    content: lines(
      `${mention(challenger.id)} challenges ${opponentId ? mention(opponentId) : 'anyone'} to **${variant.name}**: ${variant.tagline}.`,
      `-# ${termsWords(terms)}. ${colors}. Expires ${timestamp(expiresAt, moment)}.`,
    ),
    rows: buttonRows(
      button('Accept', ['accept', id], 'yes'),
      opponentId !== null && button('Decline', ['decline', id]),
      button('Cancel', ['cancel', id]),
    ),
    ping: opponentId ? [opponentId] : [],
  };
}

export const withdrawnMessage = (
  { challenger, terms }: Challenge,
  how: 'declined' | 'cancelled',
): Message => ({
  content: `${mention(challenger.id)}'s challenge to ${variantOf(terms.variant).name} was ${how}.`,
});

const FATES: Record<Fate, string> = {
  expired: 'has expired',
  cancelled: 'was cancelled',
  accepted: 'was accepted',
};

export const closedChallengeMessage = (variant: string, fate: Fate): Message => ({
  content: `This challenge to ${variantOf(variant).name} ${FATES[fate]}.`,
});

export const declinedMessage = ({ challenger }: Challenge, opponentId: string): Message => ({
  content: `${mention(challenger.id)}, ${mention(opponentId)} has declined your challenge.`,
  ping: [challenger.id],
});

export function begunMessage(game: Summary): Message {
  const [white, black] = (['white', 'black'] as const).map((color) => {
    const { userId } = game.seats[color];
    return userId ? mention(userId) : plain(seatName(game, color));
  });
  return {
    content: lines(
      `**${variantOf(game.terms.variant).name}**: ${white} has White, ${black} has Black.`,
      pauseWords(game) ?? (game.threadId ? `Play in <#${game.threadId}>.` : 'Its thread is opening…'),
    ),
  };
}
