import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { dangerMarks, type Marks } from '../../engine/marks.js';
import { byTurn } from '../../engine/record/deeds.js';
import { kingDangers } from '../../engine/rules/danger.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import { HOUR } from '../../games/time.js';
import { moveList } from '../../words/move-list.js';
import { say } from '../../words/say.js';
import type { State } from '../protocol.js';
import { useChoosing } from './choosing.js';
import { newId } from './link/sending.js';
import type { Session } from './link/session.js';
import { About } from './parts/about.js';
import { Board, showBoard } from './parts/board.js';
import { useDragging } from './parts/dragging.js';
import { Hand } from './parts/hand.js';
import { Header, Trouble } from './parts/header.js';
import { useMotion } from './parts/motion.js';
import { NextGame, Onward } from './parts/onward.js';
import { Player } from './parts/player.js';
import { Premoves } from './parts/premoves.js';
import { Prompt } from './parts/prompt.js';
import { Rich } from './parts/rich.js';
import { Announcer, Moves, Story } from './parts/story.js';
import { Toolbar } from './parts/toolbar.js';
import { latestEvents, useScene } from './scene.js';
import { foretell, positionOf, toolsOf, turnOf } from './situation.js';
import { dangerWords, isWaitedOn, leadWords, newsWords } from './status.js';
import { readingStep } from './steps/cards.js';
import type { Decision } from './steps/step.js';
import { canLift } from './steps/turn.js';
import { vacationStep } from './steps/vacation.js';

export function Game({ session, state }: { session: Session; state: State }) {
  const { sending, notice } = session;
  const scene = useScene(session, state);
  const { mode, view, line, played } = scene;
  const [isFlipped, setFlipped] = useState(false);
  const draggedTo = useRef(-1);
  const dragging = useDragging();

  const turn = turnOf(state, scene, session);
  const foretold = useMemo(() => foretell(state, sending), [state.version, sending]);
  const ahead = mode === 'present' ? foretold : null;
  const trail = [...scene.deeds, ...(played?.deeds ?? ahead?.deeds ?? [])];

  function decide({ action, ending }: Decision, wasDragged: boolean): void {
    draggedTo.current = wasDragged ? trail.length + 1 : -1;
    const body = { id: newId(), version: state.version, action };
    if (line) scene.setAttempts([...line.attempts, { color: view.turn, action, ...(ending && { ending }) }]);
    else void session.send({ route: 'POST act', body, after: session.deeds.length });
  }

  const { step, isFirst, army, go, squareGrip, cardGrip } = useChoosing(
    turn,
    positionOf(state, scene, sending),
    {
      decide,
      arrange: (formation) => session.arrange(formation),
      callOff: (wasAsked) => session.set({ notice: { text: say('page-not-combined'), isBad: !wasAsked } }),
    },
  );
  useEffect(() => void (step.held && !step.isQuestion && !dragging.dragged && showBoard()), [step]);
  const question = useMemo(() => vacationStep(session), [session.asking]);
  const shown = army ? { ...view, pieces: [...view.pieces, ...army] } : view;
  const pictured = ahead?.view ?? shown;
  /** What is known to be so. */
  const certain = sending?.isApplied ? pictured : shown;
  const motion = useMotion(pictured, trail, !isFirst, {
    rolls: !line,
    slides: draggedTo.current !== trail.length,
    queues: mode === 'present',
  });
  const dangers = useMemo(() => dangerMarks(kingDangers(pictured)), [pictured]);
  const marks: Marks = { dangers: motion?.picture ? [] : dangers, ...ahead?.marks, ...step.marks };

  const own = state.view.viewer === 'spectator' ? 'white' : state.view.viewer;
  const preferred = state.settings.orientation === 'own' ? own : state.settings.orientation;
  const orientation = isFlipped ? opposite(preferred) : preferred;
  const { files, ranks } = variantOf(view.variant);

  function player(color: Color) {
    const { name, timeLeft: left } = state.players[color];
    const since = state.clocksRun && state.view.waitingOn.includes(color) ? session.stateAt : null;
    // A clock that is running out stays in sight while the board shows something else.
    const isShown = left !== null && (mode === 'present' || (since !== null && left < HOUR));
    const clock = isShown ? { left, since, shortAt: state.shortAt } : null;
    const onCard = (card: string) => step.due || go(readingStep(turn, card));
    return <Player view={certain} color={color} name={name} clock={clock} onCard={onCard} />;
  }

  const clearPremoves = () => session.send({ route: 'POST clear-premoves', body: { id: newId() } });
  const tools = toolsOf(scene, session.deeds.length).map((tool) =>
    step.due ? { ...tool, use: null } : tool,
  );
  return (
    <div
      class={`game ${mode} ${isFirst || line || step.pieces || step.isLookUp ? '' : 'choosing'}`}
      style={{ '--files': files, '--ranks': ranks }}
    >
      <Header state={state} scene={scene} />
      <main>
        <Trouble session={session} />
        <div class="table">
          {player(opposite(orientation))}
          <Board
            view={certain}
            pictured={motion?.picture ?? pictured}
            events={motion?.picture ? [] : latestEvents(trail)}
            marks={marks}
            isLookUp={!!step.isLookUp}
            orientation={orientation}
            motion={motion}
            dragging={dragging}
            canLift={(square) => canLift(turn, step, square)}
            gripOf={squareGrip}
          />
          {player(orientation)}
        </div>
        <div class="side">
          <Hand turn={turn} chosen={step.held} dragging={dragging} gripOf={cardGrip} />
          <div class="news" role="status">
            {newsWords(state).map((text) => (
              <p key={text}>
                <Rich text={text} />
              </p>
            ))}
          </div>
          <Prompt
            step={question ?? (dragging.dragged ? { ...step, isQuestion: false } : step)}
            lead={
              isFirst && mode === 'present' && !sending ? leadWords(notice, view, latestEvents(trail)) : ''
            }
            warnings={isFirst && !ahead ? dangerWords(view) : []}
            go={(next) => {
              go(next);
              showBoard();
            }}
          >
            {!step.isQuestion && !question && !sending && (
              <Onward session={session} state={state} scene={scene} />
            )}
          </Prompt>
          {played && played.deeds.length > 0 && (
            <p class="tried" role="status">
              <Rich text={say('page-line-moves', { moves: moveList(byTurn(played.deeds)) })} />
            </p>
          )}
          {!line && <Story view={view} deeds={scene.deeds} />}
          <Premoves lines={state.premoves} onClear={clearPremoves} />
          <Toolbar
            tools={[...tools, { label: say('page-flip'), icon: 'flip', use: () => setFlipped(!isFlipped) }]}
          />
          <Moves
            deeds={session.deeds}
            shown={scene.deeds.length}
            ends={scene.stops.slice(1)}
            onShow={(count) => step.due || scene.show(count).then(showBoard)}
          />
          <About view={certain} />
          <div class="options">
            {isWaitedOn(state.view) && <NextGame session={session} isMain={false} />}
            {state.signedIn && (
              <button type="button" class="quiet" onClick={() => session.signOut()}>
                {say('page-sign-out')}
              </button>
            )}
          </div>
        </div>
        <Announcer deeds={session.deeds} />
      </main>
      {dragging.element}
    </div>
  );
}
