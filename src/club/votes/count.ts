import { createHash } from 'node:crypto';
import { type Table, turnsPlayed } from '../../engine/state/table.js';
import type { Ballot, Plan, Side } from '../../store/votes/vote-schema.js';

// The rules of a vote, with no storage.

export type { Plan };

/** In each round, and for the points. */
export const MAX_VOTERS = 2000;
const RECENT_ROUNDS = 4;
const HELPERS_NAMED = 3;
/** One person alone would finish a game before anyone else had seen it. */
const FEWEST_TO_CLOSE_EARLY = 2;

/** Names what is being voted on. One side's set-up does not change it for the other. */
export const roundOf = (table: Table): string => `${table.phase}-${turnsPlayed(table)}`;

export const planId = (plan: Plan): string =>
  createHash('sha256').update(JSON.stringify(plan)).digest('hex').slice(0, 12);

export interface Proposal {
  id: string;
  plan: Plan;
  /** Earliest first, so the first is its proposer. */
  backers: string[];
}

/** The most backed first, and of those that tie, the one with the oldest vote. */
export function proposalsIn(ballots: ReadonlyMap<string, Ballot>, round: string): Proposal[] {
  const byPlan = new Map<string, Proposal>();
  const oldestFirst = [...ballots].sort(([one, a], [other, b]) => a.at - b.at || (one < other ? -1 : 1));
  for (const [userId, { round: own, plan }] of oldestFirst) {
    if (own !== round) continue;
    const text = JSON.stringify(plan);
    const proposal = byPlan.get(text) ?? { id: planId(plan), plan, backers: [] };
    proposal.backers.push(userId);
    byPlan.set(text, proposal);
  }
  return [...byPlan.values()].sort((a, b) => b.backers.length - a.backers.length);
}

export const votersOf = (proposals: readonly Proposal[]): string[] =>
  proposals.flatMap(({ backers }) => backers);

/** Those who voted in at least half of the recent rounds. */
export function usualVoters({ recent }: Side): string[] {
  const rounds = new Map<string, number>();
  for (const userId of recent.flat()) rounds.set(userId, (rounds.get(userId) ?? 0) + 1);
  return [...rounds].flatMap(([userId, count]) => (2 * count >= recent.length ? userId : []));
}

/** Those that could be played, best first. Resigning needs more than half of all who vote now or usually do. */
export function contenders(proposals: readonly Proposal[], side: Side): Proposal[] {
  const electorate = new Set([...votersOf(proposals), ...usualVoters(side)]).size;
  return proposals.filter(({ plan, backers }) => plan !== 'resign' || 2 * backers.length > electorate);
}

export const isTied = ([first, second]: readonly Proposal[]): boolean =>
  first !== undefined && first.backers.length === second?.backers.length;

/** Whether a round is decided before its deadline. A tie waits for someone to break it. */
export function closesEarly(proposals: readonly Proposal[], side: Side, round: string): boolean {
  const ranked = contenders(proposals, side);
  if (ranked.length === 0) return false;
  if (side.overtime === round) return true;
  const [usual, voted] = [usualVoters(side), new Set(votersOf(proposals))];
  return usual.length >= FEWEST_TO_CLOSE_EARLY && usual.every((id) => voted.has(id)) && !isTied(ranked);
}

/** A voter earns a point for each turn that they backed and that was played, and another for proposing it. */
export function sideAfter(side: Side, proposals: readonly Proposal[], { plan, backers }: Proposal): Side {
  const points = new Map(side.points);
  for (const [place, userId] of (plan === 'resign' ? [] : backers).entries())
    points.set(userId, (points.get(userId) ?? 0) + (place === 0 ? 2 : 1));
  return {
    ...side,
    recent: [...side.recent, votersOf(proposals)].slice(-RECENT_ROUNDS),
    points: [...points].sort(([, a], [, b]) => b - a).slice(0, MAX_VOTERS),
    overtime: null,
  };
}

export const helpersOf = (points: Side['points']): Side['points'] => points.slice(0, HELPERS_NAMED);
