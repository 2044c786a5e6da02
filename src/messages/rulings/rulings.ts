import {
  decisionKey,
  decisionsFor,
  endedOnTime,
  hasEmptySeat,
  MAX_RULINGS,
} from '../../club/rulings/choices.js';
import type { Case, Docket } from '../../club/rulings/docket.js';
import { reasonMark } from '../../club/rulings/reasons.js';
import type { Verdict } from '../../club/rulings/rule.js';
import { hasResult, type Outcome } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { COLORS, type Color, capitalize, listed } from '../../engine/vocabulary.js';
import { keepsPosting } from '../../games/play/edit.js';
import type { Look, Summary } from '../../games/play/look.js';
import type { Decision } from '../../games/records.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { termsWords } from '../challenges/challenge.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { button, buttonRows, type Id, menus, type Option } from '../controls.js';
import type { Message } from '../message.js';
import { namesIn } from '../posts/posts.js';
import { duration, lines, mention, seatName, shownName } from '../text.js';
import { rulingEffectWords } from '../tournaments/rulings.js';
import { decisionWords, managerWords, ratingShiftWords, reasonLine } from './ruling-post.js';

// What a manager sees.

const SHOWN_RULINGS = 3;

const shortName = (game: Summary, color: Color): string => shownName(seatName(game, color), 32);

const titleOf = (game: Summary, names: Names): string =>
  `${variantOf(game.terms.variant).name}, ${names.white} against ${names.black}`;

const scoreWords = (outcome: Outcome, names: Names): string =>
  outcome.winner ? `a win for ${names[outcome.winner]}` : 'a draw';

function caseOption({ game, outcome, moveNumber }: Case): Option {
  const result = outcome?.winner ? `${capitalize(outcome.winner)} won` : 'drawn';
  const state = outcome ? (hasResult(outcome) ? result : 'no result') : 'running';
  const began = new Date(game.wallStartedAt).toISOString().slice(0, 10);
  return {
    label: `${shortName(game, 'white')} vs ${shortName(game, 'black')} (${game.id.slice(-5)})`,
    description: `${variantOf(game.terms.variant).name} · ${state} · move ${moveNumber} · began ${began}`,
    value: game.id,
  };
}

export function docketMessage(
  { running, finished, newer, older }: Docket,
  playerId: string | null,
  reason: string,
): Message {
  const whose = playerId ? `${mention(playerId)} has` : 'This server has';
  if (running.length + finished.length === 0 && !newer && !older)
    return { content: `${whose} no game in a channel that you can see.` };
  const page = (from: string): Id => ['rule-list', reasonMark(reason), playerId ?? 'all', from];
  return {
    content: lines(
      playerId
        ? `Which game of ${mention(playerId)}'s is the ruling on?`
        : 'Which game is the ruling on? These are the latest; the `player` option lists all of one person’s.',
      reasonLine(reason),
    ),
    rows: [
      ...menus('A running game', ['rule-pick', reasonMark(reason), 'running'], running.map(caseOption)),
      ...menus('A finished game', ['rule-pick', reasonMark(reason), 'finished'], finished.map(caseOption)),
      ...buttonRows(
        newer !== null && button('Newer', page(newer)),
        older !== null && button('Older', page(older)),
      ),
    ],
  };
}

function labelOf(game: Summary, decision: Decision): string {
  if (decision.kind === 'time') return `Add ${duration(decision.time)}`;
  if (decision.kind !== 'result') return capitalize(decision.kind);
  return decision.winner
    ? `${capitalize(decision.winner)} wins (${shortName(game, decision.winner)})`
    : 'Draw';
}

