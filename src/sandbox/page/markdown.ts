import { element } from './dom.js';
import { linkTo, session } from './session.js';
import { nameOf } from './state.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timestamp(seconds: number, style: string): string {
  if (style !== 'R')
    return new Date(seconds * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? UNITS[2];
  return new Intl.RelativeTimeFormat('en').format(Math.round(ahead / length), unit);
}

function channelLink(id: string): Node {
  const name = session.state.channels.find((channel) => channel.id === id)?.name ?? 'unknown';
  return element('a', { className: 'mention', href: linkTo(id) }, `#${name}`);
}

const RULES: [RegExp, (first: string, second: string) => Node | string][] = [
  [/^\\([^\w\s]|_)/, (character) => character],
  [/^`([^`]+)`/, (code) => element('code', {}, code)],
  [/^\*\*((?:\\.|[^\\])+?)\*\*/, (inner) => element('strong', {}, ...inline(inner))],
  [/^\*((?:\\.|[^\\*])+)\*/, (inner) => element('em', {}, ...inline(inner))],
  [
    /^<@!?(\d+)>/,
    (id) =>
      element(
        'span',
        { className: 'mention' },
        `@${nameOf(session.state.users.find((user) => user.id === id))}`,
      ),
  ],
  [/^<#(\d+)>/, channelLink],
  [/^<t:(\d+):?(\w?)>/, (seconds, style) => element('time', {}, timestamp(Number(seconds), style))],
  [/^([^\\`*<]+|.)/s, (text) => text],
];

function inline(text: string): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  for (let rest = text; rest; ) {
    for (const [pattern, make] of RULES) {
      const [whole, first = '', second = ''] = pattern.exec(rest) ?? [];
      if (!whole) continue;
      nodes.push(make(first, second));
      rest = rest.slice(whole.length);
      break;
    }
  }
  return nodes;
}

/** The part of Discord's Markdown that the bot writes. */
export const markdown = (text: string): Node[] =>
  text.split('\n').map((line) => {
    const [prefix = ''] = /^(-#|#{1,3}|-) /.exec(line) ?? [];
    const className = { '': 'line', '-# ': 'line small', '- ': 'line item' }[prefix] ?? 'line heading';
    return element('div', { className }, ...inline(line.slice(prefix.length)));
  });
