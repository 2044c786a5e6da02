import { createHash } from 'node:crypto';
import type { Tournament } from '../../store/tournaments/tournament-schema.js';

const MOST_SHUT_OUT = 256;

/** It tells only whether a given person is the one, and matches nothing in any other record. */
const markOf = ({ id }: Tournament, userId: string): string =>
  createHash('sha256').update(`${id} ${userId}`).digest('hex').slice(0, 8);

/** Keeps someone from joining again, though the entrants no longer name them. */
export function shutOut(tournament: Tournament, userId: string): void {
  tournament.shutOut = [...tournament.shutOut, markOf(tournament, userId)].slice(-MOST_SHUT_OUT);
}

export const isShutOut = (tournament: Tournament, userId: string): boolean =>
  tournament.shutOut.includes(markOf(tournament, userId));
