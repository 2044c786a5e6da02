// The panels that a player meets, built as the bot builds them.
import { choosingOn } from '../../src/commands/boards/flow.js';
import { lineScreen } from '../../src/commands/boards/line.js';
import { doneWords } from '../../src/commands/play/acting.js';
import { chooseAction } from '../../src/computer/choose.js';
import { standardFormation } from '../../src/engine/rules/formation.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { studyMessage } from '../../src/messages/boards/study.js';
import { chooserFor, readChoice } from '../../src/messages/boards/study-chooser.js';
import { cardChoice, cardTaps } from '../../src/messages/cards/card-chooser.js';
import { lessonScreen } from '../../src/messages/lessons/screen.js';
import { armyPanel, swapStep } from '../../src/messages/play/army.js';
import { choiceBefore, moveChosen, START } from '../../src/messages/play/chooser.js';
import { movePanel } from '../../src/messages/play/picker.js';
import { questionOfMove } from '../../src/messages/play/question.js';
import { puzzleScreen, wrongWords } from '../../src/messages/puzzles/puzzle.js';
import { boardOf } from '../../src/study/boards/boards.js';
import { courseOf } from '../../src/study/lessons/catalog.js';
import { judge } from '../../src/study/lessons/judge.js';
import { puzzlesOf } from '../../src/study/puzzles/catalog.js';
import { attemptsOf, startOf } from '../../src/study/puzzles/solving.js';
import { aftermathWords } from '../../src/words/narration.js';
import { answerActions, boardAfter, wrongAction } from '../../test/support/lessons.js';
import { lookOf } from '../../test/support/taps.js';
import { playOut } from '../../test/support/whole-game.js';

const MOST_ACTIONS = 120;
/** A line is tried, and a vote cast, at every so many actions. */
export const EVERY = 5;
const { settings } = lookOf(null);

/** The choices between the first panel and this action. */
function stepsTo(view, action) {
  if (action.type === 'move') {
    const move = moveChosen(view, `go-${action.move}`);
    return [...new Set([`at-${move.from}`, choiceBefore(move)])];
  }
  if (!action.targets) return [];
  const after = (count) => cardChoice(view, { ...action, targets: action.targets.slice(0, count) }, 'card');
  const first = cardTaps(view).find(({ value }) => `${value}-`.startsWith(`${after(0)}-`)).value;
  return [first, ...action.targets.slice(1).map((_, index) => after(index + 1))];
}

/** A private board as it stands, and at each step towards `action`. */
export function studyPanels(board, screen, action) {
  const choosing = choosingOn(board, screen);
  const steps = choosing && action ? stepsTo(board.mover, action) : [];
  return [choosing && chooserFor(choosing), ...steps.map((choice) => readChoice(choosing, choice))].map(
    (chooser) => studyMessage(board, screen, chooser, settings),
  );
}

export const boardWith = (kind, start, line, more = {}) =>
  boardOf({
    kind,
    subject: 'abcdefghij',
    start,
    line,
    side: start.view.turn,
    done: false,
    notes: {},
    ...more,
  });

/** The game's own next moves, as long as they are only moves, tried from this position. */
function linePanels(turns) {
  const look = { ...lookOf(turns[0].view), premoves: [] };
  const end = turns.findIndex(({ action }) => action.type !== 'move');
  const line = turns.slice(0, end < 0 ? undefined : end).map(({ view, action, events }) => {
    const battle = events.find(({ type }) => type === 'battle');
    return {
      color: view.turn,
      action,
      ...(battle && { ending: battle.outcome === 'held' ? 'hold' : 'win' }),
    };
  });
  return line.flatMap(({ action }, count) => {
    const board = boardWith('line', { view: look.view }, line.slice(0, count));
    const isLegal = moveOffers(board.mover).some(({ san }) => san === action.move);
    return studyPanels(board, lineScreen(board, look), isLegal && action);
  });
}

function turnPanels(look, action, before) {
  const keptTurn = ['card', 'discard'].includes(before?.action.type);
  const lead = keptTurn ? [doneWords(before.action), ...aftermathWords(before.events)].join(' ') : undefined;
  const question = action.type === 'move' && questionOfMove(look, moveChosen(look.view, `go-${action.move}`));
  return [
    movePanel(look, START, lead),
    ...stepsTo(look.view, action).map((choice) => movePanel(look, choice)),
    ...(question ? [question] : []),
  ];
}

