import type { Match } from '../../club/seeks/waiting-challenges.js';
import { VARIANTS, variantOf } from '../../engine/variants/index.js';
import { byColor, capitalize, opposite } from '../../engine/vocabulary.js';
import type { Fate } from '../../games/challenges/challenges.js';
import { openingView, rangePhrase } from '../../games/challenges/conditions.js';
import { CLOCKS } from '../../games/clocks/clocks.js';
import type { Challenge, Terms } from '../../games/records.js';
import type { Moment } from '../../games/time.js';
import { colorNoun, variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { clockPhrase } from '../../phrases/times.js';
import { say } from '../../words/say.js';
import { pitchOf, taglineOf } from '../../words/variants.js';
import { type Button, button, buttonRows } from '../controls.js';
import type { Message, PictureOrder } from '../message.js';
import { positionWords } from '../play/position.js';
import { clockWords, lines, mention, timestamp } from '../text.js';
import { houseLines, myDeckButton } from './house-terms.js';

export const CLOCK_CHOICES = Object.entries(CLOCKS).map(([value, clock]) => ({
  name: phrase('option-titled', { name: clockPhrase(clock) }),
  value,
}));
export const DEFAULT_LEVEL = 2;
export const LEVEL_CHOICES = ([1, 2, 3, 4, 5] as const).map((value) => ({
  name: phrase(`option-level-${value}`),
  value,
}));
const variantChoices = (describe: typeof taglineOf) =>
  VARIANTS.map((variant) => ({
    name: phrase('option-variant', { variant: variantNoun(variant.id), tagline: describe(variant) }),
    value: variant.id,
  }));
export const VARIANT_CHOICES = variantChoices(taglineOf);
/** For a command that starts whole games. */
export const GAME_CHOICES = variantChoices(pitchOf);

export const termsWords = ({ moveTime, bank, rated, fatigue, decks, lives }: Terms): string =>
  capitalize(
    [
      clockWords({ moveTime, bank }),
      say(rated ? 'terms-rated' : 'terms-casual'),
      decks === 'own' && say('terms-own-decks'),
      lives === 2 && say('terms-two-lives'),
      fatigue && say('terms-fatigue'),
    ]
      .filter(Boolean)
      .join(', '),
  );

/** All that someone who accepts agrees to. */
function challengeWords(challenge: Challenge, moment: Moment): string {
  const { challenger, opponentId, color, terms, expiresAt, fen, range } = challenge;
  const variant = variantOf(terms.variant);
  const game = {
    challenger: mention(challenger.id),
    variant: variantNoun(variant.id),
    tagline: pitchOf(variant),
  };
  const toAnyone = range
    ? say('challenge-to-range', { ...game, range: rangePhrase(range) })
    : say('challenge-to-anyone', game);
  return lines(
    opponentId ? say('challenge-to-person', { ...game, opponent: mention(opponentId) }) : toAnyone,
    fen &&
      say('challenge-from-position', {
        cards: Boolean(variant.cards),
        color: colorNoun(openingView(variant.id, fen).turn),
        fen,
      }),
    ...houseLines(terms),
    `-# ${say('challenge-small-print', { terms: termsWords(terms), colors: color === 'random' ? phrase('challenge-colors-random') : phrase('challenge-colors-chosen', { color: colorNoun(color) }), when: timestamp(expiresAt, moment) })}`,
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
    alt: `${say('challenge-position-alt')} ${positionWords(view)}`,
    view,
    names: byColor((side) => (side === color && !anonymous ? challenger.names : [say(colorNoun(side))])),
    orientation: color === 'random' ? view.turn : opposite(color),
    theme: 'classic',
  };
}

const blockButton = ({ challenger }: Challenge): Button =>
  button(say('challenge-block'), ['block', challenger.id]);

export function challengeMessage(challenge: Challenge, moment: Moment): Message {
  const { id, opponentId } = challenge;
  return {
    content: challengeWords(challenge, moment),
    rows: buttonRows(
      button(say('challenge-accept'), ['accept', id], 'yes'),
      opponentId !== null && button(say('challenge-decline'), ['decline', id]),
      button(say('challenge-cancel'), ['cancel', id]),
      myDeckButton(challenge.terms),
      blockButton(challenge),
    ),
    ping: opponentId ? [opponentId] : [],
  };
}

/** A challenge to the reader, as `/games` shows it. */
export const invitationMessage = (challenge: Challenge, moment: Moment): Message => ({
  content: lines(
    challengeWords(challenge, moment),
    `-# ${say('challenge-played-in', { channel: `<#${challenge.channelId}>` })}`,
  ),
  rows: buttonRows(
    button(say('challenge-accept'), ['accept-afar', challenge.id], 'yes'),
    button(say('challenge-decline'), ['decline-afar', challenge.id]),
    blockButton(challenge),
    button(say('challenge-back'), ['games', 0]),
  ),
  picture: openingPicture(challenge),
});

export const matchMessage = ({ match, heldId, moment }: Match): Message => ({
  content: lines(say('challenge-match', { channel: `<#${match.channelId}>` }), challengeWords(match, moment)),
  rows: buttonRows(
    button(say('challenge-accept'), ['accept-afar', match.id], 'yes'),
    button(say('challenge-post-anyway'), ['post-anyway', heldId]),
  ),
  picture: openingPicture(match),
});

export const withdrawnMessage = (
  { challenger, terms }: Challenge,
  how: 'declined' | 'cancelled',
): Message => ({
  content: say('challenge-withdrawn', {
    how,
    challenger: mention(challenger.id),
    variant: variantNoun(terms.variant),
  }),
});

export const closedChallengeMessage = (variant: string, fate: Fate): Message => ({
  content: say('challenge-closed', { fate, variant: variantNoun(variant) }),
});

export const declinedMessage = (challengerId: string, opponentId: string): Message => ({
  content: say('challenge-declined', { challenger: mention(challengerId), opponent: mention(opponentId) }),
  ping: [challengerId],
});
