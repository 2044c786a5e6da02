import type { Attachment, Component, Emoji, Message } from '../model.js';
import { byId, element, outsideLink } from './dom.js';
import { markdown } from './markdown.js';
import { linkTo, send, session } from './session.js';
import { nameOf, type ShownMessage } from './state.js';

const LOADING = 128;
const SILENT = 4096;
const USER_SELECT = 5;

function attachment({ id, filename, description = '' }: Attachment): Node {
  const url = `/uploads/${id}/${encodeURIComponent(filename)}`;
  return /\.(png|gif)$/.test(filename)
    ? element('img', { src: url, alt: description })
    : element('a', { className: 'file', href: url, download: filename }, filename);
}

/** It is no `img`, as those are a message's files. */
function picture({ id, name }: Emoji): Node {
  const made = element('span', { className: 'emoji', role: 'img', ariaLabel: name });
  made.style.backgroundImage = `url(/uploads/${id}/${name}.png)`;
  return made;
}

function control(
  message: Message,
  {
    type,
    custom_id: customId,
    options: listed,
    placeholder = '',
    label = '',
    emoji,
    style,
    url,
    disabled = false,
  }: Component,
): Node {
  if (url) return outsideLink(url, 'link-button', label);
  const gesture = { messageId: message.id, customId };
  const options: Component['options'] =
    type === USER_SELECT
      ? session.state.users.map((user) => ({ value: user.id, label: nameOf(user) }))
      : listed;
  if (!options)
    return element(
      'button',
      { className: `style-${style}`, disabled, onclick: () => send(gesture) },
      ...(emoji ? [picture(emoji)] : []),
      label,
    );
  const menu = element(
    'select',
    { disabled, ariaLabel: placeholder, onchange: () => send({ ...gesture, values: [menu.value] }) },
    element('option', { value: '', disabled: true, selected: true }, placeholder),
    ...options.map(({ value, label, description, default: selected = false }) =>
      element('option', { value, selected }, description ? `${label} – ${description}` : label),
    ),
  );
  return menu;
}

/** `npm run phone` also calls this, inside the page. */
export function article(message: ShownMessage): HTMLElement {
  const { users, channels } = session.state;
  const thread = channels.find(({ id }) => id === message.id && id !== session.channelId);
  const classes = [
    message.visibleTo ? 'private' : '',
    message.pinged.includes(session.userId) ? 'pinged' : '',
  ];
  return element(
    'article',
    { id: `message-${message.id}`, className: classes.join(' ') },
    element(
      'h3',
      {},
      nameOf(users.find(({ id }) => id === message.authorId)),
      message.flags & SILENT ? ' 🔕' : '',
    ),
    element(
      'div',
      { className: 'text' },
      ...(message.flags & LOADING ? [element('em', {}, 'Thinking…')] : markdown(message.markup)),
    ),
    ...message.attachments.map(attachment),
    ...message.components.map((row) =>
      element('div', { className: 'row' }, ...(row.components ?? []).map((each) => control(message, each))),
    ),
    ...(thread
      ? [element('a', { className: 'file', href: linkTo(thread.id) }, `Thread: ${thread.name}`)]
      : []),
    ...(message.visibleTo ? [element('div', { className: 'small' }, 'Only you can see this')] : []),
  );
}

let shown = new Map<string, HTMLElement>();

/** Redraws only the messages that changed, so an open menu stays open. */
export function showMessages(): void {
  const list = byId('messages');
  const next = new Map<string, HTMLElement>();
  for (const message of session.state.messages) {
    const key = JSON.stringify([session.userId, session.state.channels.length, message]);
    next.set(key, shown.get(key) ?? article(message));
  }
  for (const [key, node] of shown) if (!next.has(key)) node.remove();
  for (const [index, node] of [...next.values()].entries()) {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  }
  shown = next;
}
