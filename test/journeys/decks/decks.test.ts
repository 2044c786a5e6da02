import { afterAll, describe, expect, test } from 'vitest';
import { NUMBERED_CARDS } from '../../../src/engine/cards/card-numbers.js';
import { makeDeckCode } from '../../../src/engine/cards/deck-code.js';
import { CARDS, isExtra } from '../../../src/engine/cards/index.js';
import { limitOf } from '../../../src/engine/cards/legal-deck.js';
import { READY_DECKS } from '../../../src/engine/cards/ready-decks.js';
import { STANDARD_DECK } from '../../../src/engine/cards/standard-deck.js';
import { change } from '../../../src/games/change.js';
import { deckToPlay, requireLegalDeck } from '../../../src/games/decks/decks.js';
import { purgeGuild } from '../../../src/games/people/erasure.js';
import { editUser } from '../../../src/games/people/people.js';
import { MAX_ROWS, parseId } from '../../../src/messages/controls.js';
import { builderMessage } from '../../../src/messages/decks/builder.js';
import { cardsMessage, pageOfCard } from '../../../src/messages/decks/card-pages.js';
import { troubleWords } from '../../../src/messages/trouble.js';
import { deckPicture } from '../../../src/render/deck-picture.js';
import { heightOf, MAX_HEIGHT, SMALL_TEXT } from '../../../src/render/picture.js';
import { snapshot } from '../../../src/store/backups/snapshot.js';
import { cardFace, cardName } from '../../../src/words/card-faces.js';
import { deckName, deckPlan } from '../../../src/words/decks.js';
import { ALL_COPIES, loadDeck, saveDeck, someDeck } from '../../support/decks.js';
import { controlsOf, labelsOf, optionsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { misplacedIn, textsIn } from '../../support/shown.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const sorted = (cards) => cards.toSorted();
const without = (cards, id) => cards.toSpliced(cards.indexOf(id), 1);
const copies = (cards, id) => cards.filter((card) => card === id).length;
const roomIn = (cards) => CARDS.find(({ id }) => copies(cards, id) < limitOf(id));

/** Someone in a server of their own. */
function builder() {
  const { guild, channel, people } = discord.addServer();
  const [person] = people;
  const menuOf = (message, placeholder, value) =>
    controlsOf(message).find(
      (each) =>
        each.placeholder?.startsWith(placeholder) && each.options.some((option) => option.value === value),
    );
  return Object.assign(person, {
    guild,
    channel,
    open: (options) => person.command(channel.id, 'deck', options),
    load: (cards) => loadDeck(person, channel.id, cards),
    save: (name, cards) => saveDeck(person, channel.id, name, cards),
    pick: (message, placeholder, value) =>
      discord.answerTo(
        person.begin(channel.id, {
          messageId: message.id,
          customId: menuOf(message, placeholder, value).custom_id,
          values: [value],
        }),
      ),
    /** Swaps the first card for one that has room. */
    async swap(panel, cards) {
      const [out, { id }] = [
        cards[0],
        CARDS.find(({ id }) => id !== cards[0] && copies(cards, id) < limitOf(id)),
      ];
      const swapped = await person.pick(await person.pick(panel, 'Remove', out), 'Add', id);
      return [swapped, [...without(cards, out), id]];
    },
    kept: async () => (await knook.store.get('user', person.id))?.decks ?? [],
    dealt: async () =>
      sorted((await change(knook.backend, null, (current) => deckToPlay(current, person.id))).cards),
  });
}

/** Puts a panel back as it was, as a client that has not yet seen its edit would show it. */
const stale = (panel) => discord.world.save({ message: structuredClone(panel) }) && panel;

describe('choosing', () => {
  test('/deck is private, writes nothing, and has every ready deck one tap away with its plan', async () => {
    const ann = builder();
    let box = await ann.open();
    expect(box).toMatchObject({
      visibleTo: ann.id,
      content: expect.stringMatching(/\*\*Standard\*\*.*decks:own/s),
    });
    expect([await knook.store.has('user', ann.id), await ann.dealt()]).toEqual([
      false,
      sorted(STANDARD_DECK),
    ]);
    for (const deck of READY_DECKS) {
      const [name, plan, cards] = [deckName(deck), deckPlan(deck), deck.cards];
      expect(box.content).toContain(plan);
      box = await ann.press(box, name);
      expect(box.content).toContain(`Your chosen deck is **${name}**`);
      expect(box.attachments[0].description).toContain(`${copies(cards, cards[0])} ${cardName(cards[0])}`);
      expect(await ann.dealt()).toEqual(sorted(cards));
    }
    await ann.press(box, 'Standard');
    expect(await ann.dealt()).toEqual(sorted(STANDARD_DECK));
  });

  test('a kept deck that a later limit refuses is told of, and can be mended', async () => {
    const ann = builder();
    const [id] = someDeck(1);
    const spoilt = [
      ...Array(limitOf(id) + 1).fill(id),
      ...someDeck(1).filter((card) => card !== id),
      ...ALL_COPIES.filter((card) => !someDeck(1).includes(card)),
    ].slice(0, 30);
    await ann.save('Old', someDeck(1));
    await change(knook.backend, null, (current) =>
      editUser(current, { id: ann.id, guildId: ann.guild.id }, (user) => {
        user.decks[0].cards = spoilt;
      }),
    );
    expect(await requireLegalDeck(knook.backend, ann.id, { decks: 'own' }).catch(troubleWords)).toMatch(
      new RegExp(`${cardName(id)}.*/deck`),
    );
    expect(await change(knook.backend, null, (current) => deckToPlay(current, ann.id))).toEqual({
      cards: STANDARD_DECK,
      isStandIn: true,
    });
    const box = await ann.open();
    expect(box.content).toMatch(new RegExp(`cannot be played\\. .*${cardName(id)}`));
    const short = await ann.pick(await ann.press(box, 'Edit'), 'Remove', id);
    const added = roomIn(without(spoilt, id)).id;
    await ann.press(await ann.pick(short, 'Add', added), 'Save');
    expect(await ann.dealt()).toEqual(sorted([...without(spoilt, id), added]));
  });
});

describe('the builder', () => {
  test('says at each step what stands in the way of saving', async () => {
    const ann = builder();
    const [first] = STANDARD_DECK;
    const short = await ann.pick(await ann.choose(await ann.open(), 'Start from Standard'), 'Remove', first);
    expect(short.content).toMatch(/29 of 30 cards.*add 1 card/);
    expect(short.content).toContain(cardFace(null, first).text);
    expect((await ann.press(short, 'Save')).content).toMatch(/not saved.*29/);

    const whole = await ann.pick(short, 'Add', first);
    const spare = roomIn(STANDARD_DECK).id;
    const long = await ann.pick(whole, 'Add', spare);
    expect(long.content).toMatch(/31 of 30 cards.*remove 1 card/);
    const other = STANDARD_DECK.find((id) => id !== spare);
    const saved = await ann.fill(await ann.pick(long, 'Remove', other), 'Save', '  My   deck ');
    expect(saved.content).toContain('Your chosen deck is **My deck**');
    expect(await ann.dealt()).toEqual(sorted([...without(STANDARD_DECK, other), spare]));
  });

  test('keeps to the limit of a card, and of a draft', async () => {
    const ann = builder();
    const cards = Array(40).fill(CARDS[0].id);
    const panel = await ann.press(await ann.load(cards), 'Fix it');
    const same = await ann.pick(panel, 'Add', cards[0]);
    expect(same.content).toMatch(new RegExp(`limit is ${limitOf(cards[0])}.*40 of 30`, 's'));
    expect((await ann.pick(same, 'Add', CARDS[1].id)).content).toMatch(/Remove a card before.*40 of 30/s);
  });

  test('has every card on a page, whole, and one tap adds or removes it', async () => {
    const ann = builder();
    let page = await ann.press(await ann.choose(await ann.open(), 'Start with no cards'), 'Read the cards');
    const added = [];
    for (let turn = 0; turn < CARDS.length && added.length < CARDS.length; turn++) {
      for (const card of CARDS.filter(({ id }) => labelsOf(page).includes(`+ ${cardName(id)}`))) {
        expect(page.content).toContain(`limit ${limitOf(card.id)}): ${cardFace(null, card.id).text}`);
        page = await ann.press(page, `+ ${cardName(card.id)}`);
        added.push(card.id);
      }
      page = await ann.press(page, 'Next');
    }
    const panel = await ann.press(await ann.press(page, '−'), 'Done');
    expect(panel.content).toContain(makeDeckCode(added.slice(1)));
    const removable = controlsOf(panel).filter(({ placeholder }) => placeholder?.startsWith('Remove'));
    expect(removable.flatMap(({ options }) => options.map(({ value }) => value))).toEqual(added.slice(1));
  });

  test('has room for the whole pool in its menus, and for any draft in its ids', () => {
    const base = { id: 'z'.repeat(10), revision: 999_999 };
    const pool = CARDS.map(({ id }) => id);
    // The second is the longest that a code can hold.
    for (const cards of [pool, Array(155).fill(NUMBERED_CARDS[0])]) {
      const draft = { cards, base };
      const pages = pool.map((id) => cardsMessage(draft, pageOfCard(id)));
      for (const { rows } of [
        builderMessage({ kept: [{ ...base, name: 'Full', cards }] }, draft),
        ...pages,
      ]) {
        expect(rows.length).toBeLessThanOrEqual(MAX_ROWS);
        expect(controlsOf({ components: rows }).filter(({ custom_id }) => !parseId(custom_id))).toEqual([]);
      }
    }
  });

  test('counts a double tap once, and gives a closed draft back', async () => {
    const ann = builder();
    const cards = someDeck(2);
    const panel = await ann.load(cards);
    await ann.pick(panel, 'Remove', cards[0]);
    const twice = await ann.pick(stale(panel), 'Remove', cards[0]);
    const reopened = await ann.press(await ann.press(twice, 'Close'), 'Reopen draft');
    expect(reopened.content).toContain(makeDeckCode(cards.slice(1)));
    await ann.fill(stale(panel), 'Save', 'Twice');
    await ann.fill(stale(panel), 'Save', 'Twice');
    expect(await ann.kept()).toHaveLength(1);
  });

  test('draws a legible picture of any draft, under any name', () => {
    const drafts = [[], STANDARD_DECK, CARDS.map(({ id }) => id), Array(40).fill(CARDS[0].id)];
    for (const cards of drafts) {
      const picture = deckPicture(['W'.repeat(30)], cards);
      const texts = textsIn(picture);
      expect(heightOf(picture)).toBeLessThanOrEqual(MAX_HEIGHT);
      expect([
        ...texts.filter(({ size, isCut }) => isCut || size < SMALL_TEXT),
        ...misplacedIn(picture),
      ]).toEqual([]);
      expect(texts.map(({ text }) => text)).toEqual(
        expect.arrayContaining([
          `${cards.length} of 30`,
          ...cards.map((id) => cardName(id) + (isExtra(id) ? '*' : '')),
        ]),
      );
    }
  });
});

describe('kept decks', () => {
  test('are edited, renamed and deleted, and the choice follows', async () => {
    const ann = builder();
    await ann.save('First', someDeck(3));
    const [panel, cards] = await ann.swap(
      await ann.press(await ann.save('Second', someDeck(4)), 'Edit'),
      someDeck(4),
    );
    const saved = await ann.press(panel, 'Save');
    expect(saved.content).toMatch(new RegExp(`next games.*${makeDeckCode(someDeck(4))}`, 's'));
    expect((await ann.fill(saved, 'Rename', 'FIRST')).content).toContain('Another deck has that name');
    const renamed = await ann.fill(saved, 'Rename', 'Third');
    expect([renamed.content, await ann.dealt()]).toEqual([
      expect.stringContaining('is **Third**'),
      sorted(cards),
    ]);

    const other = await ann.choose(renamed, 'First');
    expect(await ann.dealt()).toEqual(sorted(cards));
    const question = await ann.press(await ann.press(other, 'Choose'), 'Delete');
    expect([question.content, await ann.dealt()]).toEqual([
      expect.stringContaining('standard'),
      sorted(someDeck(3)),
    ]);
    const deleted = await ann.press(question, 'Delete it');
    expect(deleted.content).toMatch(new RegExp(`${makeDeckCode(someDeck(3))}.*is \\*\\*Standard`, 's'));
    expect((await ann.press(stale(question), 'Delete it')).content).toContain('has been deleted');
    expect([(await ann.kept()).map(({ name }) => name), await ann.dealt()]).toEqual([
      ['Third'],
      sorted(STANDARD_DECK),
    ]);
  });

  test('an old panel neither replaces nor deletes newer work, and keeps its own', async () => {
    const ann = builder();
    await ann.save('Mine', someDeck(5));
    const old = await ann.press(await ann.open(), 'Edit');
    const question = await ann.press(await ann.open(), 'Delete');
    const [panel, cards] = await ann.swap(await ann.press(await ann.open(), 'Edit'), someDeck(5));
    await ann.press(panel, 'Save');
    expect((await ann.press(stale(panel), 'Save')).content).toContain('Saved');
    expect((await ann.press(old, 'Save')).content).toMatch(/changed since.*Save as new/);
    expect((await ann.press(question, 'Delete it')).content).toContain('not deleted');
    await ann.fill(old, 'Save as new', 'Older');
    expect((await ann.kept()).map((deck) => sorted(deck.cards))).toEqual([
      sorted(cards),
      sorted(someDeck(5)),
    ]);
  });

  test("a taken name or an eleventh deck is refused, and can take another's place", async () => {
    const ann = builder();
    await ann.save('Deck 0', someDeck(0));
    const clash = await ann.save('deck 0', someDeck(20));
    expect([clash.content, optionsOf(clash).length]).toEqual([
      expect.stringContaining('one with that name'),
      1,
    ]);
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((n) => ann.save(`Deck ${n}`, someDeck(n))));
    const racing = await Promise.all([9, 10].map((n) => ann.load(someDeck(n))));
    const forms = racing.map((panel) =>
      ann.begin(ann.channel.id, {
        messageId: panel.id,
        customId: controlsOf(panel).find(({ label }) => label === 'Save').custom_id,
      }),
    );
    await Promise.all(forms.map(({ answered }) => answered));
    const answers = await Promise.all(
      forms.map(({ token }, n) =>
        discord.answerTo(ann.begin(ann.channel.id, { modalToken: token, texts: { text: `Racer ${n}` } })),
      ),
    );
    expect(answers.filter(({ content }) => content.includes('You have 10 decks'))).toHaveLength(1);

    const full = await ann.press(await ann.load(someDeck(11)), 'Save');
    expect(full.content).toMatch(new RegExp(`You have 10 decks.*${makeDeckCode(someDeck(11))}`, 's'));
    await ann.choose(full, 'Deck 0');
    const kept = await ann.kept();
    expect([kept.length, kept[0].name, sorted(kept[0].cards)]).toEqual([10, 'Deck 0', sorted(someDeck(11))]);
  });

  test('names stay text, and need some', async () => {
    const ann = builder();
    const panel = await ann.load(someDeck(6));
    for (const name of [' ', '\u200b', '\u202e'])
      expect((await ann.fill(panel, 'Save', name)).content).toContain('1 to 30 characters');
    expect((await ann.fill(panel, 'Save', 'standard')).content).toContain('Another deck has that name');
    const name = '**@everyone** `x` <@1> 山田 :a:';
    const box = await ann.fill(panel, 'Save', name);
    expect([box.pinged, optionsOf(box)[0].label]).toEqual([[], name]);
    expect(box.content).toContain(String.raw`**\*\*\@everyone\*\* \`x\` \<\@1\> 山田 \:a:**`);
  });

  test('are in a backup, in nothing public, and go with /forget or the last server', async () => {
    const [ann, bob] = [builder(), builder()];
    await Promise.all([ann.save('Secret plan', someDeck(7)), bob.save('Hidden plan', someDeck(8))]);
    const everything = async () => {
      const entries = [];
      for await (const entry of snapshot(knook.store, 'backup')) entries.push(entry);
      return JSON.stringify(entries);
    };
    expect(await everything()).toMatch(/^(?=.*Secret plan)(?=.*Hidden plan)/s);
    expect(JSON.stringify(await ann.command(ann.channel.id, 'profile'))).not.toContain('Secret plan');
    expect(discord.postsIn(ann.channel.id)).toEqual([]);

    await ann.press(await ann.command(ann.channel.id, 'forget'), 'Delete my data');
    discord.edit('guild', bob.guild.id, { hasBot: false });
    await until(async () => (await knook.store.get('guild', bob.guild.id))?.removed);
    await purgeGuild(knook.backend, bob.guild.id);
    expect(await everything()).not.toMatch(/Secret plan|Hidden plan/);
  });
});

