import { chooseAction } from '../../src/computer/choose.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { DECK_SIZE } from '../../src/engine/cards/legal-deck.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { DAY, HOUR } from '../../src/games/time.js';
import { COURSES } from '../../src/study/lessons/catalog.js';
import { findPuzzle } from '../../src/study/puzzles/catalog.js';
import { computerGame } from '../../test/support/computer-game.js';
import { ALL_COPIES, saveDeck } from '../../test/support/decks.js';
import { controlsOf, until } from '../../test/support/discord.js';
import { packed } from '../../test/support/finished-game.js';
import { answerTaps, tapThrough } from '../../test/support/lessons.js';
import { copyOldGames, isWalked } from '../../test/support/old-games.js';
import { solve } from '../../test/support/puzzles.js';
import { Event } from '../../test/support/tournament.js';
import { bringDeadline, startVote, voteMove } from '../../test/support/votes.js';
import { Visitor } from '../../test/support/web.js';

const CHESS = { variant: 'chess', clock: '14d' };
const OPENING = 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5';
const QUEEN_ON_KING = 'Q2k2/6/6/6/6/6/6/3K2 w - - 0 1';
const KNIGHT_ON_PAWN = '2k3/6/3p2/2p3/6/1N4/6/K2Q2 w - - 0 1';
const afterTurns = (count) => (table) => turnsPlayed(table) >= count;

/** Only a club that has been upgraded has a walk. */
async function upgrade({ knook }) {
  await copyOldGames(knook.store, 1);
  await knook.restart();
  await until(() => isWalked(knook.store));
}

async function serverSettings(club) {
  const { manager, server, knook } = club;
  const news = knook.discord.world.addChannel(server.guild.id, 'news');
  await club.command(manager, 'admin channel', { channel: server.channel.id });
  await club.command(manager, 'admin defaults', { variant: 'fusion', clock: '14d' });
  await club.command(manager, 'admin news', { results: news.id, digest: news.id });
  await club.command(manager, 'admin puzzle', { channel: news.id, variant: 'chess', hour: 9 });
  await club.command(manager, 'admin panel');
  club.news = news;

  const left = knook.discord.addServer(['Owner']);
  const [owner] = left.people;
  await owner.command(left.channel.id, 'admin links', { allowed: false });
  await owner.command(left.channel.id, 'admin defaults', { language: 'ru' });
  await owner.choose(
    await owner.press(await owner.command(left.channel.id, 'settings'), '🌐 Language'),
    'ru',
  );
  knook.discord.edit('guild', left.guild.id, { hasBot: false });
  await until(async () => (await knook.store.get('guild', left.guild.id)).removed);
}

async function finishedGames(club) {
  const { knook, white, leaver } = club;
  for (const [name, label] of [['rated'], ['overruled', 'Black wins'], ['void', 'Void']]) {
    const game = await club.game(name, CHESS);
    await game.play(OPENING);
    await club.resign(game);
    await packed(game);
    if (label) await club.rule(game, label);
  }
  const rated = club.games.get('rated');
  const review = await white.press(rated.last, 'Review');
  await until(
    () => controlsOf(knook.discord.world.messages.get(review.id)).length > 0,
    'the review',
    120_000,
  );

  const orphan = await club.game('with someone forgotten', CHESS, [white, leaver]);
  await orphan.play(OPENING);
  await club.resign(orphan);
  await knook.idle();
  await tapThrough(leaver, await club.command(leaver, 'forget'), 'Delete');

  for (const variant of ['chessplus', 'chess2', 'skirmish']) {
    const game = await club.game(`finished ${variant}`, {
      variant,
      casual: true,
      ...(variant === 'chess2' && { fatigue: true }),
    });
    await club.rush(game, afterTurns(24));
    await club.resign(game);
  }

  const late = await club.game('reopened', {
    variant: 'skirmish',
    clock: '1h',
    decks: 'own',
    fen: QUEEN_ON_KING,
  });
  await late.play('Qb7 Ke8');
  await knook.pass(2 * HOUR);
  await club.rule(late, 'Reopen');
  await club.rule(late, 'Add 14');
}

