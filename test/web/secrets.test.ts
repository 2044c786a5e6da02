import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { CARDS } from '../../src/engine/cards/index.js';
import { act } from '../../src/engine/rules/act.js';
import { currentHouse, startGame } from '../../src/engine/rules/start.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { must } from '../support/board.js';
import { someDeck } from '../support/decks.js';
import { Knook } from '../support/knook.js';
import { publicLink, Visitor, webVariables } from '../support/web.js';

const POOL = CARDS.map(({ id }) => id);
const ARMY = { type: 'setup', formation: 'RNMBQKBMNR' };
const ONE = {
  army: ARMY.formation,
  deck: someDeck(1),
  hand: POOL.filter((_, n) => n % 2 === 0),
  below: 'longbow',
  line: ['e5', 'Nf3'],
};
const OTHER = {
  army: '....QK..../RRBBNNMM..',
  deck: someDeck(2),
  hand: POOL.filter((_, n) => n % 2 === 1),
  below: 'skewer',
  line: ['d5', 'c4', 'e6', 'Nc3'],
};

/** Black's deck is all one card, so that Black's own hand is the same whatever the seed. */
const opening = (seed, deck) =>
  must(
    startGame({
      variant: variantOf('chess2'),
      seed,
      house: currentHouse(variantOf('chess2'), false, 2),
      ownDecks: { white: deck, black: Array(30).fill('whetstone') },
    }),
  ).state;

/** Two seeds whose roll-off, which everyone sees, is the same. */
function twinSeeds() {
  const seen = new Map();
  for (let n = 0; ; n++) {
    const { state } = must(act(opening(`seed-${n}`, ONE.deck), 'white', ARMY));
    const rolls = JSON.stringify(must(act(state, 'black', ARMY)).events);
    if (seen.has(rolls)) return [seen.get(rolls), `seed-${n}`];
    seen.set(rolls, `seed-${n}`);
  }
}

/** A game, with White's page, and the pages of Black, a signed-in spectator and a stranger. */
async function table(knook, variant) {
  const game = await knook.game({ variant, clock: 'none' });
  const [white, ...others] = await Promise.all(
    game.server.people.map((each) => Visitor.signedIn(game, each)),
  );
  return { game, white, black: others[0], others: [...others, new Visitor(publicLink(game))] };
}

/** Takes each step, and after it lets the others ask for all that they can. Returns every byte that they were sent. */
async function witness({ game, white, others }, steps, cards = ['volley']) {
  const listeners = others.map(({ link, cookie }) => Object.assign(new Visitor(link), { cookie }));
  const streams = await Promise.all(listeners.map((each) => each.listen()));
  await Promise.all(streams.map((stream) => stream.shows()));
  for (const step of steps) {
    expect((await step())?.status ?? 200).toBe(200);
    const { version } = await white.state();
    for (const stream of streams) await stream.shows((state) => state.version === version);
  }
  for (const visitor of others) {
    const { version } = await visitor.state();
    const past = Array.from({ length: version + 2 }, (_, count) => `past?deeds=${count}`);
    for (const route of ['', 'next', 'armies', ...past]) await visitor.get(route);
    for (const card of cards) await visitor.act({ type: 'card', card, targets: [] }, { version });
    await visitor.act({ type: 'setup', formation: 'K' }, { version });
    await visitor.post('premove', { id: randomUUID(), version, moves: ['a3', 'a1'] });
  }
  for (const stream of streams) stream.close();
  return [...others, ...listeners]
    .map(({ received }) => received)
    .join('\n')
    .replaceAll('event: beat\ndata: {}\n\n', '')
    .replace(/^Date\n.*/gm, '')
    .replace(/(knook\d+=)[^;]+/g, '$1')
    .replaceAll(game.id, 'GAME')
    .replace(/\d{17,}/g, 'ID');
}

async function allSent([setUp, dice, chess], seed, { army, deck, hand, below, line }) {
  await dice.game.rig((game) => Object.assign(game, { state: opening(seed, deck) }));
  const order = async () => {
    const { viewer } = await dice.game.next();
    return dice[viewer].act({ type: 'order', first: viewer === 'white' });
  };
  const hide = () =>
    dice.game.rig(({ state: { secrets } }) => {
      secrets.decks.black.fill(below, 0, 10);
      secrets.hands.white = hand.slice(0, POOL.length >> 1).map((id) => ({ id, owner: 'white' }));
      secrets.stolen.white = [below];
    });
  const premove = () => chess.white.post('premove', { id: randomUUID(), version: 1, moves: line });
  return [
    await witness(setUp, [() => setUp.white.act({ type: 'setup', formation: army })]),
    await witness(
      dice,
      [() => dice.white.act(ARMY), () => dice.black.act(ARMY), order, () => dice.white.move('e5'), hide],
      POOL,
    ),
    await witness(chess, [() => chess.white.move('d4'), premove, () => chess.black.move('a6')]),
  ].join('\n');
}

test('changing only the secrets of a game changes no byte that other pages are sent', async () => {
  const knook = await Knook.open(await webVariables());
  try {
    const tables = () => Promise.all(['chess2', 'chess2', 'chess'].map((variant) => table(knook, variant)));
    const [first, second] = [await tables(), await tables()];
    // With no worker, no post is made, so what a stream is sent does not depend on when.
    await knook.restart(['bot']);
    const seeds = twinSeeds();
    const one = await allSent(first, seeds[0], ONE);
    for (const shown of [
      '"rolloff"',
      '"whetstone","owner":"black"',
      'event: state',
      'content-security-policy',
      'not in your hand',
    ])
      expect(one).toContain(shown);
    expect(await allSent(second, seeds[1], OTHER)).toBe(one);
    expect(JSON.stringify((await first[1].white.state()).view.hand)).toContain(ONE.hand[0]);
  } finally {
    await knook.close();
  }
});
