import { VARIANTS, type Variant } from '../../engine/variants/index.js';
import type { Profile, Rung } from '../../games/ratings/standings.js';
import type { Standing } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { say } from '../../words/say.js';
import { shareButton } from '../boards/sharing.js';
import { menus } from '../controls.js';
import type { Message } from '../message.js';
import { titlesWords } from '../seasons/seasons.js';
import { lines, mention, plain } from '../text.js';

/** A rating less certain than this is marked with a question mark. */
const SETTLED_DEVIATION = 110;

const isUnsettled = ({ deviation, ratedGames }: Standing): boolean =>
  ratedGames > 0 && deviation > SETTLED_DEVIATION;

const ratingWords = (standing: Standing): string =>
  standing.ratedGames === 0
    ? say('rating-none')
    : `**${Math.round(standing.rating)}${isUnsettled(standing) ? '?' : ''}** · ${say('rating-games', { count: standing.ratedGames })}`;
const recordWords = ({ wins, draws, losses }: Pick<Standing, 'wins' | 'draws' | 'losses'>): string =>
  say('rating-record', { wins, draws, losses });

const total = ({ wins, draws, losses }: Standing): number => wins + draws + losses;

const smallPrint = (standings: Standing[]): string =>
  `-# ${say('rating-small-print', { unsettled: standings.some(isUnsettled) })}`;

export const leaderboardMessage = (variant: Variant, rungs: Rung[]): Message => ({
  content: lines(
    say('rating-leaderboard', { variant: variantNoun(variant.id) }),
    rungs.length === 0 && say('rating-no-games'),
    ...rungs.map(
      ({ place, names, standing }) => `**${place}** · ${plain(names[0] ?? '?')} · ${ratingWords(standing)}`,
    ),
    smallPrint(rungs.map(({ standing }) => standing)),
  ),
  rows: [
    ...menus(
      say('rating-other-variant'),
      ['leaderboard'],
      VARIANTS.map(({ id }) => ({ label: say(variantNoun(id)), value: id })),
    ),
    ...shareButton(['leaderboard', variant.id]),
  ],
});

function beatenWords(beaten: Profile['beaten'] = {}): string | false {
  const levels = VARIANTS.flatMap(({ id }) => {
    const level = beaten[id];
    return level ? phrase('rating-level-in', { level, variant: variantNoun(id) }) : [];
  });
  return levels.length > 0 && say('rating-levels-beaten', { levels });
}

/** `wanted` comes first and is charted. Without it, the variant with the most rated games is. */
export function profileMessage(
  userId: string,
  { standings, titles, beaten, headToHead }: Profile,
  wanted: Variant | undefined,
  sees: (channelId: string) => boolean,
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
    `- ${say('rating-profile-line', { variant: variantNoun(variant.id), rating: ratingWords(standing), record: recordWords(standing), unrated: standing.ratedGames > 0 ? Math.max(0, total(standing) - standing.ratedGames) : 0 })}`;
  return {
    content: lines(
      say(first || titles?.count ? 'rating-profile' : 'rating-profile-empty', { person: mention(userId) }),
      lacksWanted && `- ${say('rating-profile-unplayed', { variant: variantNoun(wanted.id) })}`,
      ...played.map(standingLine),
      headToHead && say('rating-against', { several: played.length > 1, record: recordWords(headToHead) }),
      titlesWords(titles, sees),
      smallPrint(played.map(({ standing }) => standing)),
      beatenWords(beaten),
    ),
    rows: shareButton(['profile', userId, wanted?.id ?? 'any']),
    picture: charted && {
      kind: 'rating',
      title: say(variantNoun(charted.variant.id)),
      ratings,
      alt: say('rating-chart-alt', {
        variant: variantNoun(charted.variant.id),
        first: ratings[0] ?? 0,
        last: ratings.at(-1) ?? 0,
      }),
    },
  };
}
