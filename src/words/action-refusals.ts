import type { ActionRefusal, FormationRefusal } from '../engine/state/refusals.js';
import { quoted } from '../engine/vocabulary.js';
import { roleNoun, standingNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { fenRefusal } from './fen-refusals.js';
import { lettersFor, moveRefusal } from './move-refusals.js';
import { say } from './say.js';
import { cardObstacle } from './targets.js';
import { ownLetter } from './typing.js';

export function formationRefusal(why: FormationRefusal): Phrase {
  switch (why.code) {
    case 'not-a-formation':
      return phrase('formation-unread', {
        text: quoted(why.text),
        rank: why.example.map(({ role }) => ownLetter(role)).join(''),
        squares: why.example
          .slice(0, 2)
          .map(({ role, square }) => ownLetter(role) + square)
          .join(' '),
        hasPikeman: why.example.some(({ role }) => role === 'pikeman'),
      });
    case 'pawn-in-formation':
      return phrase('formation-pawn', {
        hasPikeman: why.placeable.includes('pikeman'),
        letters: lettersFor(why.placeable),
      });
    case 'too-many-ranks':
      return phrase('formation-too-many-ranks', { count: why.ranks });
    case 'uneven-rank':
      return phrase('formation-uneven-rank', why);
    case 'wrong-count':
      return phrase('formation-wrong-count', {
        ...why,
        piece: roleNoun(why.role),
        letter: ownLetter(why.role),
      });
    case 'outside-area': {
      const ranks = why.ranks.toSorted((a, b) => a - b).map(String);
      return phrase('formation-outside-area', { square: why.square, ranks, count: ranks.length });
    }
    case 'fixed-piece':
      return phrase('formation-fixed-piece', { piece: roleNoun(why.role), square: why.home });
    case 'square-taken':
      return phrase('formation-square-taken', { piece: roleNoun(why.role), square: why.square });
    case 'same-colour':
      return phrase('formation-same-colour', {
        pieces: why.squares.map((square) => standingNoun({ roles: [why.role], square })),
      });
  }
}

/** The cause, which may quote what someone typed. */
export function actionRefusal(why: ActionRefusal): Phrase {
  switch (why.code) {
    case 'discard-first':
      return phrase('action-discard-first', why);
    case 'impossible-opening':
      return phrase('action-impossible-opening', { why: fenRefusal(why.why) });
    case 'bad-formation':
      return formationRefusal(why.why);
    case 'illegal-move':
      return moveRefusal(why.why);
    case 'unplayable-card':
      return cardObstacle(why.why);
    default:
      return phrase(`action-${why.code}`);
  }
}

/** `lead` says which action was refused, where that is not plain. */
export const ruleRefusalWords = ({ lead, why }: { lead?: Phrase | undefined; why: ActionRefusal }): string =>
  [lead, actionRefusal(why)].flatMap((each) => (each ? say(each) : [])).join(' ');
