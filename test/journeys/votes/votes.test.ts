import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../src/games/time.js';
import { controlsOf, labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { ballotsIn, passAndCount, startVote, voteMove } from '../../support/votes.js';
import { Visitor, webVariables } from '../../support/web.js';

let knook: Knook;
beforeAll(async () => {
  knook = await Knook.open(await webVariables());
});
afterAll(() => knook.close());

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];

function setRoles(server, red, blue) {
  const role = (name, n, people) => ({
    id: `${server.guild.id.slice(0, -3)}90${n}`,
    name,
    members: people.map(({ id }) => id),
  });
  const roles = [role('Red', 1, red), role('Blue', 2, blue)];
  knook.discord.edit('guild', server.guild.id, { roles });
  return { role: roles[0].id, against: roles[1].id };
}

const movesIn = async (game) => (await game.log()).flatMap(({ action }) => action.move ?? []);
const counted = (game, length) =>
  until(async () => (await game.log()).length >= length, 'the count').then(() => knook.idle());

async function keysNaming(text) {
  const { redis } = knook.store;
  const read = { hash: 'hgetall', set: 'smembers', string: 'get' };
  const found = [];
  for (const key of await redis.keys(knook.store.fullKey('*'))) {
    if (/:(jobs|tmp):/.test(key)) continue;
    const type = await redis.type(key);
    const value = await (read[type]
      ? redis[read[type]](key)
      : redis[type === 'list' ? 'lrange' : 'zrange'](key, 0, -1));
    if ((key + JSON.stringify(value)).includes(text)) found.push(key);
  }
  return found;
}

describe('the server against Knook', () => {
  it('plays the most backed turn, closes early, pings, resigns, names its helpers and plays again', async () => {
    const server = knook.discord.addServer(NAMES);
    const [ann, bob, cy] = server.people;
    const game = await startVote(knook, server, { variant: 'chess', color: 'white', level: 1, clock: '4h' });
    expect(labelsOf(game.last)).toEqual(expect.arrayContaining(['Move', 'Votes']));

    const panel = await ann.press(game.last, 'Move');
    expect(labelsOf(panel)).not.toContain('Hint');
    await voteMove(game, ann, 'd4');
    await voteMove(game, bob, 'c4');
    await voteMove(game, bob, 'e2e4');
    const poll = await cy.press(await cy.press(game.last, 'Votes'), 'Vote: e4 (');
    expect(poll.content).toMatch(/\*\*e4\*\*: 2 votes\n- \*\*d4\*\*: 1 vote\nYou vote for \*\*e4/);
    expect((await cy.press(poll, 'Try')).content).toContain('1\\. e4');
    await ann.press(await ann.press(game.last, 'Votes'), 'Ping me');
    const stale = await ann.press(game.last, 'Votes');
    await passAndCount(knook, 3.5 * HOUR);
    expect(game.posts).toHaveLength(1);

    await passAndCount(knook, HOUR);
    expect((await movesIn(game))[0]).toBe('e4');
    expect(game.posts[1].content).toContain("White's choice had 2 of 3 votes. Also proposed: d4 (1).");
    // The tally shares a post with Knook's reply, unless that was slow.
    expect(game.postsShown).toBe(3);
    expect(game.posts.filter(({ pinged }) => pinged.includes(ann.id))).toEqual([game.last]);
    expect((await ann.press(stale, 'Vote: e4 (')).content).toContain('That vote has closed');

    for (const person of [bob, ann]) await voteMove(game, person, 'a3');
    expect(await game.log()).toHaveLength(2);
    expect((await voteMove(game, cy, 'h3')).content).toContain('closing now');
    await counted(game, 4);
    expect((await movesIn(game))[2]).toBe('a3');

    for (const command of ['draw', 'takeback', 'premove'])
      expect((await game.as(ann, command)).content).toContain('In a vote game there are no');
    for (const person of [ann, bob, cy])
      await person.press(await game.as(person, 'resign'), 'Vote to resign');
    await until(async () => (await game.record()).state.table.outcome);
    await knook.idle();
    expect(game.last.content).toContain(`Most helpful for White: <@${bob.id}> (4 points), `);
    expect(labelsOf(game.last).slice(0, 3)).toEqual(['Play again', 'Review', 'Export']);
    expect((await ann.press(game.last, 'Export')).attachments).toHaveLength(2);
    expect((await game.record()).rating).toBeNull();

    const ending = game.last;
    expect((await cy.press(ending, 'Play again')).content).toContain('Club has Black');
    expect((await bob.press(ending, 'Play again')).content).toContain('already begun');
    await knook.idle();

    const next = await knook.follow((await game.record()).rematchId, server);
    await voteMove(next, bob, 'a6');
    await bob.press(await bob.press(next.last, 'Votes'), 'Ping me');
    await bob.press(await next.as(bob, 'forget'), 'Delete');
    expect(await keysNaming(bob.id)).toEqual([]);

    await voteMove(next, cy, 'a6');
    knook.discord.edit('guild', server.guild.id, { hasBot: false });
    await until(async () => (await knook.store.get('guild', server.guild.id)).removed);
    expect((await next.record()).pause.obstacle).toBe('removed');
    await knook.pass(31 * DAY);
    for (const id of [game.id, next.id, server.guild.id]) expect(await keysNaming(id)).toEqual([]);
  });

  it('waits a week for a first vote, and outlives its thread', async () => {
    const server = knook.discord.addServer(NAMES);
    const [ann, bob] = server.people;
    const game = await startVote(knook, server, { variant: 'chessplus', color: 'white', level: 1 });
    await passAndCount(knook, DAY + HOUR);
    expect(game.last.content).toContain('the next vote decides');
    await voteMove(game, bob, 'e4');
    await counted(game, 2);

    await voteMove(game, bob, 'a3');
    knook.discord.edit('channel', game.thread, { deleted: true });
    await until(async () => (await game.record()).pause);
    await passAndCount(knook, 2 * DAY);
    await ann.press(await ann.command(server.channel.id, 'vote show'), 'New thread');
    const moved = await knook.follow(game.id, server);
    expect((await bob.press(moved.last, 'Votes')).content).toContain('You vote for **a3**');
    for (const days of [1, 1, 7]) await passAndCount(knook, days * DAY + HOUR);
    expect((await game.record()).state.table.outcome).toEqual({ winner: 'black', ending: 'timeout' });
  });
});

