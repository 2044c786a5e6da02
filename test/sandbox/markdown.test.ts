import { expect, test } from 'vitest';
import { CARDS, isExtra } from '../../src/engine/cards/index.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { RULE_TOPICS, rulesMessage } from '../../src/messages/help/rules.js';
import { bodyOf } from '../../src/messages/message.js';
import { plain } from '../../src/messages/text.js';
import { parseMarkdown } from '../../src/sandbox/markdown.js';
import { say } from '../../src/words/say.js';

const outline = (nodes) =>
  nodes
    .map(({ type, content, start = '' }) =>
      type === 'text' ? content : `<${type}${start}${Array.isArray(content) ? ` ${outline(content)}` : ''}>`,
    )
    .join('');
const read = (text) => outline(parseMarkdown(text));
const ID = '123456789012345678';

test.each([
  ['**12. e4** is played', '<strong <list12 <item e4>>> is played'],
  ['Go\n**12. e4**', 'Go<br><strong <list12 <item e4>>>'],
  ['**12\\. e4**', '<strong 12. e4>'],
  ['**12... e5**', '<strong 12... e5>'],
  ['Try **12. e4**', 'Try <strong 12. e4>'],
  [
    '## Top\n- one\n- **two**\n-# small\nplain',
    '<heading Top><list <item one><item <strong two>>><subtext small>plain',
  ],
  ['- 3. e4', '<list <item <list3 <item e4>>>>'],
  [`<@${ID}> <#${ID}> </move:${ID}> <t:5:R>`, '<user> <channel> <slashCommand> <timestamp>'],
  ['_b_ __u__ ~~s~~ ||x|| `1. c`', '<em b> <underline u> <strikethrough s> <spoiler x> <inlineCode>'],
])('%j is read as %s', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each(['12. e4', '**12. e4**', 'Go\n**3. e4**\n4. d4', '- 3. e4', '-# 3. e4', '> *3. e4*', '## 1. e4'])(
  'the bot sends %j with its number as text',
  (content) => {
    const shown = read(bodyOf({ content }).content);
    expect(shown).not.toMatch(/<list\d|\\/);
    expect(shown).toMatch(/\d\. e4/);
  },
);

test('code keeps its move numbers as they are', () => {
  const content = '```\n1. e4 e5\n```';
  expect(bodyOf({ content }).content).toBe(content);
});

test.each(['1. a', '- a', '# a', '**a**', '> a', `<@${ID}>`, '[a](https://a.example)', '||a||'])(
  'the name %j stays text',
  (name) => {
    expect(read(bodyOf({ content: `${plain(name)} moves` }).content)).toBe(`${name} moves`);
  },
);

test.each(VARIANTS)('the rules of $id say how to win and what is as in chess', ({ id, check }) => {
  const { content } = rulesMessage(id, null);
  expect(content).toContain(`**To win**: ${check ? 'checkmate' : 'destroy'} the enemy king`);
  expect(/\*\*As in chess\*\*.*castling/.test(content)).toBe(check);
});

test('the card pages show every card once, and say whose the cards are', () => {
  const pages = RULE_TOPICS.filter(({ name }) => say(name).endsWith('cards')).flatMap(({ value }) => {
    const others = rulesMessage(value, null).rows.flatMap(({ components }) =>
      components.filter(({ label }) => label),
    );
    return [0, ...others.map(({ custom_id }) => Number(custom_id.split(':')[2]))].map((page) =>
      rulesMessage(value, null, page),
    );
  });
  const ids = pages.flatMap(({ picture }) => picture.faces.map(({ id }) => id));
  expect(ids.toSorted()).toEqual(CARDS.map(({ id }) => id).toSorted());
  for (const { content, picture } of pages) {
    expect(content).toContain("These cards are Knook's own");
    for (const { id } of picture.faces)
      expect(content.includes('not in the standard deck')).toBe(isExtra(id));
  }
});
