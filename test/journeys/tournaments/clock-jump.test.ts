import { afterAll, expect, test } from 'vitest';
import { advanceTournament } from '../../../src/club/tournaments/advance.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { markShardAlive, markWorkerAlive } from '../../../src/store/clocks/clock.js';
import { Knook } from '../../support/knook.js';
import { Event } from '../../support/tournament.js';

const knook = await Knook.open();
afterAll(() => knook.close());

async function scheduled() {
  const event = await Event.create(knook, 2, { format: 'league', start: 'in 2 days' });
  for (const person of event.players) await event.press(person, 'Join');
  return event;
}

/** What the bot and the sweep do every two seconds. */
async function tick() {
  await markShardAlive(knook.store, 0, 1, knook.backend.wallTime());
  await markWorkerAlive(knook.store, knook.backend.wallTime());
}

async function phaseOf(event) {
  await advanceTournament(knook.backend, event.id);
  return (await event.record()).phase;
}

test('a clock that jumps ahead and is corrected starts no tournament early, or late', async () => {
  const event = await scheduled();
  knook.skew += 3 * DAY;
  expect(await phaseOf(event)).toBe('open');
  await tick();
  await knook.pass(5 * HOUR);
  expect(await phaseOf(event)).toBe('open');
  await tick();
  knook.skew -= 3 * DAY;
  await tick();
  await knook.pass(2 * DAY - 6 * HOUR);
  expect(await phaseOf(event)).toBe('open');
  await knook.pass(HOUR + 60_000);
  expect((await event.record()).phase).toBe('running');
});

test('one whose time came in an outage starts once Knook is back', async () => {
  const event = await scheduled();
  await knook.service.stop();
  knook.skew += 3 * DAY;
  await knook.start();
  await tick();
  expect(await phaseOf(event)).toBe('running');
});

test("a jump while Knook is down starts none early, as Discord's clock disagrees", async () => {
  const event = await scheduled();
  await knook.service.stop();
  knook.skew += 3 * DAY;
  const date = () => new Date(Date.now() - 3 * DAY).toUTCString();
  knook.discord.fault = (_, handle) => ({ ...handle(), headers: { date: date() } });
  await knook.start();
  await tick();
  expect(await phaseOf(event)).toBe('open');
  knook.skew -= 3 * DAY;
  knook.discord.fault = (_, handle) => handle();
  await tick();
  await knook.pass(2 * DAY - HOUR);
  expect(await phaseOf(event)).toBe('open');
  await knook.pass(HOUR + 60_000);
  expect((await event.record()).phase).toBe('running');
});
