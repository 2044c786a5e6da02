import type { Budget } from './levels.js';

const STEPS_PER_LOOK = 256;
/** A few milliseconds of work that is done whatever the clock says, so that a stalled process still plays sense. */
const FREE_STEPS = 4096;

/** Counts a think's work, in steps of about one position, and looks at the clock now and then. */
export class Timer {
  isUp = false;
  spent = 0;
  private nextLook: number;

  /** With `steps`, the work ends at the same place on any machine that is fast enough for the deadline. */
  constructor(private readonly budget: Pick<Budget, 'deadline' | 'now' | 'steps'>) {
    this.nextLook = Math.min(FREE_STEPS, budget.steps ?? FREE_STEPS);
  }

  /** A position with many moves costs as much as several. */
  spendOnMoves(count: number): void {
    this.spend(count >> 4);
  }

  /** Returns whether the time is up. Once it is, it stays so. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent >= this.nextLook) {
      const { budget } = this;
      this.nextLook = this.spent + STEPS_PER_LOOK;
      this.isUp ||=
        this.spent >= (budget.steps ?? Number.POSITIVE_INFINITY) || timeOn(budget) > budget.deadline;
    }
    return this.isUp;
  }
}

export const timeOn = ({ now }: Pick<Budget, 'now'>): number => (now ? now() : performance.now());
