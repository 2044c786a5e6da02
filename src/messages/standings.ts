import { VARIANTS, type Variant } from '../engine/variants/index.js';
import { counted } from '../engine/vocabulary.js';
import type { Standing } from '../games/records.js';
import type { Profile, Rung } from '../games/standings.js';
import { menus } from './controls.js';
import type { Message } from './message.js';
import { lines, mention, plain } from './text.js';

/** A rating less certain than this is marked with a question mark. */
const SETTLED_DEVIATION = 110;

const ratingWords = ({ rating, deviation }: Standing): string =>
  `**${Math.round(rating)}${deviation > SETTLED_DEVIATION ? '?' : ''}**`;
const recordWords = ({ wins, draws, losses }: Pick<Standing, 'wins' | 'draws' | 'losses'>): string =>
  `${wins} won, ${draws} drawn, ${losses} lost`;

export const leaderboardMessage = (variant: Variant, rungs: Rung[]): Message => ({
  content: lines(
    `**${variant.name}** in this server`,
    rungs.length === 0 && 'No rated game has been finished yet.',
    ...rungs.map(
      ({ place, names, standing }) =>
        `**${place}** · ${plain(names[0] ?? '?')} · ${ratingWords(standing)} · ${counted(standing.ratedGames, 'game')}`,
    ),
    rungs.length > 0 && '-# A ? marks a rating that is not yet settled.',
  ),
  rows: menus(
    'Another variant',
    ['leaderboard'],
    VARIANTS.map(({ id, name }) => ({ label: name, value: id })),
  ),
});

/** The chart is of `variantId`, or else of the variant with the most rated games. */
export function profileMessage(
  userId: string,
  { standings, headToHead }: Profile,
  variantId: string | null,
): Message {
  const played = VARIANTS.flatMap((variant) => {
    const standing = standings[variant.id];
    return standing ? [{ variant, standing }] : [];
  });
  const [charted] = played
    .filter(({ variant, standing }) => standing.ratedGames > 0 && (variantId ?? variant.id) === variant.id)
    .sort((a, b) => b.standing.ratedGames - a.standing.ratedGames);
  const ratings = charted?.standing.history ?? [];
  return {
    content: lines(
      played.length > 0
        ? `${mention(userId)} in this server`
        : `${mention(userId)} has finished no game against another person here.`,
      ...played.map(
        ({ variant, standing }) =>
          `- ${variant.name}: ${standing.ratedGames > 0 ? ratingWords(standing) : 'unrated'} · ${recordWords(standing)}`,
      ),
      headToHead && `You against them: ${recordWords(headToHead)}.`,
    ),
    picture: charted
      ? {
          kind: 'rating',
          title: charted.variant.name,
          ratings,
          alt: `${charted.variant.name} rating, from ${ratings[0]} to ${ratings.at(-1)}.`,
        }
      : undefined,
  };
}
