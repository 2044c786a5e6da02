import { startComposer } from './composer.js';
import { byId, element } from './dom.js';
import { showMessages } from './messages.js';
import { linkTo, notify, session } from './session.js';
import { nameOf, type PageState } from './state.js';

const tab = (text: string, href: string, current: boolean) =>
  element('a', { href, ariaCurrent: current ? 'page' : null }, text);

function showTabs(id: string, tabs: HTMLElement[]): void {
  const bar = byId(id);
  if (bar.innerHTML === tabs.map(({ outerHTML }) => outerHTML).join('')) return;
  bar.replaceChildren(...tabs);
  bar.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function showPlaces(): void {
  const { userId, channelId, state } = session;
  const people = state.users.filter(({ bot }) => !bot);
  if (!people.some(({ id }) => id === userId) || !state.channels.some(({ id }) => id === channelId)) {
    location.replace(linkTo(state.channels[0]?.id ?? '', people[0]?.id));
    return;
  }
  showTabs(
    'people',
    people.map((user) => tab(nameOf(user), linkTo(channelId, user.id), user.id === userId)),
  );
  showTabs(
    'channels',
    state.channels.map(({ id, name, parentId }) =>
      tab(`${parentId ? '↳' : '#'} ${name}`, linkTo(id), id === channelId),
    ),
  );
}

let latest = 0;

async function refresh(): Promise<void> {
  const asked = ++latest;
  const response = await fetch(`/state?user=${session.userId}&channel=${session.channelId}`).catch(
    () => null,
  );
  const state = (await response?.json()) as PageState | undefined;
  if (!state || asked !== latest) return;
  session.state = state;
  showPlaces();
  showMessages();
}

const changes = new EventSource('/changes');
changes.onmessage = refresh;
changes.onerror = () => notify('Waiting for the sandbox to come back…');
changes.onopen = () => {
  notify('');
  void refresh();
};
addEventListener('hashchange', () => {
  // At once, or a quick second tap would follow a link made for the last place.
  if (session.state.channels.length > 0) showPlaces();
  void refresh();
});
startComposer();
