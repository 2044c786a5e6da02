import { positionMark } from '../../engine/state/position-mark.js';
import { variantOf } from '../../engine/variants/index.js';
import { byColor, COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import { nextLevel } from '../../games/ratings/levels-beaten.js';
import { variantNoun } from '../../phrases/nouns.js';
import { findCourse } from '../../study/lessons/catalog.js';
import type { Names } from '../../words/narration.js';
import { colorNames } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { decksButton } from '../challenges/house-terms.js';
import { type Button, button, buttonRows, linkButton, ROW_LENGTH } from '../controls.js';
import { learnId } from '../lessons/lists.js';
import type { Message } from '../message.js';
import { boardOrder, orientationFor } from '../play/position.js';
import { reviewButton } from '../reviews/buttons.js';
import { seekButtonUnder } from '../seeks/posts.js';
import { mention, plain, seatName, shownName } from '../text.js';
import { votesButton } from '../votes/buttons.js';
import { standingsButton } from './origin.js';
import { isWatching, pingsOf } from './pings.js';
import type { PostContext } from './post-context.js';
import { postWords } from './post-words.js';

/** The id of a post's Board button. It is empty for any other message. */
export const boardIdIn = (gameId: string, components: unknown): string =>
  JSON.stringify(components ?? [])
    .match(/(?<=")board:[^":]*:\d+(:[^"]*)?(?=")/g)
    ?.find((id) => id.startsWith(`board:${gameId}:`)) ?? '';

/** Every post has a Board button that holds its number. For any other message this is -1. */
export const postNumberIn = (gameId: string, components: unknown): number =>
  Number(boardIdIn(gameId, components).split(':')[2] ?? -1);

/** The numbers of all the posts that a message shows: two, for a turn and the computer's reply. */
export function postNumbersIn(gameId: string, components: unknown): number[] {
  const [, , last, , first] = boardIdIn(gameId, components).split(':');
  return [first, last].flatMap((number) => (number === undefined ? [] : Number(number)));
}

/** Ends every thread's name, so that a thread whose making was never confirmed can be found. */
export const threadMarker = ({ id, threads }: Summary): string =>
  ` (${id.slice(-5)}${threads > 1 ? `-${threads}` : ''})`;

export function threadName(game: Summary, anonymous: boolean): string {
  const variant = variantNoun(game.terms.variant);
  const players = byColor((color) => shownName(seatName(game, color), 32));
  return (anonymous ? say(variant) : say('thread-name', { variant, ...players })) + threadMarker(game);
}

export const namesIn = (game: Summary, anonymous = false): Names =>
  anonymous ? colorNames() : byColor((color) => plain(seatName(game, color)));

export const orderButtons = (gameId: string): Button[] => [
  button(say('button-go-first'), ['order', gameId, 'first'], 'main'),
  button(say('button-go-second'), ['order', gameId, 'second'], 'main'),
];

/** For someone's first game of a variant. */
const learnButton = ({ post: { news, view } }: PostContext): Button | false =>
  news.kind === 'start' &&
  news.intro &&
  findCourse(view.variant) !== undefined &&
  button(say('button-learn-to-play'), learnId(view.variant), 'yes');

function buttonsFor({ game, post, firstNumber = post.number, vote }: PostContext): (Button | false)[] {
  const { view, news, number, version } = post;
  const also = firstNumber < number ? [firstNumber] : [];
  const board = button(say('button-board'), ['board', game.id, number, positionMark(view), ...also]);
  if (news.kind === 'offer') {
    const answer = (word: string) => ['answer', game.id, version, news.offer, word, news.by];
    return [
      button(say('button-accept'), answer('yes'), 'yes'),
      button(say('button-decline'), answer('no')),
      board,
    ];
  }
  const level = nextLevel(game, view.outcome);
  if (view.phase === 'over')
    return [
      level !== null && button(say('button-next-level', { level }), ['next-level', game.id], 'main'),
      game.origin
        ? standingsButton(game.origin.id)
        : button(
            say(vote ? 'vote-button-again' : 'button-rematch'),
            [vote ? 'vote-again' : 'rematch', game.id],
            level === null ? 'main' : undefined,
          ),
      reviewButton(game.id),
      button(say('button-export'), ['export', game.id]),
      board,
    ];
  const votes = !!vote && votesButton(game.id);
  if (view.phase === 'setup') return [button(say('button-set-up'), ['move', game.id], 'main'), votes, board];
  if (view.phase === 'order')
    return view.waitingOn.some((color) => game.seats[color].level !== null)
      ? [board]
      : [...orderButtons(game.id), votes, board];
  return [
    button(say('button-move'), ['move', game.id], 'main'),
    votes,
    variantOf(view.variant).cards && button(say('button-hand'), ['hand', game.id]),
    board,
  ];
}

/** The person whose settings the picture follows: the one on turn, unless that is the computer. */
function readerOf({ game, post }: PostContext): Color {
  const [next = post.view.turn] = post.view.waitingOn;
  return game.seats[next].level === null ? next : opposite(next);
}

export function postMessage(context: PostContext): Message {
  const { game, post, settings, anonymous, link } = context;
  const { news, view } = post;
  const names = namesIn(game, anonymous);
  const called = byColor((color) => {
    const { userId } = game.seats[color];
    return userId && post.ping.includes(color) && !isWatching(context, color)
      ? mention(userId)
      : names[color];
  });
  const events = 'events' in news ? news.events : [];
  const isNewPosition = news.kind === 'ruling' && game.rulings?.[news.index]?.decision.kind !== 'time';
  // One player's set-up, or a discard, changes nothing on the board.
  const showsBoard =
    news.kind === 'action'
      ? events.some(({ type }) => type !== 'ready' && type !== 'discard')
      : isNewPosition || ['start', 'end', 'new-thread', 'restored', 'takeback'].includes(news.kind);
  const reader = readerOf(context);
  const described = showsBoard && COLORS.some((color) => settings[color].describe);
  const main = buttonsFor(context);
  const extras = [
    (news.kind === 'start' || isNewPosition || view.phase === 'over') && decksButton(game),
    learnButton(context),
    seekButtonUnder(context),
    showsBoard && !!link && linkButton(say('button-touch-board'), link),
  ];
  return {
    content: postWords(context, names, called, described),
    // Where they overflow, the extras stay together: on a phone, a full row already takes two lines.
    rows:
      [...main, ...extras].filter(Boolean).length > ROW_LENGTH
        ? [...buttonRows(...main), ...buttonRows(...extras)]
        : buttonRows(...main, ...extras),
    ...pingsOf(context),
    picture: showsBoard
      ? boardOrder(game, view, settings[reader], orientationFor(settings[reader], reader), events)
      : undefined,
  };
}
