import { checkedKing } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import { isOfThisTurn } from '../../games/posts/outbox.js';
import { MAX_RATED_A_WEEK, MIN_RATED_TURNS } from '../../games/ratings/ratings.js';
import type { Post } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { essentials, houseWords, introOf } from '../../words/variants.js';
import { termsWords } from '../challenges/challenge.js';
import { standardDeckLines } from '../challenges/house-terms.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { MAX_CONTENT } from '../message.js';
import { standingOfferWords } from '../play/offers.js';
import { dangerLines, positionWords } from '../play/position.js';
import { ratingShiftWords, rulingWords, shownRatings } from '../rulings/ruling-post.js';
import { pairedWords, pausedWords } from '../seeks/posts.js';
import { lines, timestamp } from '../text.js';
import { nameOf } from '../tournaments/words.js';
import { helperLines, howToVote, overtimeWords, pingLine, tallyWords } from '../votes/posts.js';
import { originWords } from './origin.js';
import { isWatching } from './pings.js';
import type { PostContext } from './post-context.js';
import { storyWords } from './turn-story.js';

function ratingWords({ game, post }: PostContext, names: Names): string | null {
  // After a later ruling, these figures are another result's.
  if (post.version !== game.version) return null;
  const { rating } = game;
  if (rating === 'too-short') return `-# ${say('post-unrated-too-short', { moves: MIN_RATED_TURNS })}`;
  if (rating === 'too-often' || rating === 'too-often-for-newcomers')
    return `-# ${say(`post-unrated-${rating}`, { games: MAX_RATED_A_WEEK })}`;
  return rating && post.news.kind !== 'ruling' ? ratingShiftWords(shownRatings(game, rating), names) : null;
}

/** A post can be made late, so this is the deadline as it stands. There is none once the game has gone past the post. */
const timeWords = ({ game, post, moment }: PostContext, colors: readonly Color[], names: Names): string =>
  isOfThisTurn(game, post)
    ? deadlineWords(game, colors, names, moment, post.news.kind === 'action' ? 'deadline-brief' : 'deadline')
    : '';

/** What the game waits for now, or how it ended. */
function stateWords(context: PostContext, names: Names, called: Names): string {
  const { game, post } = context;
  const { view } = post;
  if (view.outcome) {
    return lines(
      [
        outcomeWords(view.outcome, names, variantOf(view.variant)),
        ...post.ping.flatMap((color) =>
          game.seats[color].userId && !isWatching(context, color) ? called[color] : [],
        ),
      ].join(' '),
      ratingWords(context, names),
      ...pausedWords(context, names),
      ...helperLines(context),
    );
  }
  const who = view.waitingOn.map((color) => called[color]);
  const mover = { who, count: view.discardsDue };
  const move = checkedKing(view) ? 'check' : view.discardsDue > 0 ? 'discard' : 'play';
  const task =
    view.phase === 'setup' || view.phase === 'order'
      ? say(`post-to-${view.phase}`, { who })
      : say(`post-${isWatching(context, view.turn) ? 'your' : 'to'}-${move}`, mover);
  return lines(
    post.midTurn && `-# ${say('post-mid-turn', { name: names[view.turn] })}`,
    ...dangerLines(view),
    task + timeWords(context, view.waitingOn, names),
    standingOfferWords(game, post, names),
    pingLine(context),
  );
}

function openingWords(
  { game, post }: PostContext,
  names: Names,
  { intro, standIns = [] }: Extract<Post['news'], { kind: 'start' }>,
): string {
  const variant = variantOf(game.terms.variant);
  return lines(
    say('post-start', { variant: variantNoun(variant.id), ...names }),
    `-# ${say('post-terms', { terms: termsWords(game.terms) })}`,
    pairedWords(game),
    ...essentials(variant),
    ...(intro ? introOf(variant).map((line) => `- ${line}`) : []),
    ...houseWords(post.view),
    ...standardDeckLines(game, standIns),
    post.view.house && `-# ${say('post-seed-hash', { hash: game.seedHash })}`,
    game.deckHashes && `-# ${say('post-deck-hashes', game.deckHashes)}`,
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
        howToVote(context),
        story,
        state,
      );
    }
    case 'action':
    case 'end':
      return lines(story, tallyWords(context), state);
    case 'ruling': {
      const { outcome, waitingOn } = post.view;
      const others = COLORS.filter(
        (color) => !outcome && !waitingOn.includes(color) && game.seats[color].userId,
      );
      const notice = others.map((color) => say('post-goes-on', { name: called[color] }));
      return lines(story, rulingWords(game, news, post.view, names, context.anonymous), ...notice, state);
    }
    case 'probe':
    case 'offer-closed':
      throw new Error(`A post of the kind ${news.kind} has no message`);
    case 'new-thread':
      return lines(say('post-new-thread', names), state);
    case 'restored':
      return lines(
        say('post-restored'),
        news.unsure &&
          `-# ${say(context.vote ? 'vote-restored' : post.view.phase === 'setup' ? 'post-restored-setup' : 'post-restored-card')}`,
        state,
      );
    case 'takeback':
      return lines(say('post-takeback', { name: names[news.color] }), state);
    case 'offer': {
      const isAnswered = news.offer === 'takeback' && post.view.turn === news.by;
      return say(`post-offer-${isAnswered ? 'takeback-two' : news.offer}`, {
        name: names[news.by],
        other: called[opposite(news.by)],
      });
    }
    case 'declined':
      return say(`post-declined-${news.offer}${post.ping.includes(news.by) ? '-to' : ''}`, {
        asker: called[news.by],
        name: names[opposite(news.by)],
      });
    case 'vacation': {
      const { awayUntil } = game.seats[news.color];
      const name = called[news.color];
      const change =
        awayUntil > moment.now
          ? say('post-vacation', { name, when: timestamp(awayUntil, moment) })
          : say(post.view.waitingOn.includes(news.color) ? 'post-back-on-turn' : 'post-back', { name });
      return change + timeWords(context, [news.color], names);
    }
    case 'reminder': {
      if (context.vote) return overtimeWords(context, news.color, names);
      const key = game.terms.bank ? 'post-time-short' : 'post-reminder';
      if (game.terms.moveTime !== null)
        return say(key, { name: called[news.color] }) + timeWords(context, [news.color], names);
      const closes = deadlineAsOf(game, game.seats[news.color], moment.now) ?? moment.now;
      return `${called.white} ${called.black} ${say('post-silent', { when: timestamp(closes, moment), name: names[news.color] })}`;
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
