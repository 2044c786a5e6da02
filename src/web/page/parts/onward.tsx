import { variantOf } from '../../../engine/variants/index.js';
import { withLine } from '../../../games/premove-list.js';
import { mayPremove } from '../../../study/boards/pretend.js';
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

/** The moves of a line from the present position. Null if the line cannot be a premove. */
function premoveOf({ state, scene: { line } }: Props): string[] | null {
  if (!line?.isFromPresent || line.version !== state.version || !mayPremove(state.view)) return null;
  return line.attempts.flatMap(({ action }) => ('move' in action ? action.move : []));
}

const Note = ({ text, look = 'note' }: { text: string; look?: string }) => (
  <p class={look}>
    <Rich text={text} />
  </p>
);

/** Says beforehand all that saving would leave out or replace. */
function SavePremove({ session, state, scene, tried }: Props & { tried: string[] }) {
  const unanswered = tried.length % 2 === 1 && tried.at(-1);
  const moves = unanswered ? tried.slice(0, -1) : tried;
  if (moves.length === 0)
    return <Note text="For a premove, play the move that you expect and then your reply." />;
  const { dropped, wasCovered } = withLine(state.premoves, moves);
  const save = async () => {
    const body = { id: newId(), version: state.version, moves };
    if (await session.send({ route: 'POST premove', body, subject: 'Your premove', verb: 'saved' }))
      void scene.show(null);
  };
  const warnings = [
    ...(unanswered ? [`**${unanswered}** has no reply yet, so it will not be saved.`] : []),
    ...dropped.map((line) => `Saving removes your other premove: ${premoveWords(line)}.`),
  ];
  return (
    <>
      {warnings.map((text) => (
        <Note key={text} text={text} look="note warning" />
      ))}
      <button type="button" class={dropped.length > 0 ? 'risky' : 'main'} onClick={save}>
        Save as premove
      </button>
      <Note text={premoveWords(moves)} />
      {wasCovered && <Note text="Your premoves already have these moves." />}
    </>
  );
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
  const tried = premoveOf(props);
  if (tried) return <SavePremove {...props} tried={tried} />;
  const { line } = scene;
  if (line?.isFromPresent && mayPremove(line.view))
    return (
      <Note text="The game has gone on, so this line cannot be saved as a premove." look="note warning" />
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
