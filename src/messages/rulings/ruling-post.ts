import type { View } from '../../engine/rules/view.js';
import { byColor, COLORS, type Color } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import type { Decision, Ruling, RulingNews } from '../../games/records.js';
import { cardNoun, colorNoun } from '../../phrases/nouns.js';
import type { Phrase } from '../../phrases/phrase.js';
import { phrase } from '../../phrases/phrase.js';
import { durationNoun } from '../../phrases/times.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { lines, mention, plain } from '../text.js';

/** What a ruling does. `gainers` are those who get any added time. */
export function decisionPhrase(decision: Decision, names: Names, gainers: readonly Color[] = []): Phrase {
  if (decision.kind === 'time')
    return phrase('ruling-is-time', {
      time: durationNoun(decision.time),
      count: gainers.length,
      names: gainers.map((color) => names[color]),
    });
  if (decision.kind !== 'result') return phrase(`ruling-is-${decision.kind}`);
  return decision.winner
    ? phrase('ruling-is-win', { name: names[decision.winner] })
    : phrase('ruling-is-draw');
}

export const reasonLine = (reason: string): string => `> ${say('ruling-reason', { reason: plain(reason) })}`;

export const ruledBy = ({ by, isOwn }: Ruling) => ({
  manager: by ? mention(by) : phrase('ruling-a-manager'),
  isOwn,
});

/** Leaves out the rating of someone who has been forgotten. */
export const shownRatings = ({ seats }: Summary, ratings: RulingNews['ratings']): RulingNews['ratings'] =>
  byColor((color) => (seats[color].userId ? ratings[color] : null));

export function ratingShiftWords(ratings: RulingNews['ratings'], names: Names): string | null {
  const shifts = COLORS.flatMap((color) => {
    const shift = ratings[color];
    return shift ? `${names[color]} ${shift.before} → **${shift.after}**` : [];
  });
  return shifts.length > 0 ? say('ruling-ratings', { changes: shifts.join(', ') }) : null;
}

function reseededWords({ terms }: Summary, { hash, hands }: NonNullable<RulingNews['reseeded']>): string {
  const held = COLORS.filter((color) => hands[color].length > 0).map((color) =>
    say('ruling-holds', { color: colorNoun(color), cards: hands[color].map(cardNoun) }),
  );
  return lines(
    held.length > 0 && [say('ruling-hands-shown'), ...held].join(' '),
    terms.decks === 'own' && say('ruling-decks-shown'),
    say('ruling-new-seed', { hash }),
  );
}

/** Who ruled what, and why. `anonymous` leaves the reason out, as AutoMod may have refused that. */
export function rulingWords(
  game: Summary,
  news: RulingNews,
  { waitingOn }: View,
  names: Names,
  anonymous: boolean,
): string {
  const ruling = game.rulings?.[news.index];
  if (!ruling) return '';

  return lines(
    say('ruling-post', { ...ruledBy(ruling), decision: decisionPhrase(ruling.decision, names, waitingOn) }),
    ruling.reason && (anonymous ? say('ruling-reason-refused') : reasonLine(ruling.reason)),
    ratingShiftWords(shownRatings(game, news.ratings), names),
    news.reseeded && reseededWords(game, news.reseeded),
  );
}
