import { type SilentHours, timeOfDay } from '../../games/people/silence.js';
import type { Settings } from '../../games/records.js';
import { DAY, HOUR, MINUTE } from '../../games/time.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { type Button, button, buttonRows, chunks, menus } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** In minutes. The few places that are a quarter of an hour off take the nearest. */
const OFFSETS = Array.from({ length: 48 }, (_, step) => step * 30);

/** "22:00" */
const clockFace = (time: number): string => new Date(time).toISOString().slice(11, 16);

/** Discord shows this by the reader's own clock. */
const ownClock = (wall: number): string => `<t:${Math.floor(wall / 1000)}:t>`;

const modeOf = ({ silence }: Settings) => (typeof silence === 'object' ? 'hours' : (silence ?? 'never'));

export const silenceButton = (settings: Settings): Button =>
  button(say('silence-button', { mode: modeOf(settings) }), ['silence']);

function hourMenu(hours: SilentHours, end: 'from' | 'until'): Row[] {
  const other = end === 'from' ? hours.until : hours.from;
  return menus(
    say(`silence-${end}`, { time: clockFace(hours[end] * HOUR) }),
    ['silent-hours', end, hours.from, hours.until, hours.offset],
    HOURS.filter((hour) => hour !== other).map((hour) => ({
      label: say(`silence-${end}`, { time: clockFace(hour * HOUR) }),
      value: String(hour),
      default: hour === hours[end],
    })),
  );
}

/** The hours are told by the reader's own clock, so a wrong one shows. */
function hoursWords({ from, until, offset }: SilentHours, wall: number): string {
  const next = (hour: number) => ownClock(wall + ((hour * HOUR - timeOfDay(wall, offset) + DAY) % DAY));
  return lines(
    say('silence-is-hours', { from: next(from), until: next(until) }),
    `-# ${say('silence-wrong-hours')}`,
  );
}

export function silenceMessage(settings: Settings, wall: number): Message {
  const { silence } = settings;
  const hours = typeof silence === 'object' ? silence : null;
  return {
    content: lines(
      hours ? hoursWords(hours, wall) : say(silence ? 'silence-is-always' : 'silence-is-never'),
      `-# ${say('silence-explained')}`,
    ),
    rows: [
      ...(hours ? [...hourMenu(hours, 'from'), ...hourMenu(hours, 'until')] : []),
      ...buttonRows(
        ...(['never', 'always', 'hours'] as const).map((mode) =>
          button(say(`silence-${mode}`), ['silence', mode], mode === modeOf(settings) ? 'yes' : 'plain'),
        ),
        button(say('block-settings'), ['settings']),
      ),
    ],
  };
}

/** Discord tells a bot nobody's time zone, and few know their offset, but everyone can read their own clock. */
export function clockQuestion({ from, until }: Omit<SilentHours, 'offset'>, wall: number): Message {
  const options = OFFSETS.map((offset) => ({
    label: clockFace(timeOfDay(wall, offset)),
    value: String(offset),
  })).sort((a, b) => a.label.localeCompare(b.label));
  return {
    content: say('silence-clock-question', { now: ownClock(wall - (wall % MINUTE)) }),
    rows: [
      ...chunks(options, options.length / 2).flatMap((half, index) =>
        menus(
          say(index === 0 ? 'silence-before-noon' : 'silence-after-noon'),
          ['silent-hours', 'offset', from, until, index],
          half,
        ),
      ),
      ...buttonRows(button(say('button-back'), ['silence'])),
    ],
  };
}
