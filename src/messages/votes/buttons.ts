import { roundOf } from '../../club/votes/count.js';
import type { Look } from '../../games/play/look.js';
import { say } from '../../words/say.js';
import { type Button, button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { planWords } from './plans.js';

// What a vote game adds to the panels of any other.

export const votesButton = (gameId: string, label = say('vote-button-votes')): Button =>
  button(label, ['votes', gameId]);

export const draftWords = ({ voter }: Look): string | false =>
  !!voter?.draft.length && say('vote-draft', { turn: planWords(voter.draft) });

export function voterButtons({ game, voter }: Look): Button[] {
  if (!voter) return [];
  const startOver = button(say('vote-button-start-over'), ['vote-start-over', game.id]);
  return [votesButton(game.id), ...(voter.draft.length > 0 ? [startOver] : [])];
}

export const resignQuestion = ({ game, view }: Look): Message => ({
  content: say('vote-resign-question'),
  rows: buttonRows(
    button(say('vote-button-resign'), ['vote-resign', game.id, roundOf(view)], 'danger'),
    button(say('button-keep-playing'), ['dismiss']),
  ),
});
