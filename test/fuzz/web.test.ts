import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { HostError } from '../../src/service/host-error.js';
import { parseSettings } from '../../src/service/settings.js';
import { LIMITS } from '../../src/web/limits.js';
import { FUZZ, mangled } from '../support/fuzz.js';
import { Knook } from '../support/knook.js';
import { randomAction } from '../support/random-play.js';
import { Visitor, webVariables } from '../support/web.js';

/** Each input is a real request. */
const REQUESTS = { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 10) };
const { rate } = LIMITS;
let knook: Knook;
beforeAll(async () => {
  LIMITS.rate = { person: 1e6, address: 1e6, strangers: 1e6 };
  knook = await Knook.open(await webVariables());
});
afterAll(() => {
  LIMITS.rate = rate;
  return knook.close();
});

async function seated(variant) {
  const game = await knook.game({ variant, clock: 'none' });
  return {
    game,
    white: await Visitor.signedIn(game, game.white),
    black: await Visitor.signedIn(game, game.black),
  };
}

function expectHandled({ status, body }) {
  expect(status).toBeLessThan(500);
  if (status !== 200) expect(body.message).toMatch(/^.{10,600}$/s);
  expect(knook.logs.filter((line) => line.includes('"error"'))).toEqual([]);
}

test.each(['fusion', 'chessplus'])('in %s, any body is applied or refused with a cause', async (variant) => {
  const random = seededRandom(FUZZ.seed);
  const others = [
    ...CARDS.flatMap(({ id }) =>
      ['card', 'use', 'discard'].map((type) => ({ type, card: id, targets: ['e2'] })),
    ),
    ...['__proto__', 'constructor', ''].map((card) => ({ type: 'card', card, targets: [card] })),
  ];
  const edit = fc.tuple(fc.nat(999), fc.nat(3), mangled(['']));
  let table = await seated(variant);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('act', 'act', 'premove', 'clear-premoves', 'sign-in'),
      fc.option(fc.constantFrom(...others), { freq: 2 }),
      fc.option(edit, { freq: 2 }),
      async (route, other, change) => {
        if (!(await table.game.next())) table = await seated(variant);
        const [view, { version }] = [await table.game.next(), await table.game.record()];
        const action = other ?? randomAction(view, random);
        const fields = {
          act: { action },
          premove: { moves: [action.move ?? '', 'a6'] },
          'sign-in': { token: `1.${'a'.repeat(43)}` },
        };
        const text = JSON.stringify({ ...fields[route], version, id: randomUUID() });
        const [place, length, put] = change ?? [0, 0, ''];
        const body = text.slice(0, place % text.length) + put + text.slice((place % text.length) + length);
        const waiting = view.viewer === 'white' ? 'black' : 'white';
        const answer = await table[route === 'premove' ? waiting : view.viewer].post(route, body);
        expectHandled(answer);
        if (answer.status !== 200) expect((await table.game.record()).version).toBe(version);
      },
    ),
    REQUESTS,
  );
});

test('no other cookie signs in, no other id opens a game, and no cursor loses a deed', async () => {
  const { game, white } = await seated('chess');
  await game.play('e4 e5');
  const [id, { cursor }] = [white.link.split('/').at(-1), await white.state()];
  const [name, session] = white.cookie.split('=');
  const escaped = (texts) =>
    mangled(texts).map((text) => encodeURIComponent(text.slice(0, 300).toWellFormed()));
  await fc.assert(
    fc.asyncProperty(
      escaped([session]),
      escaped([id]),
      escaped([cursor, '1']),
      async (cookie, other, have) => {
        const visitor = Object.assign(new Visitor(white.link), { cookie: `${name}=${cookie}` });
        const { signedIn, deeds } = (await visitor.get(`state?have=${have}`)).body;
        expect([signedIn, deeds.from + deeds.added.length]).toEqual([cookie === session, 2]);
        expectHandled(await visitor.get(`past?deeds=${have}`));
        visitor.link = white.link.replace(id, other);
        expect((await visitor.get('next')).status).toBe(other === id ? 200 : 404);
      },
    ),
    REQUESTS,
  );
});

test('a public address is refused, or gives links that Discord takes', () => {
  fc.assert(
    fc.property(mangled(['https://chess.example.org/knook/', 'http://[::1]:8080']), (url) => {
      try {
        const { publicUrl } = parseSettings({ KNOOK_WEB_PORT: '1', KNOOK_PUBLIC_URL: url }).web;
        expect(new URL(`${publicUrl}/g/id`).href).toBe(`${publicUrl}/g/id`);
        expect(publicUrl).toMatch(/^https?:\/\/[^?#@]{1,200}(?<!\/)$/);
      } catch (error) {
        if (!(error instanceof HostError)) throw error;
      }
    }),
    FUZZ,
  );
});
