import { variantOf } from '../../../engine/variants/index.js';
import { glyphChip } from '../../../render/art/glyph.js';
import type { State } from '../../protocol.js';
import { doubtWords } from '../link/sending.js';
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
          {variantOf(state.view.variant).name}{' '}
          <small>
            {state.rated ? 'Rated' : 'Unrated'}
            {state.view.house?.lives && ' · two lives'}
            {state.view.viewer === 'spectator' && ' · watching'}
          </small>
        </h1>
        {state.threadUrl && (
          <a class="button" href={state.threadUrl} rel="noreferrer" aria-label="Thread in Discord">
            Thread ↗&#xfe0e;
          </a>
        )}
      </header>
    );
  const hasGoneOn = scene.line && scene.line.version !== state.version;
  const real = isWaitedOn(state.view) ? 'It is your turn' : 'The game has gone on';
  const [title, detail] =
    scene.mode === 'line'
      ? ['Not the real game', hasGoneOn ? `${real} there` : 'You are trying a line']
      : ['An earlier position', isWaitedOn(state.view) ? `${real} in the game` : 'You are looking back'];
  return (
    <header>
      <h1 aria-live="polite">
        {title} <small>{detail}</small>
      </h1>
      <button type="button" onClick={() => scene.show(null)}>
        Back to the game
      </button>
    </header>
  );
}

/** All that has gone wrong, over everything else. */
export function Trouble({ session }: { session: Session }) {
  const { sending, notice, lost } = session;
  const lasting = [
    lost && `${lost} The board may be out of date. Trying again…`,
    sending?.isInDoubt && doubtWords(sending),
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
            OK
          </button>
        </div>
      )}
    </div>
  );
}
