import { checkedKing } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, type Color, capitalize, listed, opposite } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import type { Summary } from '../../games/play/look.js';
import { isOfThisTurn } from '../../games/posts/outbox.js';
import { MAX_RATED_A_WEEK, MIN_RATED_TURNS } from '../../games/ratings/ratings.js';
import type { Post, Settings } from '../../games/records.js';
import type { Moment } from '../../games/time.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { essentials, houseWords, introOf } from '../../words/variants.js';
import { termsWords } from '../challenges/challenge.js';
import { standardDeckLines } from '../challenges/house-terms.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { MAX_CONTENT } from '../message.js';
import { standingOfferWords } from '../play/offers.js';
import { dangerLines, positionWords } from '../play/position.js';
import { ratingShiftWords, rulingWords, shownRatings } from '../rulings/ruling-post.js';
import { lines, timestamp } from '../text.js';
import { nameOf } from '../tournaments/words.js';
import { originWords } from './origin.js';
import { storyWords } from './turn-story.js';

export interface PostContext {
  game: Summary;
  post: Post;
  moment: Moment;
  settings: Record<Color, Settings>;
  /** Leaves the players' names out of the text, for when AutoMod refuses one. */
  anonymous: boolean;
  /** The game's touch board, where that is on. */
  link?: string | null;
}

function ratingWords({ game, post }: PostContext, names: Names): string | null {
  // After a later ruling, these figures are another result's.
  if (post.version !== game.version) return null;
  const { rating } = game;
  if (rating === 'too-short') return `-# Not rated: each player must make ${MIN_RATED_TURNS} moves.`;
  if (rating === 'too-often')
    return `-# Not rated: only ${MAX_RATED_A_WEEK} games a week between the same two count.`;
  if (rating === 'too-often-for-newcomers')
    return `-# Not rated: the limit is ${MAX_RATED_A_WEEK} games a week against one opponent, and a player's games against people who have since left Knook count against any newcomer.`;
  return rating && post.news.kind !== 'ruling' ? ratingShiftWords(shownRatings(game, rating), names) : null;
}

/** A post can be made late, so this is the deadline as it stands. There is none once the game has gone past the post. */
const timeWords = ({ game, post, moment }: PostContext, colors: readonly Color[], names: Names): string =>
  isOfThisTurn(game, post) ? deadlineWords(game, colors, names, moment) : '';

/** What the game waits for now, or how it ended. */
function stateWords(context: PostContext, names: Names, called: Names): string {
  const { game, post } = context;
  const { view } = post;
  if (view.outcome) {
    return lines(
      [
        outcomeWords(view.outcome, names, variantOf(view.variant)),
        ...post.ping.flatMap((color) => (game.seats[color].userId ? called[color] : [])),
      ].join(' '),
      ratingWords(context, names),
      view.house &&
        game.seed &&
        `-# Dice seed: \`${game.seed}\`. \`knook verify\` checks the exported game against it.`,
    );
  }
  const who = listed(view.waitingOn.map((color) => called[color]));
  const discard = view.discardsDue > 0 ? `, after discarding ${view.discardsDue}` : '';
  const task = {
    setup: `${who} to set up in secret.`,
    order: `${who} to choose who moves first.`,
    play: `${who} to move as ${capitalize(view.turn)}${checkedKing(view) ? ', **in check**' : discard}.`,
    over: '',
  }[view.phase];
  return lines(
    post.midTurn &&
      `-# This is after the cards that ${names[view.turn]} has used this turn. They are posted with the move; Board lists them.`,
    ...dangerLines(view),
    task + timeWords(context, view.waitingOn, names),
    standingOfferWords(game, post, names),
  );
}

function openingWords(
  { game, post }: PostContext,
  names: Names,
  { intro, standIns = [] }: Extract<Post['news'], { kind: 'start' }>,
): string {
  const variant = variantOf(game.terms.variant);
  return lines(
    `**${variant.name}**: ${names.white} has White, ${names.black} has Black.`,
    `-# ${termsWords(game.terms)}. \`/rules\` explains the game.`,
    ...essentials(variant),
    ...(intro ? introOf(variant).map((line) => `- ${line}`) : []),
    ...houseWords(post.view),
    ...standardDeckLines(game, standIns),
    post.view.house && `-# SHA-256 of the dice seed: \`${game.seedHash}\``,
    ...COLORS.map(
      (color) => game.deckHashes && `-# Of ${capitalize(color)}'s deck: \`${game.deckHashes[color]}\``,
    ),
  );
}

