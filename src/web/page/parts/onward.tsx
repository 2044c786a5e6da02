import { variantOf } from '../../../engine/variants/index.js';
import { mayPremove } from '../../../study/pretend.js';
import { premoveWords } from '../../../words/moves.js';
import type { State } from '../../protocol.js';
import { newId } from '../link/sending.js';
import type { Session } from '../link/session.js';
import type { Scene } from '../scene.js';
import { isWaitedOn } from '../status.js';
import { Rich } from './rich.js';

interface Props {
  session: Session;
  state: State;
  scene: Scene;
}

/** A line from the present position, as far as the player's last reply. Null if the line cannot be a premove. */
function premoveOf({ state, scene: { line } }: Props): string[] | null {
  if (!line?.isFromPresent || line.version !== state.version || !mayPremove(state.view)) return null;
  const moves = line.attempts.flatMap(({ action }) => ('move' in action ? action.move : []));
  return moves.slice(0, moves.length - (moves.length % 2));
}

export function NextGame({ session: { next }, isMain }: Pick<Props, 'session'> & { isMain: boolean }) {
  if (!next) return null;
  return (
    <a class={`button next ${isMain ? 'main' : ''}`} href={`./${next.id}`}>
      <span>
        Next game: {variantOf(next.variant).name} with <bdi>{next.opponent}</bdi>
        {next.more > 0 && ` (+${next.more})`}
      </span>
    </a>
  );
}

/** What there is to do besides a turn: saving a premove, or going to a game that waits. */
export function Onward(props: Props) {
  const { session, state, scene } = props;
  const moves = premoveOf(props);
  const save = async (line: string[]) => {
    const body = { id: newId(), version: state.version, moves: line };
    if (await session.send({ route: 'POST premove', body, subject: 'Your premove', verb: 'saved' }))
      void scene.show(null);
  };
  if (moves?.length === 0)
    return <p class="note">For a premove, play the move that you expect and then your reply.</p>;
  if (moves)
    return (
      <>
        <button type="button" class="main" onClick={() => save(moves)}>
          Save as premove
        </button>
        <p class="note">
          <Rich text={premoveWords(moves)} />
        </p>
      </>
    );
  if (scene.mode !== 'present' || isWaitedOn(state.view)) return null;
  return (
    <>
      <NextGame session={session} isMain />
      {mayPremove(state.view) && (
        <button type="button" onClick={scene.beginLine}>
          Add a premove
        </button>
      )}
    </>
  );
}
