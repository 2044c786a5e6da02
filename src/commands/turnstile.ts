/** Most urgent first: a first response, which has three seconds; the rest of an answer; a command's work. */
const LANES = ['acknowledgement', 'answer', 'work'] as const;
type Lane = (typeof LANES)[number];

const PLACES = 64;
/** Work needs the processor, and requests mostly wait for Discord, so work gets few of the places. */
const WORK_PLACES = 16;
/** A step that takes longer waits for Redis or Discord, and must not keep the others waiting too. */
const LONGEST_STAY = 500;

/**
 * Lets a few steps run at once, the most urgent first. Hundreds of commands begun together would advance in
 * lockstep, so that none was answered until all were done, and each answer would open a connection of its own.
 */
export class Turnstile {
  private inside = 0;
  private working = 0;
  private readonly waiting: Record<Lane, (() => void)[]> = { acknowledgement: [], answer: [], work: [] };

  /** Whether new work would wait so long that it is better deferred at once. */
  get isCrowded(): boolean {
    return this.waiting.work.length >= PLACES;
  }

  /** A step must not wait for another step. */
  async pass<T>(lane: Lane, step: () => Promise<T>): Promise<T> {
    await new Promise<void>((enter) => {
      this.waiting[lane].push(enter);
      this.admit();
    });
    let hasLeft = false;
    const leave = () => {
      if (hasLeft) return;
      hasLeft = true;
      this.count(lane, -1);
      this.admit();
    };
    const timer = setTimeout(leave, LONGEST_STAY);
    try {
      return await step();
    } finally {
      clearTimeout(timer);
      leave();
    }
  }

  private admit(): void {
    for (const lane of LANES) {
      const waiting = this.waiting[lane];
      while (waiting.length > 0 && this.inside < PLACES && (lane !== 'work' || this.working < WORK_PLACES)) {
        this.count(lane, 1);
        waiting.shift()?.();
      }
    }
  }

  private count(lane: Lane, change: number): void {
    this.inside += change;
    if (lane === 'work') this.working += change;
  }
}
