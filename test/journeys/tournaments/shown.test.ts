import { expect, test } from 'vitest';
import { progress } from '../../../src/club/tournaments/progress.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { DAY } from '../../../src/games/time.js';
import { MAX_CONTENT } from '../../../src/messages/message.js';
import { withoutNumberedLists } from '../../../src/messages/text.js';
import { privateMessage, tournamentMessage } from '../../../src/messages/tournaments/message.js';
import { roundNews } from '../../../src/messages/tournaments/news.js';
import { pointsWords } from '../../../src/messages/tournaments/words.js';
import { bracketPicture } from '../../../src/render/charts/bracket.js';
import { crosstablePicture } from '../../../src/render/charts/crosstable.js';
import { heightOf, MAX_HEIGHT, SMALL_TEXT } from '../../../src/render/picture.js';
import { inLanguage } from '../../../src/words/language.js';
import { beginAll, randomResult, startedField } from '../../support/field.js';
import { misplacedIn, textsIn } from '../../support/shown.js';

const HOSTILE = ['*_`|'.repeat(8), 'W'.repeat(32), '<@1>@everyone[a](http://b.c)~~~~', '漢字🙂'];

function tournamentOf(system, players, rounds, options = {}) {
  const field = startedField(system, players, {
    nameOf: (n) => HOSTILE[n % 16 > 2 ? 0 : (n % 16) + 1],
    ...options,
  });
  const random = seededRandom(players);
  for (let round = 0; round < rounds; round++)
    for (const game of beginAll(field)) game.result = randomResult(random);
  if (rounds > 0) beginAll(field);
  const terms = { variant: 'chessplus', moveTime: 14 * DAY, rated: false, fatigue: false };
  return {
    ...field,
    id: 'cup',
    name: '*W'.repeat(25),
    terms,
    repeat: true,
    season: 100,
    phase: 'running',
    organiserId: '1'.repeat(19),
    wallStartsAt: null,
  };
}

const lengthOf = ({ content }) => withoutNumberedLists(content).length;

test.each([
  ['league', 2, 1, { double: true }],
  ['league', 16, 8, { double: true }],
  ['swiss', 127, 1, { rounds: 10 }],
  ['knockout', 2, 1, {}],
  ['knockout', 13, 3, {}],
  ['knockout', 128, 7, {}],
])('a %s of %i with hostile names fits, and its pages show everyone', (system, players, rounds, options) => {
  const tournament = tournamentOf(system, players, rounds, options);
  const games = Array(system === 'league' ? 3 : 1).fill({ opponent: 1, threadId: '1'.repeat(19) });
  const reader = {
    player: players - 1,
    games,
    mayOrganise: true,
    stuck: 24,
    blocked: Array(50).fill('1'.repeat(19)),
  };
  const pages = [];
  do pages.push(privateMessage(tournament, reader, [], pages.length));
  while (JSON.stringify(pages.at(-1).rows).includes('"Next"'));
  const listed = pages
    .filter(({ content }) => !content.includes('the last 16'))
    .flatMap(({ content }) => content.match(/^=?\d+\. /gm));
  expect(listed).toHaveLength(players);
  expect(JSON.stringify(privateMessage(tournament, reader, []).picture)).toContain('"standsOut":true');
  for (const message of [...pages, tournamentMessage(tournament), tournamentMessage(tournament, [], true)]) {
    expect(lengthOf(message)).toBeLessThanOrEqual(MAX_CONTENT);
    expect(message.content).not.toMatch(/(?<!\\)(@everyone|<@1>|\]\()/);
    const picture = (system === 'knockout' ? bracketPicture : crosstablePicture)(message.picture);
    expect(heightOf(picture)).toBeLessThanOrEqual(MAX_HEIGHT);
    expect(misplacedIn(picture)).toEqual([]);
    expect(textsIn(picture).filter(({ size, isCut }) => size < SMALL_TEXT || isCut)).toEqual([]);
  }
});

test('the longest list of entrants, and of byes, fits in a message', () => {
  const open = tournamentMessage({ ...tournamentOf('knockout', 128, 0), phase: 'open' });
  expect(open.content).toMatch(/128 joined.* and \d+ more\./);
  const tournament = tournamentOf('knockout', 65, 0);
  const byes = roundNews(tournament, { round: 1, hasTable: true, ...progress(tournament) }, false);
  expect(byes.ping).toHaveLength(63);
  expect(Math.max(lengthOf(open), lengthOf(byes))).toBeLessThanOrEqual(MAX_CONTENT);
});

test("a knockout's byes are not told under the round that they lead to", () => {
  const tournament = tournamentOf('knockout', 5, 0);
  const news = { hasTable: true, ...progress(tournament) };
  const told = (changes) => roundNews(tournament, { ...news, ...changes }, false).content;
  expect(told({ round: 2 })).toMatch(/new games have begun\.\n.* have a bye/);
  expect(told({ round: 1 })).toContain('round 1 has begun');
  expect(told({ round: 2, byes: [] })).toContain('round 2 has begun');
});

test('tie-breaks and a shared place need no English signs', () => {
  const tournament = tournamentOf('league', 2, 0);
  for (const game of beginAll(tournament)) game.result = { winner: null, by: 'play' };
  const reader = { player: 0, games: [], mayOrganise: false, stuck: 0, blocked: [] };
  expect(inLanguage('de', () => privateMessage(tournament, reader, []).content)).toContain(
    'geteilter Platz 1 von 2 · **½** (¼)',
  );
  expect([0, 0.75, 2, 10.5].map(pointsWords)).toEqual(['0', '¾', '2', '10½']);
});
