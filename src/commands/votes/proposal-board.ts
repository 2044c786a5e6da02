import { pollOf, requireVoter } from '../../club/votes/voting.js';
import { Refusal } from '../../games/refusal.js';
import { boardButton, lineNames, lineSoFar } from '../../messages/boards/study.js';
import { spare } from '../../messages/phone.js';
import { votesButton } from '../../messages/votes/buttons.js';
import { say } from '../../words/say.js';
import type { StudyKind } from '../boards/kind.js';
import { gameNamed } from '../play/find-game.js';

/** Playing on from a proposal of one's own side. Its subject is a game and the proposal: `abc123-0f3a…`. */
export const proposal: StudyKind = {
  name: 'proposal',

  async open(call, subject) {
    const [gameId, id] = subject.split('-');
    const look = await gameNamed(call, gameId);
    const ref = requireVoter(look);
    const { proposals } = await pollOf(call.backend, call.actor, ref);
    const plan = proposals.find((each) => each.id === id)?.plan;
    if (!plan || plan === 'resign' || look.view.phase !== 'play') throw new Refusal('vote-cannot-try');
    return { start: { view: look.view }, play: plan.map((action) => ({ color: ref.color, action })) };
  },

  show(_, board) {
    const { subject, line, deeds } = board;
    const isWonForThem =
      !line.at(-1)?.ending &&
      deeds.at(-1)?.events.some((event) => event.type === 'battle' && event.outcome !== 'held');
    return {
      text: [
        spare(2, say('vote-trying')),
        line.length > 0 && lineSoFar(deeds),
        isWonForThem && `-# ${say('vote-trying-battle')}`,
      ],
      names: lineNames(),
      buttons: [
        line.length > 0 && boardButton(board, say('study-button-undo'), 'undo', 'main'),
        boardButton(board, say('study-button-danger'), 'danger'),
        boardButton(board, say('study-button-flip'), 'flip'),
        votesButton(subject.split('-')[0] ?? ''),
      ],
    };
  },
};