export function choicesMessage({ game, view, moment }: Look, reason: string): Message {
  const names = namesIn(game);
  const decisions = decisionsFor(game, view);
  const waited = listed(view.waitingOn.map((color) => names[color]));
  const earlier = game.rulings ?? [];
  const buttonsOf = (...kinds: Decision['kind'][]) =>
    buttonRows(
      ...decisions
        .filter(({ kind }) => kinds.includes(kind))
        .map((each) =>
          button(labelOf(game, each), ['rule-ask', reasonMark(reason), game.id, decisionKey(each)]),
        ),
    );
  const times = decisions.filter(({ kind }) => kind === 'time');
  return {
    content: lines(
      `**${titleOf(game, names)}**. ${termsWords(game.terms)}.`,
      view.outcome
        ? outcomeWords(view.outcome, names, variantOf(view.variant))
        : `It waits for ${waited}.${deadlineWords(game, view.waitingOn, names, moment)}`,
      ...earlier
        .slice(-SHOWN_RULINGS)
        .map((each) => `-# Ruled by ${managerWords(each)}: ${decisionWords(each.decision, names)}.`),
      earlier.length > 0 &&
        `-# That is ${earlier.length} of the ${MAX_RULINGS} rulings that a game may have.`,
      endedOnTime(game, view) &&
        hasEmptySeat(game) &&
        '-# It cannot be reopened, as a player has left Knook.',
      'What is your ruling? You are asked before anything changes.',
      reasonLine(reason),
    ),
    rows: [
      ...buttonsOf('result'),
      ...buttonsOf('void', 'reopen'),
      ...menus(
        `Add time for ${listed(view.waitingOn.map((color) => shortName(game, color)))}`,
        ['rule-ask', reasonMark(reason), game.id],
        times.map((each) => ({ label: labelOf(game, each), value: decisionKey(each) })),
      ),
    ],
  };
}

function recordWords({ game, view, ruling: { before } }: Verdict, names: Names): string | null {
  if (COLORS.some((color) => game.seats[color].level !== null)) return null;
  const [old, next] = [before, view.outcome].map(
    (each) => each && hasResult(each) && scoreWords(each, names),
  );
  if (old && next) return `In the players' records, ${next} takes the place of ${old}.`;
  if (old) return `${capitalize(old)} is taken off the players' records.`;
  return next ? `${capitalize(next)} is added to the players' records.` : null;
}

function reopeningWords({ view, news }: Verdict): string | false {
  if (!news.reseeded) return false;
  const hasHands = Object.values(news.reseeded.hands).flat().length > 0;
  const also =
    view.phase === 'setup'
      ? ' Both players set up afresh.'
      : hasHands
        ? ' Both hands are shown to both players.'
        : '';
  return `Its seed has been shown, so rolls and draws come from a new one.${also}`;
}

function consequences(verdict: Verdict, names: Names): (string | false | null)[] {
  const { game, view, ruling, news, tournament, moment } = verdict;
  const clock = deadlineWords(game, view.waitingOn, names, moment).trim();
  if (ruling.decision.kind === 'time') return [clock];
  const waited = listed(view.waitingOn.map((color) => names[color]));
  return [
    !ruling.before && `Play stops at move ${view.moveNumber}, and cannot go on afterwards.`,
    !view.outcome &&
      `Play goes on from move ${view.moveNumber}, with full time for ${waited} once the thread shows it.`,
    reopeningWords(verdict),
    recordWords(verdict, names),
    ratingShiftWords(news.ratings, names) ?? 'No rating changes.',
    rulingEffectWords(tournament),
  ];
}

const rulingPhrase = ({ view, ruling }: Verdict, names: Names): string =>
  decisionWords(ruling.decision, names, listed(view.waitingOn.map((color) => names[color])));

export function questionMessage(verdict: Verdict): Message {
  const { game, ruling, stamp } = verdict;
  const names = namesIn(game);
  const mark = reasonMark(ruling.reason ?? '');
  const told = keepsPosting(game)
    ? 'Its thread is told that you ruled this, and why.'
    : 'Its thread is out of reach. It is told that you ruled this, and why, once that is mended.';
  return {
    content: lines(
      `**Rule that ${rulingPhrase(verdict, names)}?**`,
      `-# ${titleOf(game, names)}`,
      ...[
        ...consequences(verdict, names),
        told,
        ruling.isOwn && 'It is your own game, and the post says so.',
      ].map((each) => each && `- ${each}`),
      reasonLine(ruling.reason ?? ''),
    ),
    rows: buttonRows(
      button('Confirm', ['rule-make', mark, game.id, decisionKey(ruling.decision), stamp], 'danger'),
      button('Back', ['rule-pick', mark, game.id]),
      button('Leave it', ['dismiss']),
    ),
  };
}

export function ruledMessage(verdict: Verdict): Message {
  const names = namesIn(verdict.game);
  return {
    content: lines(
      `You have ruled that ${rulingPhrase(verdict, names)}.`,
      ratingShiftWords(verdict.news.ratings, names),
    ),
  };
}
