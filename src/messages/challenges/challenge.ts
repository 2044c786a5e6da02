import type { Match } from '../../club/seeks/waiting-challenges.js';
import { VARIANTS, variantOf } from '../../engine/variants/index.js';
import { byColor, capitalize, opposite } from '../../engine/vocabulary.js';
import type { Fate } from '../../games/challenges/challenges.js';
import { openingView, rangeWords } from '../../games/challenges/conditions.js';
import type { Challenge, Terms } from '../../games/records.js';
import { DAY, HOUR, type Moment } from '../../games/time.js';
import { variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { clockPhrase } from '../../phrases/times.js';
import { say } from '../../words/say.js';
import { taglineOf } from '../../words/variants.js';
import { type Button, button, buttonRows } from '../controls.js';
import type { Message, PictureOrder } from '../message.js';
import { positionWords } from '../play/position.js';
import { clockWords, lines, mention, timestamp } from '../text.js';
import { houseLines, myDeckButton } from './house-terms.js';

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
  name: phrase('option-titled', { name: clockPhrase(time) }),
  value,
}));
export const DEFAULT_LEVEL = 2;
export const LEVEL_CHOICES = ([1, 2, 3, 4, 5] as const).map((value) => ({
  name: phrase(`option-level-${value}`),
  value,
}));
export const VARIANT_CHOICES = VARIANTS.map((variant) => ({
  name: phrase('option-variant', { variant: variantNoun(variant.id), tagline: taglineOf(variant) }),
  value: variant.id,
}));

export const termsWords = ({ moveTime, rated, fatigue, decks, lives }: Terms): string =>
  capitalize(
    [
      clockWords(moveTime),
      rated ? 'rated' : 'casual',
      decks === 'own' && 'own decks',
      lives === 2 && 'two lives',
      fatigue && 'with fatigue',
    ]
      .filter(Boolean)
      .join(', '),
  );

/** All that someone who accepts agrees to. */
function challengeWords(challenge: Challenge, moment: Moment): string {
  const { challenger, opponentId, color, terms, expiresAt, fen, range } = challenge;
  const variant = variantOf(terms.variant);
  const colors = color === 'random' ? 'Colours at random' : `The challenger has ${capitalize(color)}`;
  const whom = opponentId ? mention(opponentId) : `anyone${range ? ` rated ${rangeWords(range)}` : ''}`;
  return lines(
    `${mention(challenger.id)} challenges ${whom} to **${variant.name}**: ${say(taglineOf(variant))}.`,
    fen &&
      `It starts from a set position, with ${capitalize(openingView(variant.id, fen).turn)} to move${variant.cards ? ' and no opening hands' : ''}: \`${fen}\``,
    ...houseLines(terms),
    `-# ${termsWords(terms)}. ${colors}. Expires ${timestamp(expiresAt, moment)}.`,
  );
}

/** A set position, from the side of whoever accepts. */
export function openingPicture(
  { terms, fen, color, challenger }: Challenge,
  anonymous = false,
): PictureOrder | undefined {
  if (!fen) return undefined;
  const view = openingView(terms.variant, fen);
  return {
    kind: 'board',
    alt: `The starting position. ${positionWords(view)}`,
    view,
    names: byColor((side) => (side === color && !anonymous ? challenger.names : [capitalize(side)])),
    orientation: color === 'random' ? view.turn : opposite(color),
    theme: 'classic',
  };
}

const blockButton = ({ challenger }: Challenge): Button => button('Block', ['block', challenger.id]);

export function challengeMessage(challenge: Challenge, moment: Moment): Message {
  const { id, opponentId } = challenge;
  return {
    content: challengeWords(challenge, moment),
    rows: buttonRows(
      button('Accept', ['accept', id], 'yes'),
      opponentId !== null && button('Decline', ['decline', id]),
      button('Cancel', ['cancel', id]),
      myDeckButton(challenge.terms),
      blockButton(challenge),
    ),
    ping: opponentId ? [opponentId] : [],
  };
}

/** A challenge to the reader, as `/games` shows it. */
export const invitationMessage = (challenge: Challenge, moment: Moment): Message => ({
  content: lines(challengeWords(challenge, moment), `-# It would be played in <#${challenge.channelId}>.`),
  rows: buttonRows(
    button('Accept', ['accept-afar', challenge.id], 'yes'),
    button('Decline', ['decline-afar', challenge.id]),
    blockButton(challenge),
    button('Back', ['games', 0]),
  ),
  picture: openingPicture(challenge),
});

export const matchMessage = ({ match, heldId, moment }: Match): Message => ({
  content: lines(
    `Yours is not posted yet, as a challenge like it is already waiting in <#${match.channelId}>:`,
    challengeWords(match, moment),
  ),
  rows: buttonRows(
    button('Accept', ['accept-afar', match.id], 'yes'),
    button('Post mine anyway', ['post-anyway', heldId]),
  ),
  picture: openingPicture(match),
});

export const withdrawnMessage = (
  { challenger, terms }: Challenge,
  how: 'declined' | 'cancelled',
): Message => ({
  content: `${mention(challenger.id)}'s challenge to ${variantOf(terms.variant).name} was ${how}.`,
});

const FATES: Record<Fate, string> = {
  expired: 'has expired',
  cancelled: 'was cancelled',
  declined: 'was declined',
};

export const closedChallengeMessage = (variant: string, fate: Fate): Message => ({
  content: `This challenge to ${variantOf(variant).name} ${FATES[fate]}.`,
});

export const declinedMessage = (challengerId: string, opponentId: string): Message => ({
  content: `${mention(challengerId)}, ${mention(opponentId)} has declined your challenge.`,
  ping: [challengerId],
});
