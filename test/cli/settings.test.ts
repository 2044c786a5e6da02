import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/service/files.js';
import { openLog } from '../../src/service/log.js';
import { loginDelay } from '../../src/service/login-pace.js';
import { parseSettings, variablesIn } from '../../src/service/settings.js';

const settingsIn = (text, encoding = 'utf8') =>
  parseSettings(variablesIn(decodeText(Buffer.from(text, encoding))));

test.each([
  ['DISCORD_TOKEN=a.b-c'],
  ['discord_token=a.b-c'],
  ['\ufeffDISCORD_TOKEN=a.b-c\r\n'],
  ['\ufeffDISCORD_TOKEN=a.b-c\r\n', 'utf16le'],
  ['# café\rDISCORD_TOKEN=a.b-c', 'latin1'],
  ['  DISCORD_TOKEN\t=  "Bot a.b-c"  # mine'],
  ["export DISCORD_TOKEN=Bot 'a.b-c'"],
  ['DISCORD_TOKEN=“a.b-c”\u00a0'],
  ['DISCORD_TOKEN=a.b-c\u200b\nREDIS_URL='],
])('the token is read from %j', (text, encoding = 'utf8') => {
  expect(settingsIn(text, encoding).token).toBe('a.b-c');
});

test('a backslash and a hash in a value stay as they are', () => {
  expect(settingsIn("KNOOK_DATA_DIR='C:\\new #1'").dataDir).toMatch(/C:\\new #1$/);
});

test.each([
  ['', 'utf8'],
  ['\ufeff', 'utf8'],
  ['\ufeff', 'utf16le'],
  ['', 'latin1'],
])('the example file, filled in and saved with %j as %s, is read', (mark, encoding) => {
  const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
  const filled = `${example.replace('TOKEN=', 'TOKEN=a.b-c')}KNOOK_DATA_DIR=/José\n`;
  expect(settingsIn(mark + filled.replaceAll('\n', '\r\n'), encoding)).toMatchObject({
    token: 'a.b-c',
    dataDir: '/José',
  });
});

test('the environment wins over the file, unless it is empty', () => {
  const file = { DISCORD_TOKEN: 'file', KNOOK_REDIS_PREFIX: 'file' };
  expect(parseSettings(file, { DISCORD_TOKEN: '', KNOOK_REDIS_PREFIX: 'set' })).toMatchObject({
    token: 'file',
    prefix: 'set',
  });
});

test.each([
  ['DISCORD_TOKEN=hunter2 two', 'DISCORD_TOKEN holds a space'],
  ['REDIS_URL=hunter2:6379', 'REDIS_URL must be an address'],
  ['REDIS_URL=redis://:hunter2#x@host', 'write # as %23'],
  ['REDIS_URL=redis://:hunter2%92x@host', '% as %25'],
  ['DISCORD_API_URL=hunter2', 'DISCORD_API_URL must be'],
  ['KNOOK_MONITOR_PORT=99999', 'KNOOK_MONITOR_PORT must be a whole number'],
  ['SHARDS=2\nSHARD_COUNT=2', 'below that'],
  ['KNOOK_DATA_DIR="C:\\hunter2\\new"', 'KNOOK_DATA_DIR must be'],
  ['KNOOK_BACKUP_DIR=“hunter2”', 'KNOOK_BACKUP_DIR must be'],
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
