import { afterAll, describe, expect, test, vi } from 'vitest';
import { parseStartTime } from '../../../src/commands/tournaments/start-time.js';
import { troubleWords } from '../../../src/messages/trouble.js';

// A Monday, six days before New York's clocks change.
const now = Date.parse('2027-03-08T19:00Z');
afterAll(() => vi.unstubAllEnvs());

const READINGS = {
  'In 3 days': '03-11 19:00',
  '12h': '03-09 07:00',
  '1w': '03-15 19:00',
  '1.5 weeks': '03-19 07:00',
  '200h': '03-17 03:00',
  '2h 30m': '03-08 21:30',
  '1 day and 2 hours': '03-09 21:00',
  '1.5 hrs': '03-08 20:30',
  '2027-03-20': '03-20 00:00',
  '2027-03-20 UTC': '03-20 00:00',
  '2027-03-20 +2': '03-19 22:00',
  '2027-03-20 9:30 UTC': '03-20 09:30',
  '2027-03-14 02:30': '03-14 02:30',
  '2027-03-20 18:00': '03-20 18:00',
  '2027-03-20 18:00 +2': '03-20 16:00',
  '2027-03-20 18:00+0530': '03-20 12:30',
  '2027-03-20 18:00 -5': '03-20 23:00',
  '2027-03-20 09:00 -10:00': '03-20 19:00',
  '2027-03-20 18:00 UTC-3': '03-20 21:00',
  '2027-03-20T18:00:00-05:30': '03-20 23:30',
  '2027-03-20T18:00Z': '03-20 18:00',
  [`<t:${now / 1000 + 3600}:F>`]: '03-08 20:00',
  '2027-03-13 10:00-12:00': '03-13 10:00',
  '2027-03-13 10:00 – 12:00 CET': '03-13 09:00',
  'friday 8-10pm': '03-12 20:00',
  tomorrow: '03-09 19:00',
  'tomorrow 8pm': '03-09 20:00',
  'tomorrow at noon': '03-09 12:00',
  'tomorrow 8pm JST': '03-10 11:00',
  'in 3 days at 18:00': '03-11 18:00',
  '18:00 CET': '03-09 17:00',
  '8pm PST': '03-09 04:00',
  'on Saturday 18:00': '03-13 18:00',
  'March 20 at 6pm': '03-20 18:00',
  '20/03/2027 18:00': '03-20 18:00',
};

describe.each(['UTC', 'America/New_York', 'Asia/Kolkata'])('on a host in %s', (zone) => {
  test('a start time is read as people write it', () => {
    vi.stubEnv('TZ', zone);
    const read = (text) => new Date(parseStartTime(text, now)).toISOString().slice(5, 16).replace('T', ' ');
    expect(Object.fromEntries(Object.keys(READINGS).map((text) => [text, read(text)]))).toEqual(READINGS);
  });
});

test.each([
  ['cannot read', ['', '3', '2027-02-30', '2027-04-01 25:00', 'tomorrow 18:00 xyz', '2027-04-01 18:00 +19']],
  ['day or the month first', ['04/05/2027 18:00', '4.5.2027 18:00', '4/5 6pm']],
  ['zone or an end time', ['2027-04-01 18:00-05:00']],
  ['More than one time zone', ['18:00 IST']],
  ['needs an hour', ['tomorrow at 8', 'friday', 'tonight', 'March 20']],
  ['start or the end of that day', ['friday midnight']],
  ['another day of the week', ['friday 20 march 18:00']],
])('a start time is never guessed: %s', async (cause, texts) => {
  const read = async (text) => parseStartTime(text, now);
  for (const text of texts) expect(await read(text).catch(troubleWords), text).toContain(cause);
});