function newsWords(context: PostContext, names: Names, called: Names, state: string, story: string): string {
  const { game, post, moment } = context;
  const { news } = post;
  switch (news.kind) {
    case 'start': {
      // Whoever is pinged but not waited on is mentioned here instead.
      const greeted = byColor((color) => (post.view.waitingOn.includes(color) ? names : called)[color]);
      return lines(
        originWords(
          game.origin && { ...game.origin, name: nameOf({ ...game.origin, terms: game.terms }) },
          names,
          context.anonymous,
        ),
        openingWords(context, greeted, news),
        story,
        state,
      );
    }
    case 'action':
    case 'end':
      return lines(story, state);
    case 'ruling': {
      const { outcome, waitingOn } = post.view;
      const others = COLORS.filter(
        (color) => !outcome && !waitingOn.includes(color) && game.seats[color].userId,
      );
      const notice = others.map((color) => `${called[color]}, the game goes on.`);
      return lines(story, rulingWords(game, news, post.view, names, context.anonymous), ...notice, state);
    }
    case 'probe':
    case 'offer-closed':
      throw new Error(`A post of the kind ${news.kind} has no message`);
    case 'new-thread':
      return lines(`The game between ${names.white} and ${names.black} goes on here.`, state);
    case 'restored':
      return lines(
        'Knook was restored from a backup, so the game is back at this position.',
        news.unsure &&
          `-# If you had ${post.view.phase === 'setup' ? 'set up' : 'played a card this turn'}, you may have to do it again: the buttons show how things stand.`,
        state,
      );
    case 'takeback':
      return lines(`The game goes back to before ${names[news.color]}'s last move.`, state);
    case 'offer':
      return `${names[news.by]} ${news.offer === 'draw' ? 'offers a draw' : `asks to take back their last move${post.view.turn === news.by ? ', and the reply to it' : ''}`}. ${called[opposite(news.by)]}, do you agree?`;
    case 'declined':
      return `${post.ping.includes(news.by) ? `${called[news.by]}, ` : ''}${names[opposite(news.by)]} declines the ${news.offer}.`;
    case 'vacation': {
      const { awayUntil } = game.seats[news.color];
      const change =
        awayUntil > moment.now
          ? `is on vacation, and their clock is stopped. It starts again ${timestamp(awayUntil, moment)}.`
          : `is back from vacation${post.view.waitingOn.includes(news.color) ? ', and it is their turn' : ''}.`;
      return `${called[news.color]} ${change}${timeWords(context, [news.color], names)}`;
    }
    case 'reminder': {
      if (game.terms.moveTime !== null)
        return `${called[news.color]}, the game is waiting for you.${timeWords(context, [news.color], names)}`;
      const closes = deadlineAsOf(game, game.seats[news.color], moment.now) ?? moment.now;
      return `${called.white} ${called.black} This game has long been silent. It closes ${timestamp(closes, moment)} unless ${names[news.color]} plays.`;
    }
  }
}

/** For line breaks, and the escape of a move's number. */
const SLACK = 10;
/** In less room than this, a description would say nothing. */
const LEAST_DESCRIPTION = 80;

/** The turn's events get the room that the rest leaves, and a description what is left after them. */
export function postWords(context: PostContext, names: Names, called: Names, described: boolean): string {
  const { news, view } = context.post;
  const state = stateWords(context, names, called);
  const around = (story: string) => newsWords(context, names, called, state, story);
  const roomAfter = (text: string) => MAX_CONTENT - SLACK - text.length;
  const events = 'events' in news ? news.events : [];
  const armiesAreShown = events.some(({ type }) => type === 'armies');
  const told = events.filter(({ type }) => type !== 'ready' || !armiesAreShown);
  const text = around(storyWords(told, names, roomAfter(around(''))));
  const room = roomAfter(text);
  // The warnings are in the text already.
  return lines(text, described && room >= LEAST_DESCRIPTION && `-# ${positionWords(view, room, [])}`);
}
