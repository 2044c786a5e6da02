import blossom from 'edmonds-blossom-fixed';
import { sum } from './fixtures.js';
import type { Meeting } from './later-rounds.js';

/** A meeting that is allowed, and how bad it would be. */
export interface Option {
  meeting: Meeting;
  cost: number;
}

/** Above any cost, and low enough for sums to stay exact. */
const HEAVIEST = 3e14;

/** The cheapest options that give every seat one meeting, from the first seat down. */
export function cheapestRound(seats: number, options: readonly Option[]): Option[] | null {
  const mates = blossom(
    options.map(({ meeting, cost }) => [...meeting, HEAVIEST - cost]),
    true,
  );
  const chosen = options.filter(({ meeting: [high, low] }) => mates[high] === low);
  return 2 * chosen.length === seats ? chosen : null;
}

/** Every round that can be made, cheapest first, by Murty's method. */
export function* roundsByCost(seats: number, all: readonly Option[]): Generator<Option[]> {
  const queue: { options: readonly Option[]; round: Option[]; cost: number }[] = [];
  const offer = (options: readonly Option[]) => {
    const round = cheapestRound(seats, options);
    if (round) queue.push({ options, round, cost: sum(round.map(({ cost }) => cost)) });
  };
  offer(all);
  for (let best = queue.shift(); best; best = queue.sort((a, b) => a.cost - b.cost).shift()) {
    yield best.round;
    // Each other round keeps this one's first few meetings, and lacks the next.
    let { options } = best;
    for (const kept of best.round) {
      offer(options.filter((each) => each !== kept));
      options = options.filter(
        (each) => each === kept || !each.meeting.some((seat) => kept.meeting.includes(seat)),
      );
    }
  }
}