async function everyCard(club) {
  const { white, black, server, playedCards } = club;
  for (let n = 1; playedCards.size < CARDS.length && n < 10; n++) {
    const cards = ALL_COPIES.toSorted((a, b) => playedCards.has(a) - playedCards.has(b)).slice(0, DECK_SIZE);
    for (const person of [white, black]) await saveDeck(person, server.channel.id, `Plan *${n}*`, cards);
    const game = await club.game(`own decks ${n}`, { variant: 'fusion', decks: 'own', lives: 2 });
    await club.rush(game, (table) => playedCards.size === CARDS.length || afterTurns(70)(table));
    await club.resign(game);
    await club.knook.idle();
  }
}

async function learning(club) {
  const { learner, knook } = club;
  const course = COURSES.find(({ variant }) => variant.id === 'chessplus');
  const lesson = await club.command(learner, 'learn', { variant: 'chessplus' });
  await tapThrough(learner, lesson, ...answerTaps(course, course.lessons[0]), 'Next');
  const given = async () => findPuzzle((await knook.store.get('solver', learner.id)).given.chess);
  const puzzle = await club.command(learner, 'puzzle', { variant: 'chess' });
  await tapThrough(learner, await solve(learner, puzzle, await given()), 'Next puzzle', 'Hint');

  await knook.pass(7 * DAY);
  const daily = knook.discord.postsIn(club.news.id).findLast(({ attachments }) => attachments.length > 0);
  const [{ puzzleId }] = (await knook.store.get('daily', club.server.guild.id)).posts.slice(-1);
  await solve(club.black, await club.black.press(daily, 'Solve'), findPuzzle(puzzleId));
}

async function tournaments({ knook, games, lastDeeds }) {
  const finished = await Event.start(knook, 3, { format: 'knockout', name: 'Cup' });
  while ((await finished.playRound(() => 0)) > 0);

  const season = await Event.start(knook, 2, { format: 'league', repeat: true });
  await season.decide((await season.games())[0], 'black');
  await knook.sweep();
  await season.next();
  await Event.start(knook, 9, { format: 'league', repeat: true, clock: '14d' });

  const swiss = await Event.start(knook, 5, { format: 'swiss', rounds: 3, clock: '14d' });
  const [first, second] = await swiss.games();
  await swiss.decide(first, 'black');
  games.set('in a Swiss', second);
  await swiss.press(second.white, 'Leave');
  await swiss.organiser.command(swiss.server.channel.id, 'tournament create', { format: 'league' });
  await swiss.show(swiss.organiser);

  const league = await Event.start(knook, 3, {
    format: 'league',
    double: true,
    variant: 'skirmish',
    decks: 'own',
    lives: 2,
    clock: '14d',
  });
  games.set('in a league', (await league.games())[0]);
  await league.press(league.players[2], 'Leave', 'Withdraw');

  const open = await Event.create(knook, 3, { format: 'league', start: '10d' });
  for (const player of open.players.slice(0, 2)) await open.press(player, 'Join');
  for (const person of [open.organiser, open.players[2]]) await open.show(person);

  const final = await Event.start(knook, 2, { format: 'knockout', clock: '14d' });
  const [deciding] = await final.games();
  await deciding.play('f3 e5 g4');
  games.set('a final whose ending is owed', deciding);
  lastDeeds.push(() => deciding.black.command(deciding.thread, 'move', { move: 'Qh4#' }));
}

