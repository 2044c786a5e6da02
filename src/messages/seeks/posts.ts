import type { Ending } from '../../engine/state/events.js';
import { isLiveClock } from '../../games/clocks/clocks.js';
import { isVoteGame } from '../../games/play/edit.js';
import type { Summary } from '../../games/play/look.js';
import type { Post } from '../../games/records.js';
import type { Names } from '../../words/narration.js';
import { say } from '../../words/say.js';
import type { Button } from '../controls.js';
import { seekButton, stopSeekingButton } from './liking.js';

// What seeks add to a game's posts.

interface Posted {
  game: Summary;
  post: Post;
}

export const pairedWords = ({ isSought }: Summary): string | false =>
  Boolean(isSought) && `-# ${say('seek-post-paired')}`;

const BY_THE_CLOCK: (Ending | undefined)[] = ['timeout', 'no-show', 'aborted', 'abandoned'];

/** Only in the post that tells of the time running out: the game may be reopened, and end again. */
export const pausedWords = ({ game, post }: Posted, names: Names): string[] =>
  post.news.kind === 'end' && BY_THE_CLOCK.includes(post.view.outcome?.ending)
    ? (game.pausedSeeks ?? []).map((color) => say('seek-post-paused', { name: names[color] }))
    : [];

export function seekButtonUnder({ game, post }: Posted): Button | false {
  if (post.view.phase === 'over')
    return !isVoteGame(game) && seekButton({ ...game.terms, variants: [game.terms.variant], games: 1 });
  // A live seek has ended with its game's start.
  return (
    post.news.kind === 'start' && Boolean(game.isSought) && !isLiveClock(game.terms) && stopSeekingButton()
  );
}
