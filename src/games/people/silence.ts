import type { Settings } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { DAY, HOUR, MINUTE } from '../time.js';
import { changeSetting } from './people.js';

export type SilentHours = Extract<Settings['silence'], object>;

/** The time of day, for someone whose clock is `offset` minutes ahead of UTC. */
export const timeOfDay = (wall: number, offset: number): number => (wall + offset * MINUTE) % DAY;

export function isSilentHour({ from, until, offset }: SilentHours, wall: number): boolean {
  const hour = Math.floor(timeOfDay(wall, offset) / HOUR);
  return from < until ? hour >= from && hour < until : hour >= from || hour < until;
}

export const changeSilence = (
  backend: Backend,
  actor: Actor,
  silence: Settings['silence'],
): Promise<Settings> => changeSetting(backend, actor, 'silence', silence);
