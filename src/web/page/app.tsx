import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { variantOf } from '../../engine/variants/index.js';
import { byColor } from '../../engine/vocabulary.js';
import { themeOf } from '../../render/theme.js';
import { say } from '../../words/say.js';
import type { State } from '../protocol.js';
import { Game } from './game.js';
import type { Session } from './link/session.js';
import { Art, paint, ThemeContext } from './parts/art.js';
import { LOGO } from './parts/header.js';
import { NamesContext, Rich } from './parts/rich.js';
import { isWaitedOn } from './status.js';

function titleOf(state: State | null): string {
  if (!state) return 'Knook';
  const { view, players } = state;
  const names = say(
    'page-title',
    byColor((color) => players[color].name),
  );
  return [...(isWaitedOn(view) ? [say('page-your-turn')] : []), names, 'Knook'].join(' · ');
}

function drawIcon(): void {
  const canvas = document.createElement('canvas');
  paint(canvas, LOGO, themeOf(), 64);
  document.querySelector('link[rel=icon]')?.setAttribute('href', canvas.toDataURL());
}

export function App({ session }: { session: Session }) {
  const [, redraw] = useState(0);
  const [error] = useErrorBoundary(reportError);
  const { state, gone, lost } = session;
  const theme = themeOf(state?.settings.theme, !!state && variantOf(state.view.variant).battles);

  useLayoutEffect(() => {
    session.onChange = () => redraw((count) => count + 1);
    session.start();
  }, []);
  useEffect(drawIcon, []);
  useLayoutEffect(() => {
    for (const [tone, color] of Object.entries(theme))
      document.documentElement.style.setProperty(`--${tone}`, color);
  }, [theme]);
  useLayoutEffect(() => {
    document.title = titleOf(gone ? null : state);
  });

  if (state && !gone && !error)
    return (
      <ThemeContext.Provider value={theme}>
        <NamesContext.Provider value={byColor((color) => state.players[color].name)}>
          <Game session={session} state={state} />
        </NamesContext.Provider>
      </ThemeContext.Provider>
    );
  const waiting = lost ? `${lost} ${say('page-trying-again')}` : say('page-opening');
  return (
    <main class="blank">
      <Art sprite={LOGO} />
      <h1>Knook</h1>
      <p role="status">
        <Rich text={error ? say('page-broken') : (gone ?? waiting)} />
      </p>
    </main>
  );
}
