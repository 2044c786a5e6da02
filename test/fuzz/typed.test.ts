// What people type into a command's options, and hosts into their settings.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_REASON, readReason } from '../../src/club/rulings/choices.js';
import { parseStartTime } from '../../src/commands/tournaments/start-time.js';
import { act } from '../../src/engine/rules/act.js';
import { readLine } from '../../src/games/play/premove-line.js';
import { Refusal } from '../../src/games/refusal.js';
import { HostError } from '../../src/service/host-error.js';
import { parseSettings } from '../../src/service/settings.js';
import { must, stateOf } from '../support/board.js';
import { FUZZ, mangled } from '../support/fuzz.js';

/** Discord's limit for an option. */
const MAX_OPTION = 6000;

function fuzz(inputs, read, check, Expected = Refusal) {
  const property = fc.property(inputs, (input) => {
    let value = null;
    try {
      value = read(input);
    } catch (error) {
      return void expect(error).toBeInstanceOf(Expected);
    }
    check(value);
  });
  fc.assert(property, FUZZ);
}

const typed = (...texts) => mangled(texts).map((text) => text.slice(0, MAX_OPTION));

test('a premove is refused, or is a legal line that ends with a reply', () => {
  const start = stateOf('chessplus', undefined);
  const lines = ['if Nf3, then d5', 'e2 e4, e7 e5', '1. R&b1 e5 2. RNc3 Nf6', 'knight to f3 then pawn to d5'];
  fuzz(
    typed(...lines),
    (text) => readLine(start, text),
    (line) => {
      const play = (state, move) => must(act(state, state.table.turn, { type: 'move', move })).state;
      expect(line.reduce(play, start).table.turn).toBe('white');
    },
  );
});

test("a tournament's start is refused, or is a time", () =>
  fuzz(
    typed('in 3 days', '1d 12h', '2030-02-28 18:00 +2', '<t:1900000000:R>'),
    (text) => parseStartTime(text, 1_800_000_000_000),
    (time) => expect(time).not.toBeNaN(),
  ));

test("a ruling's reason is refused, or is one short line", () =>
  fuzz(typed('As *agreed*,\nby both'), readReason, (reason) => {
    expect(reason).toMatch(new RegExp(`^\\P{Cc}{1,${MAX_REASON}}$`, 'u'));
  }));

test('a setting is refused, or is of use', () => {
  const sound = {
    DISCORD_TOKEN: 'Bot abc.def-ghi',
    DISCORD_API_URL: 'http://127.0.0.1:4000/api',
    REDIS_URL: 'redis://:p%23ss@127.0.0.1:6379',
    SHARD_COUNT: '4',
    SHARDS: '[0, 1]',
    KNOOK_WEB_PORT: '8080',
    KNOOK_PUBLIC_URL: 'http://127.0.0.1:8080/knook',
  };
  const variables = fc
    .constantFrom(...Object.entries(sound))
    .chain(([name, value]) => mangled([value]).map((text) => ({ ...sound, [name]: text })))
    // A blank setting counts as not set.
    .filter((given) => Object.values(given).every((text) => text.trim()));
  const check = ({ apiUrl, redisUrl, shards, shardCount, web }) => {
    expect([apiUrl, redisUrl, web.publicUrl].every((url) => URL.canParse(url))).toBe(true);
    expect(() => decodeURIComponent(new URL(redisUrl).password)).not.toThrow();
    expect(Math.max(...shards)).toBeLessThan(shardCount);
  };
  fuzz(variables, parseSettings, check, HostError);
});
