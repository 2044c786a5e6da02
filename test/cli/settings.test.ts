import { expect, test } from 'vitest';
import { parseEnvFile } from '../../src/service/env-file.js';
import { decodeText } from '../../src/service/files.js';
import { openLog } from '../../src/service/log.js';
import { loginDelay } from '../../src/service/login-pace.js';
import { parseSettings } from '../../src/service/settings.js';
import { must } from '../support/board.js';

const settingsIn = (text, encoding = 'utf8') =>
  parseSettings(Object.fromEntries(must(parseEnvFile(decodeText(Buffer.from(text, encoding))))));

test.each([
  ['DISCORD_TOKEN=a.b-c'],
  ['\ufeffDISCORD_TOKEN=a.b-c\r\n'],
  ['\ufeffDISCORD_TOKEN=a.b-c\r\n', 'utf16le'],
  ['# café\rDISCORD_TOKEN=a.b-c', 'latin1'],
  ['  DISCORD_TOKEN\t=  "Bot a.b-c"  # mine'],
  ["export discord_token=Bot 'a.b-c'"],
  ['DISCORD_TOKEN=“a.b-c”\u00a0'],
  ['DISCORD_TOKEN=a.b-c\u200b\nREDIS_URL=\nDISCORD_TOKEN='],
])('the token is read from %j', (text, encoding = 'utf8') => {
  expect(settingsIn(text, encoding).token).toBe('a.b-c');
});

test('a backslash and a hash in a value stay as they are', () => {
  expect(settingsIn('KNOOK_DATA_DIR="C:\\new #1"').dataDir).toMatch(/C:\\new #1$/);
});

test.each([
  ['DISCORD_TOKEN=hunter2 two', 'DISCORD_TOKEN holds a space'],
  ['REDIS_URL=hunter2:6379', 'REDIS_URL must be an address'],
  ['REDIS_URL=redis://:hunter2#x@host', 'write # as %23'],
  ['REDIS_URL=redis://:hunter2%92x@host', '% as %25'],
  ['DISCORD_API_URL=hunter2', 'DISCORD_API_URL must be'],
  ['KNOOK_MONITOR_PORT=99999', 'KNOOK_MONITOR_PORT must be a whole number'],
  ['SHARDS=2\nSHARD_COUNT=2', 'below that'],
  ['# token\nhunter2.x', 'line 2 is not NAME=value'],
])('%j is named, and not quoted', (text, cause) => {
  expect(() => settingsIn(text)).toThrow(cause);
  expect(() => settingsIn(text)).not.toThrow('hunter2');
});

test('a log line holds no token, password or request', () => {
  const lines = [];
  const { report } = openLog(settingsIn('DISCORD_TOKEN=hunter1\nREDIS_URL=redis://:hunter2@host'), (line) =>
    lines.push(line),
  );
  const error = Object.assign(new Error('hunter1 hunter2 /webhooks/1/hunter3/x'), { requestBody: 'hunter4' });
  report(error, 'It failed');
  report(error, 'It failed');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ level: 'error', msg: 'It failed' }]);
  expect(lines[0]).not.toMatch(/hunter\d/);
});

test("a day's crash loop stays well under Discord's 1,000 logins, and a restart does not wait", () => {
  const logins = [];
  for (let wall = 0; wall < 86_400_000; wall += 1000) {
    wall += loginDelay(logins, wall);
    logins.unshift(wall);
  }
  expect(logins.length).toBeLessThan(600);
  expect(loginDelay([3000, 2000, 1000], 3001)).toBe(0);
});