describe('one role against another', () => {
  it('votes on armies, the order and cards, and shows neither side the other', async () => {
    const server = knook.discord.addServer(NAMES);
    const [ann, bob, cy, both, nobody] = server.people;
    const roles = setRoles(server, [ann, bob, both], [cy, both]);
    const refused = await ann.command(server.channel.id, 'vote start', { ...roles, against: roles.role });
    expect(refused.content).toContain('two different roles');
    const game = await startVote(knook, server, { variant: 'chess2', color: 'white', ...roles });
    expect(game.last.content).toMatch(/Red has White, Blue has Black[\s\S]*The vote closes/);

    await ann.press(await ann.press(await ann.press(game.last, 'Set up'), 'Random'), 'Use this army');
    expect((await cy.press(game.last, 'Votes')).content).toContain('Nobody has voted');
    await cy.press(await cy.press(game.last, 'Set up'), 'Use this army');
    await passAndCount(knook, DAY + HOUR);
    const { viewer } = await game.next();
    const [chooser, other] = viewer === 'white' ? [ann, cy] : [cy, ann];
    expect((await other.press(game.last, 'Go first')).content).toContain('nothing to vote on');
    await chooser.press(game.last, viewer === 'white' ? 'Go first' : 'Go second');
    await passAndCount(knook, DAY + HOUR);
    await game.rig(({ state: { secrets } }) => {
      secrets.hands.white = ['scouting-report', 'war-drums'].map((id) => ({ id, owner: 'white' }));
      secrets.hands.black = [];
      secrets.decks.white = ['skewer', 'skewer', 'skewer'];
    });
    const { move } = (await ann.complete(game.thread, 'move', { move: '' })).map(({ value }) => ({
      move: value,
    }))[0];

    const drafting = await game.as(ann, 'card', { card: 'scouting-report' });
    expect(drafting.content).toContain('Your proposal so far: **[Scouting Report]**');
    expect(drafting.content + (await game.as(ann, 'hand')).content).not.toContain('Skewer');
    expect((await game.as(ann, 'board')).content).not.toContain('Scouting');
    expect((await ballotsIn(game, 'white')).size).toBe(0);
    const poll = await voteMove(game, ann, move);
    expect(poll.content).toContain(`You vote for **[Scouting Report] ${move}**`);
    await game.as(bob, 'card', { card: 'war-drums' });
    await voteMove(game, bob, move);

    // Ann's own buttons, as if pressed by each outsider, and then everything else that shows a game.
    const isSafe = (answer) => expect(JSON.stringify(answer)).not.toMatch(/scouting|drums|: 1 vote/i);
    const ids = [poll, drafting, await game.as(ann, 'hand'), await game.as(ann, 'board')]
      .flatMap(controlsOf)
      .map(({ custom_id }) => custom_id)
      .filter((id) => id && !/^(rules|vote-ping)/.test(id));
    const once = [
      ...new Map(
        ids.map((id) => [
          id
            .split(':')
            .slice(0, id.startsWith('study') ? 2 : 1)
            .join(),
          id,
        ]),
      ).values(),
    ];
    const press = (person, id) =>
      knook.discord.answerTo(
        person.begin(
          game.thread,
          { messageId: game.last.id, customId: controlsOf(game.last)[0].custom_id },
          ({ data }) => {
            data.custom_id = id;
          },
        ),
      );
    for (const person of [cy, both]) {
      for (const id of once) isSafe(await press(person, id));
      for (const command of ['hand', 'move', 'vote show']) isSafe(await person.command(game.thread, command));
      isSafe(await person.complete(game.thread, 'card', { card: '' }));
    }
    const { attachments } = await cy.command(game.thread, 'export');
    const { id } = attachments.find(({ filename }) => filename.endsWith('.pgn'));
    // The tag lists the standard deck, which is no secret.
    isSafe(String(knook.discord.world.journal.upload(id)).replace(/\[Deck .*/, ''));
    // Not even the side's own voters are signed in to its seat.
    for (const person of [cy, ann]) {
      const page = await Visitor.signedIn(game, person);
      expect((await page.state()).view).toMatchObject({ viewer: 'spectator', hand: [] });
      expect((await page.move(move)).status).not.toBe(200);
    }
    expect((await game.as(both, 'hand')).content).toContain('roles of both sides');
    expect((await game.as(nobody, 'hand')).content).toContain('do not have the role');
    await cy.press(await game.as(cy, 'forget'), 'Delete');
    setRoles(server, [ann, bob, cy], []);
    expect((await game.as(cy, 'hand')).content).toContain('from the other side');
    expect([...(await ballotsIn(game, 'white')).keys()].sort()).toEqual([ann.id, bob.id]);

    await passAndCount(knook, DAY + HOUR);
    expect((await game.log()).slice(-2).map(({ action }) => action.card ?? action.move)).toEqual([
      'scouting-report',
      move,
    ]);
    expect(game.last.content).toContain("White's choice had 1 of 2 votes. It won a tie");
    expect(game.last.content).not.toMatch(/Drums|Skewer/);
    expect((await game.as(ann, 'hand')).content).toContain('Skewer');
  });
});
