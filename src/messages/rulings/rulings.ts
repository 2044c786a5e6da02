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
import { COLORS, type Color } from '../../engine/vocabulary.js';
import { isVoteGame, keepsPosting } from '../../games/play/edit.js';
import type { Look, Summary } from '../../games/play/look.js';
import type { Decision } from '../../games/records.js';
import { colorNoun, variantNoun } from '../../phrases/nouns.js';
import type { Phrase } from '../../phrases/phrase.js';
import { phrase } from '../../phrases/phrase.js';
import { durationNoun } from '../../phrases/times.js';
import { type Names, outcomeWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { termsWords } from '../challenges/challenge.js';
import { deadlineWords } from '../clocks/deadlines.js';
import { button, buttonRows, type Id, menus, type Option } from '../controls.js';
import { dayWords } from '../lists/game-links.js';
import type { Message } from '../message.js';
import { namesIn } from '../posts/posts.js';
import { lines, mention, seatName, shownName } from '../text.js';
import { rulingEffectWords } from '../tournaments/rulings.js';
import { decisionPhrase, ratingShiftWords, reasonLine, ruledBy } from './ruling-post.js';

// What a manager sees.

const SHOWN_RULINGS = 3;

const shortName = (game: Summary, color: Color): string => shownName(seatName(game, color), 32);

const titleOf = (game: Summary, names: Names): string =>
  say('ruling-game', { variant: variantNoun(game.terms.variant), white: names.white, black: names.black });

const scoreNoun = (outcome: Outcome, names: Names): Phrase =>
  outcome.winner ? phrase('ruling-a-win', { name: names[outcome.winner] }) : phrase('ruling-a-draw');

function caseOption({ game, outcome, moveNumber }: Case): Option {
  const state = outcome?.winner
    ? say('ruling-state-won', { color: colorNoun(outcome.winner) })
    : say(`ruling-state-${outcome ? (hasResult(outcome) ? 'drawn' : 'void') : 'running'}`);
  return {
    label: say('ruling-case', {
      white: shortName(game, 'white'),
      black: shortName(game, 'black'),
      mark: game.id.slice(-5),
    }),
    description: say('ruling-case-details', {
      variant: variantNoun(game.terms.variant),
      state,
      move: moveNumber,
      day: dayWords(game.wallStartedAt),
    }),
    value: game.id,
  };
}

export function docketMessage(
  { running, finished, newer, older }: Docket,
  playerId: string | null,
  reason: string,
): Message {
  if (running.length + finished.length === 0 && !newer && !older)
    return { content: playerId ? say('ruling-none-of', { player: mention(playerId) }) : say('ruling-none') };
  const page = (from: string): Id => ['rule-list', reasonMark(reason), playerId ?? 'all', from];
  return {
    content: lines(
      playerId ? say('ruling-which-of', { player: mention(playerId) }) : say('ruling-which'),
      reasonLine(reason),
    ),
    rows: [
      ...menus(
        say('ruling-menu-running'),
        ['rule-pick', reasonMark(reason), 'running'],
        running.map(caseOption),
      ),
      ...menus(
        say('ruling-menu-finished'),
        ['rule-pick', reasonMark(reason), 'finished'],
        finished.map(caseOption),
      ),
      ...buttonRows(
        newer !== null && button(say('ruling-button-newer'), page(newer)),
        older !== null && button(say('ruling-button-older'), page(older)),
      ),
    ],
  };
}

function labelOf(game: Summary, decision: Decision): string {
  if (decision.kind === 'time') return say('ruling-button-time', { time: durationNoun(decision.time) });
  if (decision.kind !== 'result') return say(`ruling-button-${decision.kind}`);
  return decision.winner
    ? say('ruling-button-win', { color: colorNoun(decision.winner), name: shortName(game, decision.winner) })
    : say('ruling-button-draw');
}

export function choicesMessage({ game, view, moment }: Look, reason: string): Message {
  const names = namesIn(game);
  const decisions = decisionsFor(game, view);
  const waited = view.waitingOn.map((color) => names[color]);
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
        : `${say('ruling-waits', { names: waited })}${deadlineWords(game, view.waitingOn, names, moment)}`,
      ...earlier
        .slice(-SHOWN_RULINGS)
        .map((each) =>
          say('ruling-earlier', { ...ruledBy(each), decision: decisionPhrase(each.decision, names) }),
        ),
      earlier.length > 0 && say('ruling-count', { count: earlier.length, most: MAX_RULINGS }),
      endedOnTime(game, view) && hasEmptySeat(game) && !isVoteGame(game) && say('ruling-seat-empty'),
      say('ruling-choose'),
      reasonLine(reason),
    ),
    rows: [
      ...buttonsOf('result'),
      ...buttonsOf('void', 'reopen'),
      ...menus(
        say('ruling-menu-time', { names: view.waitingOn.map((color) => shortName(game, color)) }),
        ['rule-ask', reasonMark(reason), game.id],
        times.map((each) => ({ label: labelOf(game, each), value: decisionKey(each) })),
      ),
    ],
  };
}

