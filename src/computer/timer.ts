import type { Budget } from './levels.js';

const STEPS_PER_LOOK = 256;
/** A few milliseconds of work that is done whatever the clock says, so that a stalled process still plays sense. */
export const FREE_STEPS = 4096;

/** Counts a think's work, in steps of about one position, and looks at the clock now and then. */
export class Timer {
  isUp = false;
  private untilLook = FREE_STEPS;

  constructor(private readonly budget: Pick<Budget, 'deadline' | 'now'>) {}

  /** A position with many moves costs as much as several. */
  spendOnMoves(count: number): void {
    this.spend(count >> 4);
  }

  /** Returns whether the time is up. Once it is, it stays so. */
  spend(steps: number): boolean {
    this.untilLook -= steps;
    if (this.untilLook <= 0) {
      this.untilLook = STEPS_PER_LOOK;
      this.isUp ||= timeOn(this.budget) > this.budget.deadline;
    }
    return this.isUp;
  }
}

export const timeOn = ({ now }: Pick<Budget, 'now'>): number => (now ? now() : performance.now());
