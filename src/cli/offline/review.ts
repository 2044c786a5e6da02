import { setImmediate } from 'node:timers/promises';
import { advanceReview, reviewOf, reviewSize } from '../../computer/review/review.js';
import { parseVariant, replayGame } from '../../engine/record/replay.js';
import { stepsOf } from '../../engine/record/steps.js';
import type { Choice, Finding, Judged, Review, Steps } from '../../engine/review.js';
import { COLORS, capitalize, withArticle } from '../../engine/vocabulary.js';
import { say } from '../../service/files.js';
import { choiceWords, explanationWords, luckWords, placedName } from '../../words/review.js';
import { orRefuse } from './or-refuse.js';
import { clearProgress, showProgress } from './progress-bar.js';
import { soundGames } from './records.js';

async function reviewed(steps: Steps, label: string): Promise<Review> {
  const size = reviewSize(steps);
  let findings: Finding[] = [];
  while (findings.length < size) {
    showProgress(label, findings.length, size);
    findings = advanceReview(steps, findings, 4);
    await setImmediate();
  }
  clearProgress();
  return reviewOf(steps, findings);
}

const sanOf = (choice: Choice | undefined): string => (choice?.type === 'move' ? choice.move.san : '--');
const cardsIn = (choices: Choice[]) =>
  choices.flatMap(({ action }) =>
    'targets' in action ? { card: action.card, targets: action.targets } : [],
  );

/** An entry for each of the PGN's moves. The cards of a turn are listed with the move that ends it. */
function makeJson({ accuracy, moves, luck }: Review): string {
  const entries = [];
  let turn: Judged[] = [];
  for (const move of moves) {
    turn.push(move);
    if (move.played.type === 'card') continue;
    const cards = turn.flatMap(({ played, judgement }) =>
      cardsIn([played]).map((card) => ({ ...card, judgement })),
    );
    const bestCards = cardsIn(move.best);
    entries.push({
      san: sanOf(move.played),
      judgement: move.judgement,
      best: sanOf(move.best.at(-1)),
      ...(cards.length > 0 && { cards }),
      ...(bestCards.length > 0 && { bestCards }),
    });
    turn = [];
  }
  return JSON.stringify({ accuracy, moves: entries, ...(luck && { attacks: luck.attacks }) });
}

function reviewLines({ accuracy, moves, turningPoints, luck }: Review): string[] {
  const sides = COLORS.map((color) => {
    const count = (judgement: string) =>
      moves.filter((move) => move.color === color && move.judgement === judgement).length;
    const faults = `inaccuracies ${count('inaccuracy')}, mistakes ${count('mistake')}, blunders ${count('blunder')}`;
    return `${capitalize(color)}: ${accuracy[color] === null ? 'no move' : `accuracy ${accuracy[color]}%, ${faults}`}`;
  });
  const points = turningPoints.flatMap((point) => [
    '',
    `${placedName(point)} is ${withArticle(point.judgement ?? '')}.`,
    ...Object.values(explanationWords(point)).flatMap((sentences) => (sentences ? `  ${sentences}` : [])),
  ]);
  const others = moves
    .filter(({ judgement, index }) => judgement && !turningPoints.some((point) => point.index === index))
    .map(
      (move) =>
        `  ${placedName(move)}, ${move.judgement}. Better: ${move.best.map(choiceWords).join(', then ')}`,
    );
  return [
    ...sides,
    ...points,
    ...(others.length > 0 ? ['', 'Also:', ...others] : []),
    ...(luck ? ['', ...luckWords(luck)] : []),
  ];
}

export async function review(
  file: string,
  { json, variant }: { json?: boolean; variant?: string },
): Promise<void> {
  if (variant !== undefined) orRefuse(parseVariant(variant));
  const games = soundGames(file, (game) => {
    const replayed = replayGame(game, variant);
    return replayed.ok ? stepsOf(game, variant) : replayed;
  });
  let gap: string[] = [];
  for await (const { name, found: steps } of games) {
    const found = await reviewed(steps, name);
    if (json) say(makeJson(found));
    else say(...gap, name, ...reviewLines(found));
    gap = [''];
  }
}
