import { afterAll, expect, test } from 'vitest';
import { patience } from '../../../src/commands/patience.js';
import { Turnstile } from '../../../src/commands/turnstile.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

test('in a surge, those at the back are deferred, and everyone is answered', async () => {
  const { discord } = knook;
  const { channel, people } = discord.addServer();
  const before = discord.requests.length;
  const surge = Array.from({ length: 200 }, () =>
    people[0].begin(channel.id, { command: 'games', options: {} }),
  );
  // How fast the machine is does not matter here, so the three seconds do not start.
  for (const interaction of surge) interaction.sentAt += 60_000;
  const answers = () => discord.requests.slice(before).filter(({ body }) => (body.data ?? body).content);
  await until(() => answers().length === surge.length);
  expect(surge.at(-1).answer).toBe(5);
  expect(new Set(answers().map(({ body }) => (body.data ?? body).content)).size).toBe(1);
});

test('acknowledgements go first, and steps that hang let the others by', async () => {
  const turnstile = new Turnstile();
  const order = [];
  for (let n = 0; n < 64; n++) void turnstile.pass('answer', () => new Promise(() => {}));
  const lanes = ['work', 'answer', 'acknowledgement'];
  await Promise.all(lanes.map((lane) => turnstile.pass(lane, async () => order.push(lane))));
  expect(order).toEqual(lanes.toReversed());
});

test("time that an interaction spent unread comes off the wait, whatever Discord's clock says", () => {
  for (const skew of [0, 1e12, -1e12]) {
    const deadlineOf = patience();
    const waitFor = (createdAt, now) => deadlineOf(createdAt + skew, now) - now;
    const whole = waitFor(0, 50);
    expect(whole).toBeGreaterThan(1000);
    expect(whole - waitFor(100, 950)).toBeCloseTo(800, -1);
    expect(waitFor(2000, 2050)).toBeCloseTo(whole, -1);
  }
});
