import type { Liking, OwnSeek, Seeking } from '../../club/seeks/seeking.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { isLiveClock } from '../../games/clocks/clocks.js';
import type { Summary } from '../../games/play/look.js';
import { LIVE_SEEK_LIFE } from '../../games/seeks/pool.js';
import { variantNoun } from '../../phrases/nouns.js';
import { durationNoun } from '../../phrases/times.js';
import { say } from '../../words/say.js';
import { pitchOf } from '../../words/variants.js';
import { CLOCK_CHOICES } from '../challenges/challenge.js';
import { type Button, button, buttonRows, menus } from '../controls.js';
import type { Message } from '../message.js';
import { lines, mention, timestamp } from '../text.js';
import {
  clockValueOf,
  GAME_COUNTS,
  likingId,
  likingValues,
  seekButton,
  stopSeekingButton,
  variantsAmong,
} from './liking.js';

const MOST_LISTED = 5;
const MOST_FOLLOWED = 2;

const waitersIn = ({ others }: Seeking) => others.filter(({ isWaiting }) => isWaiting);
const isLooking = ({ held, running, games }: OwnSeek): boolean => !held && running < games;

function othersWords(seeking: Seeking): string {
  const waiters = waitersIn(seeking);
  const busy = seeking.others.length - waiters.length;
  return lines(
    say(waiters.length > 0 ? 'seek-waiting' : 'seek-nobody'),
    ...waiters
      .slice(0, MOST_LISTED)
      .map((seek) => `- ${say('seek-waiter', { person: mention(seek.userId), ...likingValues(seek) })}`),
    waiters.length > MOST_LISTED && `-# ${say('seek-more-waiting', { count: waiters.length - MOST_LISTED })}`,
    busy > 0 && `-# ${say('seek-busy', { count: busy })}`,
  );
}

const knookButton = (liking: Liking): Button | false =>
  liking.variants.length > 0 && button(say('seek-knook'), likingId('seek-knook', liking));

export function choosingMessage(seeking: Seeking, liking: Liking): Message {
  const { variants, games } = liking;
  const toggle = (id: string): Button => {
    const isOn = variants.includes(id);
    const next = variantsAmong(isOn ? variants.filter((each) => each !== id) : [...variants, id]);
    const label = `${isOn ? '✓ ' : ''}${say(variantNoun(id))}`;
    return button(label, likingId('seek-edit', { ...liking, variants: next }), isOn ? 'main' : 'plain');
  };
  const counts = GAME_COUNTS.map((count) => ({
    label: say('seek-at-once', { games: count }),
    value: String(count),
    default: count === games,
  }));
  const clocks = CLOCK_CHOICES.map(({ name, value }) => ({
    label: say(name),
    value,
    default: value === clockValueOf(liking),
  }));
  const isChange = seeking.own.some((own) => isLiveClock(own) === isLiveClock(liking));
  return {
    content: lines(
      isLiveClock(liking)
        ? say('seek-intro-live', { time: durationNoun(LIVE_SEEK_LIFE) })
        : say('seek-intro'),
      othersWords(seeking),
      variants.length > 0 ? say('seek-chosen', likingValues(liking)) : say('seek-no-variant'),
      ...VARIANTS.filter(({ id }) => variants.includes(id)).map(
        (variant) =>
          `-# ${say('option-variant', { variant: variantNoun(variant.id), tagline: pitchOf(variant) })}`,
      ),
    ),
    rows: [
      ...buttonRows(...VARIANTS.map(({ id }) => toggle(id))),
      ...menus(say('seek-clock-menu'), likingId('seek-clock', liking), clocks),
      ...(isLiveClock(liking) ? [] : menus(say('seek-games-menu'), likingId('seek-games', liking), counts)),
      ...buttonRows(
        variants.length > 0 &&
          button(say(isChange ? 'seek-save' : 'seek-start'), likingId('seek-start', liking), 'yes'),
        seeking.own.length > 0
          ? button(say('help-back'), ['seek'])
          : waitersIn(seeking).length === 0 && knookButton(liking),
      ),
    ],
  };
}

function ownWords({ moment }: Seeking, seek: OwnSeek): string {
  const { held, running, games, wallEndsAt } = seek;
  const when = timestamp(moment.now + wallEndsAt - moment.wall, moment);
  return lines(
    isLiveClock(seek)
      ? say('seek-own-live', { ...likingValues(seek), when })
      : say('seek-own', likingValues(seek)),
    held
      ? say('seek-held', { held })
      : say(running < games ? 'seek-looking' : 'seek-enough', { running, games }),
  );
}

const fits = (own: Liking, other: Liking): boolean =>
  clockValueOf(own) === clockValueOf(other) && other.variants.some((id) => own.variants.includes(id));

/** Why a seek has no game yet, where the list of those who wait does not show it. */
function delayWords(seeking: Seeking, own: OwnSeek): string | false {
  if (waitersIn(seeking).some((other) => fits(own, other))) return say('seek-choosy');
  return seeking.others.length > 0 && !seeking.others.some((other) => fits(own, other)) && say('seek-alone');
}

/** Each makes the reader's seek fit someone who waits for something else, or if it fits nobody, anyone. */
function followButtons(seeking: Seeking, own: OwnSeek): Button[] {
  const isAlone = !seeking.others.some((other) => fits(own, other));
  const busy = isAlone ? seeking.others.filter((other) => !other.isWaiting && !isLiveClock(other)) : [];
  const buttons = [...waitersIn(seeking), ...busy].flatMap((other) => {
    const variant = other.variants.find((id) => own.variants.includes(id)) ?? other.variants[0];
    if (!variant || fits(own, other)) return [];
    const isBeside = isLiveClock(other) !== isLiveClock(own);
    const variants = isBeside ? [variant] : variantsAmong([...own.variants, variant]);
    const label = say('seek-follow', { variant: variantNoun(variant), clock: likingValues(other).clock });
    return button(label, likingId('seek-start', { ...other, variants, games: own.games }), 'main');
  });
  return [...new Map(buttons.map((each) => [each.label, each])).values()].slice(0, MOST_FOLLOWED);
}

const foundWords = ({ terms, seats }: Summary, userId: string): string =>
  say('seek-found', {
    variant: variantNoun(terms.variant),
    opponent: mention(seats[seats.white.userId === userId ? 'black' : 'white'].userId ?? ''),
  });

/** The reader's seeks, after any games that they have just been given. */
export function seekMessage(seeking: Seeking, userId: string, begun: Summary[] = []): Message {
  const [first] = seeking.own;
  const found = begun.map((game) => foundWords(game, userId));
  if (!first) return { content: lines(...found) || say('seek-not-seeking'), rows: buttonRows(seekButton()) };
  const looking = seeking.own.findLast(isLooking);
  const paused = seeking.own.find(({ held }) => held === 'paused');
  return {
    content: lines(
      ...found,
      ...seeking.own.map((seek) => ownWords(seeking, seek)),
      othersWords(seeking),
      looking && delayWords(seeking, looking),
    ),
    rows: [
      ...(looking ? buttonRows(...followButtons(seeking, looking)) : []),
      ...buttonRows(
        paused !== undefined &&
          button(say('seek-resume'), [...likingId('seek-start', paused), 'resume'], 'yes'),
        looking !== undefined && begun.length === 0 && knookButton(looking),
        button(say('seek-change'), likingId('seek-edit', first)),
        stopSeekingButton(),
      ),
    ],
  };
}

export const stoppedMessage = (stopped: Liking | undefined): Message => ({
  content: say(stopped ? 'seek-stopped' : 'seek-not-seeking'),
  rows: buttonRows(seekButton(stopped)),
});