describe('codes', () => {
  test('the whole of a shared message loads, by the form or the option', async () => {
    const [ann, bob] = [builder(), builder()];
    const { content } = await ann.press(await ann.save('Gift', someDeck(9)), 'Share');
    expect(content).not.toContain('Gift');
    const pasted = content.replaceAll('\n', ' ');
    expect((await bob.open({ code: pasted })).content).toContain(makeDeckCode(someDeck(9)));
    await bob.fill(await bob.fill(await bob.open(), 'Load a code', pasted), 'Save', 'Thanks');
    expect(await bob.dealt()).toEqual(sorted(someDeck(9)));
  });

  test('a bad code or deck is refused with its cause', async () => {
    const ann = builder();
    const code = makeDeckCode(STANDARD_DECK);
    expect((await ann.open({ code: 'hello' })).content).toContain('no deck code');
    expect((await ann.open({ code: code.slice(0, -3) })).content).toContain('cut short');
    expect((await ann.open({ code: `${code.slice(0, -1)}U` })).content).toContain('typo');
    expect((await ann.load(STANDARD_DECK.slice(2))).content).toMatch(/28.*30/);
    const { id } = CARDS[0];
    const name = cardName(id);
    const refused = await ann.load(Array(30).fill(id));
    expect(refused.content).toMatch(new RegExp(`30 copies of ${name}.*limit is ${limitOf(id)}`));
    expect((await ann.press(refused, 'Fix it')).content).toContain(`remove ${30 - limitOf(id)} ${name}`);
    expect(await ann.kept()).toEqual([]);
  });
});
