import type { Plan } from '../../club/votes/count.js';
import type { Action } from '../../engine/state/action.js';
import { cardNoun } from '../../phrases/nouns.js';
import { cardName } from '../../words/card-faces.js';
import { say } from '../../words/say.js';

const squaresIn = (targets: string[]): string[] => targets.flatMap((key) => /^[a-z]\d+/.exec(key)?.[0] ?? []);

function actionWords(action: Action, place: number): string {
  switch (action.type) {
    case 'setup':
      return say('vote-plan-army', { number: place });
    case 'order':
      return say(action.first ? 'button-go-first' : 'button-go-second');
    case 'move':
      return action.move;
    case 'pass':
      return say('list-pass');
    case 'discard':
      return `[${say('vote-plan-discard', { card: cardNoun(action.card) })}]`;
    default:
      return `[${[cardName(action.card), ...squaresIn(action.targets)].join(' ')}]`;
  }
}

/** "[Whetstone e2] Nf3". An army has no short name, so it is called by its place in a list. */
export const planWords = (plan: Plan, place = 1): string =>
  plan === 'resign' ? say('vote-plan-resign') : plan.map((action) => actionWords(action, place)).join(' ');