function armyPanels(view) {
  const formation = standardFormation(variantOf(view.variant));
  const arrangement = { look: lookOf(view), color: view.viewer, formation, saved: [] };
  return [armyPanel(arrangement), swapStep(arrangement, view.viewer === 'white' ? 'a1' : 'a10')];
}

export function selfPlay(variant, seed) {
  const turns = [];
  function choose(view, random) {
    const action = chooseAction(view, { level: 1, random, timeScale: Number.POSITIVE_INFINITY });
    turns.push({ view, action });
    return action;
  }
  const { log, state } = playOut(variant, seed, {
    choose,
    limit: MOST_ACTIONS,
    visit: (_, events) => Object.assign(turns.at(-1), { events }),
  });
  return { turns, log, state };
}

export function gamePanels(games) {
  const panels = { Move: [], 'Try a line': [], voting: [] };
  for (const { turns } of games) {
    for (const [index, { view, action }] of turns.entries()) {
      if (view.phase === 'setup') panels.Move.push(...armyPanels(view));
      if (view.phase !== 'play') continue;
      const look = lookOf(view);
      panels.Move.push(...turnPanels(look, action, turns[index - 1]));
      if (index % EVERY > 0) continue;
      panels['Try a line'].push(...linePanels(turns.slice(index, index + 3)));
      const game = { ...look.game, seats: { white: look.game.seats.white, black: look.game.seats.white } };
      panels.voting.push(...turnPanels({ ...look, game, voter: { draft: [] } }, action));
    }
  }
  return panels;
}

/** Each lesson with its hint, a wrong try, and its answer. */
export const lessonPanels = () =>
  VARIANTS.map(({ id }) => courseOf(id)).flatMap((course) =>
    course.lessons.flatMap((lesson) => {
      const at = (actions, next, notes = {}) => {
        const board = { ...boardAfter(course, lesson, actions), notes: { lesson: lesson.id, ...notes } };
        return studyPanels(board, lessonScreen({ course, lesson, board }, judge(lesson, board), null), next);
      };
      const hinted = at([], null, { hintAt: 0 });
      if (lesson.army) return [...at([]), ...hinted];
      const answer = answerActions(course, lesson);
      return [
        ...hinted,
        ...at([wrongAction(course, lesson)]),
        ...answer.flatMap((action, count) => at(answer.slice(0, count), action)),
        ...at(answer),
      ];
    }),
  );

function panelsOfPuzzle(puzzle) {
  const [start, attempts] = [{ view: startOf(puzzle) }, attemptsOf(puzzle)];
  const solver = { rating: 1234, streak: 3, bestStreak: 5, change: null, results: {}, hints: [] };
  const missed = { ...solver, change: { id: puzzle.id, points: -12 }, results: { [puzzle.id]: 'missed' } };
  const at = (count, action, { done = false, lead, ...more } = {}) => {
    const notes = { puzzle: puzzle.id, isRated: true, isResumed: false, ...more };
    const board = boardWith('puzzle', start, attempts.slice(0, count), { done, notes });
    const screen = puzzleScreen(puzzle, board, notes, lead ? missed : solver);
    return studyPanels(board, { ...screen, text: [...screen.text, lead] }, action);
  };
  return [
    ...attempts.flatMap(({ color, action }, count) => (color === start.view.turn ? at(count, action) : [])),
    ...at(0, null, { lead: wrongWords(puzzle, moveOffers(start.view)[0], false) }),
    ...at(0, null, { hintAt: 0 }),
    ...at(attempts.length, null, { done: true }),
  ];
}

/** So many puzzles of each variant, evenly spread, each with a wrong try, its hint and its solution. */
export const puzzlePanels = (count) =>
  VARIANTS.flatMap(({ id }) => {
    const all = puzzlesOf(id);
    return all.filter((_, index) => index % Math.ceil(all.length / count) === 0).flatMap(panelsOfPuzzle);
  });
