import type { View } from '../../engine/rules/view.js';
import { byColor, COLORS, capitalize, listed } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import type { Decision, Ruling, RulingNews } from '../../games/records.js';
import { cardName } from '../../words/card-faces.js';
import type { Names } from '../../words/narration.js';
import { duration, lines, mention, plain } from '../text.js';

/** A phrase for what a ruling does. `gainers` is who gets any added time. */
export function decisionWords(decision: Decision, names: Names, gainers = ''): string {
  switch (decision.kind) {
    case 'void':
      return 'the game is void';
    case 'reopen':
      return 'the game is reopened';
    case 'result':
      return decision.winner ? `${names[decision.winner]} wins` : 'the game is drawn';
    case 'time':
      return `there is ${duration(decision.time)} more${gainers && ` for ${gainers}`}`;
  }
}

export const reasonLine = (reason: string): string => `> Reason: ${plain(reason)}`;

export const managerWords = ({ by, isOwn }: Pick<Ruling, 'by' | 'isOwn'>): string =>
  `${by ? mention(by) : 'a manager'}${isOwn ? ', on their own game' : ''}`;

/** Leaves out the rating of someone who has been forgotten. */
export const shownRatings = ({ seats }: Summary, ratings: RulingNews['ratings']): RulingNews['ratings'] =>
  byColor((color) => (seats[color].userId ? ratings[color] : null));

export function ratingShiftWords(ratings: RulingNews['ratings'], names: Names): string | null {
  const shifts = COLORS.flatMap((color) => {
    const shift = ratings[color];
    return shift ? `${names[color]} ${shift.before} → **${shift.after}**` : [];
  });
  return shifts.length > 0 ? `Ratings: ${shifts.join(', ')}.` : null;
}

function reseededWords({ terms }: Summary, { hash, hands }: NonNullable<RulingNews['reseeded']>): string {
  const held = COLORS.filter((color) => hands[color].length > 0).map(
    (color) => `${capitalize(color)} holds ${listed(hands[color].map(cardName))}`,
  );
  return lines(
    held.length > 0 && `The export showed the hands, so both players are told: ${held.join('; ')}.`,
    terms.decks === 'own' && 'The ending showed both decks, so **Decks** still lists them for everyone.',
    `-# Rolls and draws come from a new seed. Its SHA-256: \`${hash}\``,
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
  const gainers = listed(waitingOn.map((color) => names[color]));
  return lines(
    `⚖️ **Ruling** by ${managerWords(ruling)}: ${decisionWords(ruling.decision, names, gainers)}.`,
    ruling.reason &&
      (anonymous
        ? "-# The reason is left out, as this server's AutoMod refused the post."
        : reasonLine(ruling.reason)),
    ratingShiftWords(shownRatings(game, news.ratings), names),
    news.reseeded && reseededWords(game, news.reseeded),
  );
}
