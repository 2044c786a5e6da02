// The panels that a player opens to look, rather than to move.
import { advanceReview, reviewSize } from '../../src/computer/review/review.js';
import { byTurn } from '../../src/engine/record/deeds.js';
import { historyOf } from '../../src/engine/record/history.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { opposite } from '../../src/engine/vocabulary.js';
import { replayOf } from '../../src/games/play/rewind.js';
import { DAY } from '../../src/games/time.js';
import { makeReport, weighRetry } from '../../src/jobs/reviews/search.js';
import { pastMessage } from '../../src/messages/boards/past.js';
import { ANY_PIECE, dangerOf, reachMessage } from '../../src/messages/boards/reach.js';
import { handMessage } from '../../src/messages/cards/hand.js';
import { button } from '../../src/messages/controls.js';
import { boardMessage } from '../../src/messages/play/board.js';
import { ownBoard } from '../../src/messages/play/position.js';
import { overviewMessage } from '../../src/messages/reviews/overview.js';
import { pointMessage, rollMessage } from '../../src/messages/reviews/pages.js';
import { retryScreen, withVerdict } from '../../src/messages/reviews/retry.js';
import { reportFor } from '../../src/study/reviews/reviews.js';
import { say } from '../../src/words/say.js';
import { lookOf } from '../../test/support/taps.js';
import { boardWith, EVERY, studyPanels } from './panels.js';

/** A shallow search finds faults enough, in words of the same length. */
const REVIEW_EFFORT = { steps: 2000 };

function gameLook(view, unposted = []) {
  const look = lookOf(view);
  const seat = (name) => ({ userId: '1', names: [name], level: null, deadline: 3 * DAY });
  const terms = { variant: view.variant, rated: true, moveTime: 3 * DAY, bank: null };
  const game = {
    ...look.game,
    terms,
    pause: null,
    seats: { white: seat('Alexandra'), black: seat('Benedict') },
  };
  return { ...look, game, unposted, premoves: [], moment: { now: 0, wall: Date.now() } };
}

function reviewPanels(steps) {
  const report = reportFor(
    makeReport(steps, advanceReview(steps, [], reviewSize(steps), REVIEW_EFFORT)),
    'white',
  );
  const look = gameLook(viewFor(steps.at(-1).state, 'white'));
  const roll = report.luck && steps[report.luck.decidingRoll.index];
  return [
    overviewMessage(look.game, look.view.outcome, report),
    ...(roll
      ? [rollMessage(look, report.luck, { view: viewFor(roll.state, 'spectator'), events: roll.events })]
      : []),
    ...report.turningPoints.flatMap((point) => {
      const [view, { action }] = [viewFor(steps[point.index].before, point.color), point.played];
      const isBattle = steps[point.index].events.some(({ type }) => type === 'battle');
      const [asked, tried] = [[], [{ color: point.color, action, ...(isBattle && { ending: 'win' }) }]].map(
        (line) => {
          const board = boardWith('review', { view }, line);
          return studyPanels(board, retryScreen(look.game.id, report, point, board), null)[0];
        },
      );
      const verdict = weighRetry({ point, cards: [], action, view });
      return [pointMessage(look, report, point, view), asked, withVerdict(tried, point, verdict, false)];
    }),
  ];
}

export async function lookingPanels(games) {
  const panels = { Hand: [], Board: [], History: [], 'look-ups': [], review: [] };
  for (const { state, log } of games) {
    const { steps } = historyOf(state, log);
    const turns = byTurn((await replayOf(state, log)).deeds);
    for (const [index, { before, color, events }] of steps.entries()) {
      if (index % EVERY > 0 || before.table.phase !== 'play') continue;
      const look = gameLook(viewFor(before, color));
      for (const each of [look, gameLook(viewFor(before, opposite(color)))]) {
        panels.Board.push(boardMessage(each));
        if (variantOf(each.view.variant).cards) panels.Hand.push(handMessage(each, each.view.viewer));
      }
      const past = { now: gameLook(viewFor(state, color)), turns, last: turnsPlayed(state.table) };
      panels.History.push(pastMessage(past, turnsPlayed(before.table), look.view, color));
      const back = button(say('help-back'), ['back']);
      for (const choice of [
        ANY_PIECE,
        dangerOf(color),
        ...events.flatMap(({ type, from }) => (type === 'move' ? from : [])),
      ])
        panels['look-ups'].push(reachMessage(ownBoard(look), choice, (next) => ['look', next], back));
    }
    panels.review.push(...reviewPanels(steps));
  }
  return panels;
}
