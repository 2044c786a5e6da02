import { element, outsideLink } from './dom.js';
import { linkTo, session } from './session.js';
import { type Markup, nameOf } from './state.js';

/** Discord opens such a link in its own window, so the sandbox does too. */
const CHANNEL_URL = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/;

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

function timestamp(seconds: number, style = 'f'): string {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString([], TIME_STYLES[style]);
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? UNITS[5];
  return new Intl.RelativeTimeFormat('en').format(Math.round(ahead / length), unit);
}

const mention = (text: string): Node => element('span', { className: 'mention' }, text);

function channelLink(id = ''): Node {
  const name = session.state.channels.find((channel) => channel.id === id)?.name ?? 'unknown';
  return element('a', { className: 'mention', href: linkTo(id) }, `#${name}`);
}

/** A tap starts the command in the message box. With an id that is not the command's, it does nothing. */
function commandLink({ id, name, fullName }: Markup): Node {
  if (!session.state.commands.some((command) => command.id === id && command.name === name))
    return mention(`/${fullName}`);
  const onclick = () => {
    const line = document.querySelector<HTMLInputElement>('#line');
    if (!line) return;
    line.value = `/${fullName} `;
    line.focus();
    line.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return element('button', { className: 'mention', onclick }, `/${fullName}`);
}

const TAGS: Record<string, keyof HTMLElementTagNameMap> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  br: 'br',
  newline: 'br',
};

function nodeOf(markup: Markup): Node | string {
  const { type, content = '', level = 0, id, name = '' } = markup;
  const inner = typeof content === 'string' ? [content] : markdown(content);
  const tag = TAGS[type];
  if (tag) return element(tag, {}, ...inner);
  switch (type) {
    case 'heading':
      return element('div', { className: `heading level-${level}` }, ...inner);
    case 'subtext':
      return element('div', { className: 'small' }, ...inner);
    case 'spoiler':
      return element('span', { className: 'spoiler', tabIndex: 0 }, ...inner);
    case 'list':
      return markup.start ? element('ol', { start: markup.start }, ...inner) : element('ul', {}, ...inner);
    case 'item':
      return element('li', { className: level > 0 ? 'nested' : '' }, ...inner);
    case 'link':
    case 'url':
    case 'autolink': {
      const [, channelId] = CHANNEL_URL.exec(markup.target ?? '') ?? [];
      if (channelId) return element('a', { href: linkTo(channelId) }, ...inner);
      return outsideLink(markup.target ?? '', '', ...inner);
    }
    case 'user':
      return mention(`@${nameOf(session.state.users.find((user) => user.id === id))}`);
    case 'role':
      return mention('@role');
    case 'everyone':
    case 'here':
      return mention(`@${type}`);
    case 'channel':
      return channelLink(id);
    case 'slashCommand':
      return commandLink(markup);
    case 'timestamp':
      return element('time', {}, timestamp(Number(markup.timestamp), markup.format));
    case 'emoji':
      return `:${name}:`;
    default:
      return typeof content === 'string' ? content || name : element('span', {}, ...inner);
  }
}

export const markdown = (markup: Markup[]): (Node | string)[] => markup.map(nodeOf);