async function runningGames(club) {
  const { knook, white, black, learner, away, lastDeeds } = club;
  const later = (game, person, command, options = {}) =>
    lastDeeds.push(() => person.command(game.thread, command, options));

  const setUp = await club.game('set-up', { variant: 'chess2' });
  await setUp.as(white, 'setup', { formation: '.NMBQKBMNR/.....R....', name: 'Tower' });
  await setUp.as(black, 'setup');
  await club.rush(await club.game('order', { variant: 'fusion' }), ({ phase }) => phase === 'order');

  const midTurn = await club.game('mid-turn', { variant: 'fusion', decks: 'own', lives: 2 });
  await club.rush(midTurn, (table) => afterTurns(8)(table) && table.playedThisTurn.length > 0);
  await club.rush(await club.game('cards in hand', { variant: 'chess2' }), ({ phase }) => phase === 'play');
  const wounded = await club.game('wounded', { variant: 'skirmish', lives: 2, fen: QUEEN_ON_KING });
  await club.rush(wounded, ({ pieces }) => JSON.stringify(pieces).includes('wounded'));

  const banked = await club.game('bank', { variant: 'skirmish', clock: '7d+1d', fen: KNIGHT_ON_PAWN });
  await banked.play('Kb1 Kb8');
  await banked.as(black, 'premove', { line: 'if the knight takes c5, take back' });

  const premoves = await club.game('premoves', { variant: 'chessplus' });
  await premoves.play('R&b1 e5');
  await premoves.as(black, 'premove', { line: 'e4 Nf6 d3 d6' });
  await (await Visitor.signedIn(premoves, white)).state();
  await tapThrough(
    white,
    await premoves.as(white, 'board'),
    'Try a line',
    /^Knook b1/,
    'Move it whole',
    /c3/,
  );

  const clock = await tapThrough(white, await club.command(white, 'settings'), 'Turn pings', 'Silent hours');
  await white.choose(clock, '12:');

  const offers = await club.game('offers', CHESS);
  await offers.play('e4 e5');
  await tapThrough(white, await offers.as(white, 'move'), 'Knight g1', /f3/);
  await offers.as(black, 'draw');
  await offers.as(white, 'takeback');

  await (await club.game('vacation', CHESS, [away, black])).play('e4 e5');
  await club.againstComputer('against the computer', away, { variant: 'chess' });

  const locked = await club.game('locked', CHESS, [learner, black]);
  await locked.play('d4 d5');
  knook.discord.edit('channel', locked.thread, { locked: true });
  await until(async () => (await locked.record()).pause);
  await club.command(learner, 'move', { move: 'c4' });

  const computer = await club.againstComputer('the computer to move', learner, { variant: 'chessplus' });
  later(computer, learner, 'move', { move: 'e4' });

  const owing = await club.game('owed offers', CHESS);
  await owing.play('e4 e5');
  await owing.as(white, 'draw');
  for (const [person, move] of [
    [white, 'd4'],
    [black, 'd5'],
  ])
    later(owing, person, 'move', { move });
  for (const person of [black, white]) later(owing, person, 'takeback');
  lastDeeds.push(() => club.rule(owing, 'Add 1'));

  const ending = await club.game('owed ending', CHESS);
  await ending.play('e4 e5');
  lastDeeds.push(() => club.resign(ending));

  const studied = await club.game('owed line', CHESS);
  await studied.play('e4 e5');
  const line = await tapThrough(away, await studied.as(away, 'board'), 'Try a line', 'Pawn d2', 'd4');
  await club.resign(studied);
  const sharable = await away.press(line, 'Flip');
  const { custom_id: customId } = controlsOf(sharable).find(({ label }) => label.startsWith('Share'));
  // Its answer has a picture, and so stays queued.
  lastDeeds.unshift(() => away.begin(studied.thread, { messageId: sharable.id, customId }).answered);

  const cards = await club.game('owed cards', { variant: 'fusion', decks: 'own', lives: 2 });
  lastDeeds.push(() => club.rush(cards, afterTurns(16)));
}