function recordWords({ game, view, ruling: { before } }: Verdict, names: Names): string | null {
  if (COLORS.some((color) => game.seats[color].level !== null)) return null;
  const [old, next] = [before, view.outcome].map((each) => each && hasResult(each) && scoreNoun(each, names));
  if (old && next) return say('ruling-record-changed', { next, old });
  if (old) return say('ruling-record-removed', { old });
  return next ? say('ruling-record-added', { next }) : null;
}

function reopeningWords({ view, news }: Verdict): string | false {
  if (!news.reseeded) return false;
  const hasHands = Object.values(news.reseeded.hands).flat().length > 0;
  const also = view.phase === 'setup' ? say('ruling-set-up-again') : hasHands && say('ruling-hands');
  return [say('ruling-reseeded'), also].filter(Boolean).join(' ');
}

function consequences(verdict: Verdict, names: Names): (string | false | null)[] {
  const { game, view, ruling, news, tournament, moment } = verdict;
  const clock = deadlineWords(game, view.waitingOn, names, moment).trim();
  if (ruling.decision.kind === 'time') return [clock];
  const waited = view.waitingOn.map((color) => names[color]);
  return [
    !ruling.before && say('ruling-stops', { move: view.moveNumber }),
    !view.outcome && say('ruling-goes-on', { move: view.moveNumber, names: waited }),
    reopeningWords(verdict),
    recordWords(verdict, names),
    ratingShiftWords(news.ratings, names) ?? say('ruling-no-ratings'),
    rulingEffectWords(tournament),
  ];
}

const decided = ({ view, ruling }: Verdict, names: Names) => ({
  decision: decisionPhrase(ruling.decision, names, view.waitingOn),
});

export function questionMessage(verdict: Verdict): Message {
  const { game, ruling, stamp } = verdict;
  const names = namesIn(game);
  const mark = reasonMark(ruling.reason ?? '');
  const told = keepsPosting(game) ? say('ruling-told') : say('ruling-told-later');
  return {
    content: lines(
      say('ruling-question', decided(verdict, names)),
      `-# ${titleOf(game, names)}`,
      ...[...consequences(verdict, names), told, ruling.isOwn && say('ruling-own-game')].map(
        (each) => each && `- ${each}`,
      ),
      reasonLine(ruling.reason ?? ''),
    ),
    rows: buttonRows(
      button(
        say('ruling-button-confirm'),
        ['rule-make', mark, game.id, decisionKey(ruling.decision), stamp],
        'danger',
      ),
      button(say('ruling-button-back'), ['rule-pick', mark, game.id]),
      button(say('ruling-button-leave'), ['dismiss']),
    ),
  };
}

export function ruledMessage(verdict: Verdict): Message {
  const names = namesIn(verdict.game);
  return {
    content: lines(
      say('ruling-made', decided(verdict, names)),
      ratingShiftWords(verdict.news.ratings, names),
    ),
  };
}
