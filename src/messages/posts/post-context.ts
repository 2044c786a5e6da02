import type { Color } from '../../engine/vocabulary.js';
import type { Summary } from '../../games/play/look.js';
import type { Post, Settings, Vote } from '../../games/records.js';
import type { Moment } from '../../games/time.js';

export interface PostContext {
  game: Summary;
  post: Post;
  /** The number of the turn that it also tells, if it is the computer's reply to one. */
  firstNumber?: number;
  moment: Moment;
  settings: Record<Color, Settings>;
  /** Leaves the players' names out of the text, for when AutoMod refuses one. */
  anonymous: boolean;
  /** The game's touch board, where that is on. */
  link?: string | null;
  /** Set for a vote game. */
  vote?: Vote | null;
  /** The settings of the voters whom it pings. */
  voters?: ReadonlyMap<string, Settings>;
}
