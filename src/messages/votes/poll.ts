import { type Proposal, roundOf } from '../../club/votes/count.js';
import { arrowOf } from '../../club/votes/plans.js';
import type { Poll } from '../../club/votes/voting.js';
import type { Arrow } from '../../engine/marks.js';
import type { Color } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import type { Look } from '../../games/play/look.js';
import { say } from '../../words/say.js';
import { openId } from '../boards/study.js';
import { type Button, button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { toCode } from '../play/army-chooser.js';
import { ownBoard } from '../play/position.js';
import { clip, lines, timestamp } from '../text.js';
import { votesButton } from './buttons.js';
import { planWords } from './plans.js';

/** Each has a row, and the fifth row is the panel's own. */
const LEADING = 4;
const LONGEST_NAME = 200;

const nameOf = ({ proposals }: Poll, proposal: Proposal): string =>
  clip(planWords(proposal.plan, proposals.indexOf(proposal) + 1), LONGEST_NAME);

/** Proposals that differ only in their cards, or in what travels, share an arrow. */
function arrowsOf(look: Look, color: Color, leading: Proposal[]): Arrow[] {
  const arrows = new Map<string, Arrow>();
  for (const { plan, backers } of leading) {
    const path = arrowOf(look.view, color, plan);
    if (!path) continue;
    const key = path.from + path.to;
    const { kind = arrows.size === 0 ? 'better' : 'played', count = 0 } = arrows.get(key) ?? {};
    arrows.set(key, { ...path, kind, count: count + backers.length });
  }
  return [...arrows.values()];
}

function tryButton({ game }: Look, { id, plan }: Proposal): Button | false {
  const [first] = plan === 'resign' ? [] : plan;
  if (!first || first.type === 'order') return false;
  return button(
    say('vote-button-try'),
    first.type === 'setup'
      ? ['army-show', game.id, toCode(first.formation)]
      : openId('proposal', `${game.id}-${id}`),
  );
}

function proposalRow(look: Look, poll: Poll, proposal: Proposal) {
  const turn = nameOf(poll, proposal);
  // On a phone the text is out of sight, so the button has the count too.
  const votes = proposal.backers.length;
  const id = ['vote-back', look.game.id, roundOf(look.view), proposal.id];
  return buttonRows(
    proposal === poll.own
      ? button(`✓ ${say('vote-tally-other', { turn, votes })}`, id, 'yes')
      : button(say('vote-button-back', { turn, votes }), id, 'main'),
    tryButton(look, proposal),
  );
}

export const pingButton = (gameId: string, isPinged: boolean): Button =>
  button(say(isPinged ? 'vote-button-unping' : 'vote-button-ping'), [
    'vote-ping',
    gameId,
    isPinged ? 'off' : 'on',
  ]);

function closingWords({ game, moment }: Look, color: Color, { isDecided, isOvertime }: Poll): string | null {
  if (game.pause) return null;
  const deadline = deadlineAsOf(game, game.seats[color], moment.now) ?? moment.now;
  if (isDecided || deadline <= moment.now) return say('vote-closing');
  return isOvertime ? say('vote-next-decides') : say('vote-closes', { when: timestamp(deadline, moment) });
}

/** The leading proposals of the voter's own side, each with a button to back it and one to try it. */
export function pollMessage(look: Look, color: Color, poll: Poll, lead?: string): Message {
  const { game, view } = look;
  const { proposals, own, isPinged } = poll;
  const leading = proposals.slice(0, LEADING);
  const others = proposals.length - leading.length;
  const opener = view.phase === 'setup' ? 'button-set-up' : 'button-move';
  return {
    content: lines(
      lead,
      proposals.length === 0 && say('vote-none'),
      ...leading.map(
        (each) => `- ${say('vote-line', { turn: nameOf(poll, each), votes: each.backers.length })}`,
      ),
      others > 0 && `-# ${say('vote-more', { count: others })}`,
      own && say('vote-own', { turn: nameOf(poll, own) }),
      closingWords(look, color, poll),
    ),
    rows: [
      ...leading.flatMap((each) => proposalRow(look, poll, each)),
      ...buttonRows(
        button(say(opener), ['move', game.id], own ? 'plain' : 'main'),
        votesButton(game.id, say('vote-button-refresh')),
        pingButton(game.id, isPinged),
      ),
    ],
    picture: view.phase === 'play' ? ownBoard(look, { arrows: arrowsOf(look, color, leading) }) : undefined,
  };
}
