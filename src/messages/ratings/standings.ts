import { VARIANTS, type Variant } from '../../engine/variants/index.js';
import { counted } from '../../engine/vocabulary.js';
import type { Profile, Rung } from '../../games/ratings/standings.js';
import type { Standing } from '../../games/records.js';
import { shareButton } from '../boards/sharing.js';
import { menus } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, plain } from '../text.js';

/** A rating less certain than this is marked with a question mark. */
const SETTLED_DEVIATION = 110;

const isUnsettled = ({ deviation, ratedGames }: Standing): boolean =>
  ratedGames > 0 && deviation > SETTLED_DEVIATION;

const ratingWords = (standing: Standing): string =>
  standing.ratedGames === 0
    ? 'unrated'
    : `**${Math.round(standing.rating)}${isUnsettled(standing) ? '?' : ''}** · ${counted(standing.ratedGames, 'rated game')}`;
const recordWords = ({ wins, draws, losses }: Pick<Standing, 'wins' | 'draws' | 'losses'>): string =>
  `${wins} won, ${draws} drawn, ${losses} lost`;

const total = ({ wins, draws, losses }: Standing): number => wins + draws + losses;

const smallPrint = (standings: Standing[]): string =>
  `-# ${standings.some(isUnsettled) ? 'A ? marks a rating that is not yet settled. ' : ''}Games against Knook are not counted.`;

export const leaderboardMessage = (variant: Variant, rungs: Rung[]): Message => ({
  content: lines(
    `**${variant.name}** in this server`,
    rungs.length === 0 && 'No rated game has been finished yet.',
    ...rungs.map(
      ({ place, names, standing }) => `**${place}** · ${plain(names[0] ?? '?')} · ${ratingWords(standing)}`,
    ),
    smallPrint(rungs.map(({ standing }) => standing)),
  ),
  rows: [
    ...menus(
      'Another variant',
      ['leaderboard'],
      VARIANTS.map(({ id, name }) => ({ label: name, value: id })),
    ),
    ...shareButton(['leaderboard', variant.id]),
  ],
});

/** `wanted` comes first and is charted. Without it, the variant with the most rated games is. */
export function profileMessage(
  userId: string,
  { standings, headToHead }: Profile,
  wanted: Variant | undefined,
): Message {
  const played = VARIANTS.flatMap((variant) => {
    const standing = standings[variant.id];
    return standing && total(standing) > 0 ? [{ variant, standing }] : [];
  }).sort(
    (a, b) =>
      Number(b.variant === wanted) - Number(a.variant === wanted) ||
      b.standing.ratedGames - a.standing.ratedGames,
  );
  const [first] = played;
  const lacksWanted = first && wanted && first.variant !== wanted;
  const charted = first && !lacksWanted && first.standing.ratedGames > 0 ? first : undefined;
  const ratings = charted?.standing.history ?? [];
  const standingLine = ({ variant, standing }: (typeof played)[number]) =>
    `- ${variant.name}: ${ratingWords(standing)} · ${recordWords(standing)}${standing.ratedGames > 0 && total(standing) > standing.ratedGames ? `, with ${total(standing) - standing.ratedGames} unrated` : ''}`;
  return {
    content: lines(
      first
        ? `${mention(userId)} in this server`
        : `${mention(userId)} has finished no game against another person here.`,
      lacksWanted && `- ${wanted.name}: no games yet`,
      ...played.map(standingLine),
      headToHead &&
        `You against them: ${recordWords(headToHead)}${played.length > 1 ? ', in all variants' : ''}.`,
      smallPrint(played.map(({ standing }) => standing)),
    ),
    rows: shareButton(['profile', userId, wanted?.id ?? 'any']),
    picture: charted && {
      kind: 'rating',
      title: charted.variant.name,
      ratings,
      alt: `${charted.variant.name} rating, from ${ratings[0]} to ${ratings.at(-1)}.`,
    },
  };
}
