import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import type { Markup } from './page/state.js';

type Rule = (typeof rulesExtended)[string];

const BULLET = /^( *)([*-]|\d+\.) +/;
const ITEMS = /^ *(?:[*-]|\d+\.) +[^\n]+(?:\n *(?:[*-]|\d+\.) +[^\n]+)*(\n|$)/;

/**
 * The parser has Discord's rules but for lists. A list starts wherever nothing has been read on the line, and an
 * opening `**` does not count as read, so `**12. e4**` is one.
 */
const list: Rule = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: (source, { prevCapture }) =>
    !prevCapture || prevCapture[0]?.endsWith('\n') ? ITEMS.exec(source) : null,
  parse([whole = ''], parse, state) {
    const items = whole.trimEnd().split('\n');
    return {
      start: Number.parseInt(whole, 10) || (/^ *\d/.test(whole) ? 1 : undefined),
      content: items.map((line) => ({
        type: 'item',
        level: Math.ceil((BULLET.exec(line)?.[1]?.length ?? 0) / 2),
        content: parse(line.replace(BULLET, ''), { ...state, prevCapture: null }),
      })),
    };
  },
};

const parser = SimpleMarkdown.parserFor({ ...rulesExtended, list });

/** A bot's message as Discord's client reads it. */
export const parseMarkdown = (text: string): Markup[] => parser(text, { inline: true }) as Markup[];
