import { variantNoun } from '../../../phrases/nouns.js';
import { glyphChip } from '../../../render/art/glyph.js';
import { say } from '../../../words/say.js';
import type { State } from '../../protocol.js';
import { sentWords } from '../link/sending.js';
import type { Session } from '../link/session.js';
import type { Scene } from '../scene.js';
import { isWaitedOn } from '../status.js';
import { Art, SQUARE } from './art.js';
import { Rich } from './rich.js';

export const LOGO = glyphChip(['rook', 'knight'], 'white', SQUARE);

/** Names the game, or says plainly that the board is not showing it as it stands. */
export function Header({ state, scene }: { state: State; scene: Scene }) {
  if (scene.mode === 'present')
    return (
      <header>
        <Art class="chip" sprite={LOGO} />
        <h1>
          {say(variantNoun(state.view.variant))}{' '}
          <small>
            {state.rated ? say('page-rated') : say('page-unrated')}
            {state.view.house?.lives && ` · ${say('page-two-lives')}`}
            {state.view.viewer === 'spectator' && ` · ${say('page-watching')}`}
          </small>
        </h1>
        {state.threadUrl && (
          <a class="button" href={state.threadUrl} rel="noreferrer" aria-label={say('page-thread-label')}>
            {say('page-thread')} ↗&#xfe0e;
          </a>
        )}
      </header>
    );
  const { mode, line } = scene;
  const hasGoneOn = line && line.version !== state.version;
  const detail =
    isWaitedOn(state.view) && (mode === 'past' || hasGoneOn)
      ? (`page-${mode}-your-turn` as const)
      : hasGoneOn
        ? 'page-line-gone-on'
        : (`page-${mode}-detail` as const);
  return (
    <header>
      <h1 aria-live="polite">
        {say(`page-${mode}`)} <small>{say(detail)}</small>
      </h1>
      <button type="button" onClick={() => scene.show(null)}>
        {say('page-back-to-game')}
      </button>
    </header>
  );
}

/** All that has gone wrong, over everything else. */
export function Trouble({ session }: { session: Session }) {
  const { sending, notice, lost } = session;
  const lasting = [
    lost && `${lost} ${say('page-out-of-date')} ${say('page-trying-again')}`,
    sending?.isInDoubt && `${sentWords(sending, 'doubt')} ${say('page-keeps-trying')}`,
  ];
  return (
    <div class="troubles" role="alert">
      {lasting.map(
        (text) =>
          text && (
            <div class="trouble" key={text}>
              <p>
                <Rich text={text} />
              </p>
            </div>
          ),
      )}
      {notice?.isBad && (
        <div class="trouble">
          <p>
            <Rich text={notice.text} />
          </p>
          <button type="button" onClick={() => session.set({ notice: null })}>
            {say('page-ok')}
          </button>
        </div>
      )}
    </div>
  );
}