async function challenges(club) {
  const { white, black, learner, away, lastDeeds } = club;
  await club.command(white, 'challenge', {
    opponent: learner.id,
    variant: 'skirmish',
    decks: 'own',
    lives: 2,
  });
  await club.command(black, 'challenge', { variant: 'chess', min_rating: 1000, max_rating: 2000 });
  await club.command(away, 'challenge', { variant: 'chess' });
  await club.command(learner, 'challenge', {
    opponent: black.id,
    variant: 'chess',
    fen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1',
  });
  await white.press(club.games.get('rated').last, 'Rematch');
  await club.command(away, 'challenge', { opponent: black.id, variant: 'chess2' });
  const unwanted = await club.command(white, 'challenge', { opponent: away.id });
  const wanted = await club.command(learner, 'challenge', { opponent: white.id });
  await club.command(away, 'vacation', { days: 5 });
  await club.command(away, 'challenge', { variant: 'skirmish' });
  lastDeeds.push(
    () => away.press(unwanted, 'Decline'),
    () => white.press(wanted, 'Accept'),
    async () => away.press(await club.command(away, 'games'), 'Cancel'),
  );
}

/** Nobody else likes this clock, so these two have one game, and one of them waits for another. */
async function seeks(club) {
  const wanted = { variant: 'chess', clock: '14d' };
  await club.command(club.manager, 'seek');
  await club.command(club.learner, 'seek', wanted);
  await club.manager.press(await club.command(club.manager, 'seek', { ...wanted, games: 2 }), 'Change');
}

/** A turn has been played, and the next vote is open. */
async function votes({ knook, server, games, white, black, learner, lastDeeds }) {
  const game = await startVote(knook, server, { ...CHESS, color: 'white', level: 1 });
  games.set('vote', game);
  await voteMove(game, white, 'e4');
  await bringDeadline(knook.store, game.id);
  await until(async () => (await game.log()).length === 2);
  await knook.idle();
  await black.press(await voteMove(game, black, 'a3'), 'Ping me');
  lastDeeds.push(() => learner.begin(game.thread, { command: 'move', options: { move: 'h3' } }).answered);
}

/** In a server of their own: a block, a bar, a seeker who lost the channel, a level beaten, and a post whose answer was lost. */
async function mishaps({ knook }) {
  const { discord } = knook;
  const server = discord.addServer(['Keeper', 'Pest', 'Wary', 'Hidden']);
  const [keeper, pest, wary, hidden] = server.people;
  const use = (person, name, options = {}) => person.command(server.channel.id, name, options);
  await wary.press(await use(pest, 'challenge', { opponent: wary.id }), 'Block');
  await use(keeper, 'admin bar', { player: pest.id });
  await use(hidden, 'seek', CHESS);
  discord.edit('channel', server.channel.id, { overwrites: [{ id: hidden.id, deny: ['viewChannel'] }] });
  await use(wary, 'seek', CHESS);
  await use(wary, 'settings');

  const won = await computerGame(knook, { variant: 'chess', level: 1 }, server);
  const { fault } = discord;
  discord.fault = async (request, handle) => {
    if (request.method !== 'POST' || !request.path.endsWith('/messages')) return handle();
    discord.fault = fault;
    await handle();
    return 'close';
  };
  for (let view = await won.next(); view; view = await won.next())
    await won.act(view.viewer, chooseAction(view, { level: 4 }));
}

async function panels(club) {
  const { white, black, learner, manager, games } = club;
  await tapThrough(manager, await club.command(manager, 'settings'), /^Confirm/);
  for (const command of [
    'help',
    'games',
    'leaderboard',
    'profile',
    'rules',
    'settings',
    'deck',
    'forget',
    'vacation',
  ])
    await club.command(
      white,
      command,
      ['leaderboard', 'profile'].includes(command) ? { variant: 'chess' } : {},
    );
  await club.command(learner, 'games');
  await club.command(manager, 'tournament show');
  await club.command(manager, 'admin rule', { reason: 'Asked for', player: black.id });
  for (const name of ['premoves', 'cards in hand', 'mid-turn', 'wounded', 'rated', 'against the computer']) {
    const game = games.get(name);
    for (const command of ['board', 'move', 'hand', 'resign'])
      for (const person of [game.white, game.black].filter(Boolean)) await game.as(person, command);
  }
}

/** In this order, as the first ones let days pass. */
export const SCENES = [
  upgrade,
  serverSettings,
  finishedGames,
  everyCard,
  learning,
  tournaments,
  runningGames,
  challenges,
  seeks,
  mishaps,
  votes,
  panels,
];
