import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { cleanUp, Process } from '../support/cli.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { publicLink, Visitor, webVariables } from '../support/web.js';

afterAll(cleanUp);

test('a frozen process gives up the touch board and its connections, and serves again once it thaws', async () => {
  const knook = await Knook.open(await webVariables());
  onTestFinished(() => knook.close());
  const visitor = new Visitor(publicLink(await knook.game()));
  const served = () => until(() => visitor.state().catch(() => null), 'the touch board');
  await knook.service.stop();
  const holder = await new Process(['worker'], { env: knook.variables }).ready();
  const open = connect(Number(knook.variables.KNOOK_WEB_PORT), '127.0.0.1');
  open.write('GET /assets/index.html HTTP/1.1\r\nHost: knook\r\n\r\n');
  expect(String(await once(open, 'data'))).toMatch(/^HTTP\S+ 200/);

  holder.child.kill('SIGSTOP');
  try {
    await Promise.all([once(open.resume(), 'end'), knook.start()]);
    expect((await served()).version).toBe(0);
  } finally {
    holder.child.kill('SIGCONT');
  }
  await knook.service.stop();
  expect((await served()).version).toBe(0);
  expect((await holder.end()).code).toBe(0);
});
