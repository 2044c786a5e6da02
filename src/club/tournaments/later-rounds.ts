/** Two seats, the lower first. The bye has a seat too. */
export type Meeting = [high: number, low: number];

/** Proving that there is no schedule can take far longer than finding one, so the search gives up. */
const MOST_STEPS = 20_000;

const seatsIn = (set: number): number[] => {
  const seats: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) seats.push(31 - Math.clz32(rest & -rest));
  return seats;
};

/** So many rounds in which every seat meets another, with no meeting used twice. It takes up to 30 seats. */
export function scheduleOf(seats: number, meetings: readonly Meeting[], rounds: number): Meeting[][] | null {
  const everyone = 2 ** seats - 1;
  const open = new Int32Array(seats);
  const partners = (seat: number) => open[seat] ?? 0;
  const toggle = (one: number, other: number) => {
    open[one] = partners(one) ^ (1 << other);
    open[other] = partners(other) ^ (1 << one);
  };
  for (const [high, low] of meetings) toggle(high, low);
  if (open.some((set) => seatsIn(set).length < rounds)) return null;
  const schedule = Array.from({ length: rounds }, (): Meeting[] => []);
  let steps = 0;

  function fill(index: number, unpaired: number): boolean {
    const round = schedule[index];
    if (!round) return true;
    if (unpaired === 0) return fill(index + 1, everyone);
    if (++steps > MOST_STEPS) return false;
    // The seat with the fewest choices shows a dead end soonest.
    const { seat, choices } = seatsIn(unpaired)
      .map((each) => ({ seat: each, choices: seatsIn(partners(each) & unpaired) }))
      .reduce((best, each) => (each.choices.length < best.choices.length ? each : best));
    for (const other of choices) {
      toggle(seat, other);
      round.push([Math.min(seat, other), Math.max(seat, other)]);
      if (fill(index, unpaired ^ (1 << seat) ^ (1 << other))) return true;
      round.pop();
      toggle(seat, other);
    }
    return false;
  }
  return fill(0, everyone) ? schedule : null;
}

/** The longest schedule, of up to so many rounds. */
export function longestSchedule(seats: number, meetings: readonly Meeting[], most: number): Meeting[][] {
  return scheduleOf(seats, meetings, most) ?? longestSchedule(seats, meetings, most - 1);
}
