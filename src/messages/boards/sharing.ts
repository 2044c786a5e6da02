import { variantOf } from '../../engine/variants/index.js';
import type { Look } from '../../games/play/look.js';
import { variantNoun } from '../../phrases/nouns.js';
import { outcomeWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { button, buttonRows, type Id } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn } from '../posts/posts.js';
import { lines, mention } from '../text.js';

/** Its handler makes the message afresh from `what`. */
export const shareButton = (what: Id): Row[] => buttonRows(button(say('sharing-button'), ['share', ...what]));

export const sharedBy = ({ content, picture }: Message, userId: string): Message => ({
  content: lines(content, `-# ${say('sharing-by', { name: mention(userId) })}`),
  picture,
});

export function gifCaption({ game, view }: Look): Message {
  const [variant, names] = [variantOf(view.variant), namesIn(game)];
  return {
    content: lines(
      say(view.outcome ? 'sharing-game' : 'sharing-game-so-far', {
        variant: variantNoun(variant.id),
        ...names,
      }),
      view.outcome && outcomeWords(view.outcome, names, variant),
    ),
  };
}
