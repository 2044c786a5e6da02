import type { MoveFacts, Standing } from '../engine/notation/facts.js';
import type { MoveRefusal } from '../engine/notation/move-refusal.js';
import type { Threat } from '../engine/rules/danger.js';
import type { CardObstacle } from '../engine/state/action.js';
import type { Battle } from '../engine/state/events.js';
import type { ActionRefusal } from '../engine/state/refusals.js';
import { capitalize, type Role } from '../engine/vocabulary.js';
import { pieceNoun, standingNoun } from '../phrases/nouns.js';
import type { Phrase } from '../phrases/phrase.js';
import { actionRefusal } from './action-refusals.js';
import { verdictPhrase, winPhrase } from './battles.js';
import { attackersOf } from './danger.js';
import { moveRefusal } from './move-refusals.js';
import { stayerNoun } from './moves.js';
import { listOf, say } from './say.js';
import { cardObstacle } from './targets.js';

// Fragments for the sentences that are not in the catalog yet. This file goes with the last of them.

const clause = (why: Phrase): string =>
  say(why)
    .replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase())
    .replace(/\.$/, '');

export const pieceName = (roles: readonly Role[]): string => say(pieceNoun(roles));
export const standingWords = (standing: Standing): string => say(standingNoun(standing));
export const stayerWords = (move: MoveFacts): string => say(stayerNoun(move));
export const battleVerdict = (battle: Battle): string => say(verdictPhrase(battle));
export const winWords = (chance: number, wounds?: true): string => say(winPhrase(chance, wounds));
export const attackersWords = (threats: readonly Threat[], most?: number): string =>
  listOf(attackersOf(threats, most).map((each) => say(each)));
export const actionRefusalWords = (why: ActionRefusal): string => clause(actionRefusal(why));
export const moveRefusalWords = (why: MoveRefusal): string => clause(moveRefusal(why));
export const cardObstacleWords = (why: CardObstacle): string => clause(cardObstacle(why));

export const refusalSentence = (phrase: string): string =>
  `${/^[a-z]?[a-z&]?\d/.test(phrase) ? phrase : capitalize(phrase)}.`;
