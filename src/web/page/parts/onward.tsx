import { mayPremove, planPremove } from '../../../games/play/premove-plan.js';
import { type PremoveStep, withLine } from '../../../games/premove-list.js';
import { variantNoun } from '../../../phrases/nouns.js';
import { movesOf } from '../../../study/boards/pretend.js';
import { premoveRiskWords, premoveWords } from '../../../words/premoves.js';
import { say } from '../../../words/say.js';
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
function premoveOf({ state, scene: { line } }: Props): PremoveStep[] | null {
  if (!line?.isFromPresent || line.version !== state.version || !mayPremove(state.view)) return null;
  return movesOf(line.attempts);
}

const Note = ({ text, look = 'note' }: { text: string; look?: string }) => (
  <p class={look}>
    <Rich text={text} />
  </p>
);

/** Says beforehand all that saving would leave out or replace. */
function SavePremove({ session, state, scene, tried }: Props & { tried: PremoveStep[] }) {
  const unanswered = tried.length % 2 === 1 && tried.at(-1)?.move;
  const moves = unanswered ? tried.slice(0, -1) : tried;
  const plan = planPremove(state.view, moves);
  if (moves.length === 0 || !plan.ok) return <Note text={say('page-premove-how')} />;
  const { line, risks } = plan.value;
  const isSure = risks.length > 0;
  const { dropped, wasCovered } = withLine(state.premoves, line);
  const save = async () => {
    const body = { id: newId(), version: state.version, moves, isSure };
    if (await session.send({ route: 'POST premove', body })) void scene.show(null);
  };
  const warnings = [
    ...(unanswered ? [say('page-premove-no-reply', { move: unanswered })] : []),
    ...dropped.map((old) => say('page-premove-replaces', { line: premoveWords(old) })),
    ...premoveRiskWords(risks),
  ];
  return (
    <>
      {warnings.map((text) => (
        <Note key={text} text={text} look="note warning" />
      ))}
      <button type="button" class={isSure || dropped.length > 0 ? 'risky' : 'main'} onClick={save}>
        {say(isSure ? 'premove-save-anyway' : 'page-premove-save')}
      </button>
      <Note text={premoveWords(line)} />
      {wasCovered && <Note text={say('page-premove-known')} />}
    </>
  );
}

export function NextGame({ session: { next }, isMain }: Pick<Props, 'session'> & { isMain: boolean }) {
  if (!next) return null;
  return (
    <a class={`button next ${isMain ? 'main' : ''}`} href={`./${next.id}`}>
      <span>
        {say('page-next-game', { variant: variantNoun(next.variant), opponent: next.opponent })}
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
    return <Note text={say('page-premove-late')} look="note warning" />;
  if (scene.mode !== 'present' || isWaitedOn(state.view)) return null;
  return (
    <>
      <NextGame session={session} isMain />
      {mayPremove(state.view) && (
        <button type="button" onClick={scene.beginLine}>
          {say('page-premove-add')}
        </button>
      )}
    </>
  );
}
