import type { Marks } from '../../engine/marks.js';
import type { Deed } from '../../engine/record/deeds.js';
import { armyOf } from '../../engine/rules/formation.js';
import { writtenMove } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { playLine } from '../../study/boards/pretend.js';
import { say } from '../../words/say.js';
import type { State } from '../protocol.js';
import { isSettingUp } from './link/losses.js';
import { type Sending, sentWords } from './link/sending.js';
import type { Session } from './link/session.js';
import type { Tool } from './parts/toolbar.js';
import type { Scene } from './scene.js';
import { presentWords, waitingWords } from './status.js';
import type { Turn } from './steps/step.js';

// What can be done, given what the board shows and what is on its way to the server.

const sendingWords = (sending: Sending): string =>
  sending.isApplied ? `${sentWords(sending, 'done')} ${say('page-updating')}` : sentWords(sending, 'sending');

export function turnOf(state: State, { mode, view, played }: Scene, session: Session): Turn {
  const { sending, armies, formation } = session;
  const own = { settings: state.settings, armies, formation };

  if (played) {
    const ending = view.outcome && say('page-line-ending', { ending: waitingWords(view) ?? '' });
    return { view: played.mover, waiting: ending, isTried: true, ...own };
  }
  const waiting =
    mode === 'past' ? say('page-past-prompt') : sending ? sendingWords(sending) : presentWords(view);
  return { view, waiting, isTried: false, ...own };
}

/** Changes whenever what is chosen so far stops making sense. An opponent's set-up does not disturb one's own. */
export function positionOf(
  { version, view }: State,
  { mode, deeds, line }: Scene,
  sending: Sending | null,
): string {
  if (isSettingUp(view)) return 'setup';
  if (line) return `line ${deeds.length} ${JSON.stringify(line.attempts)}`;
  return mode === 'past'
    ? `past ${deeds.length}`
    : `${version} ${view.viewer} ${view.phase} ${sending?.body.id}`;
}

export interface Foretold {
  view: View;
  deeds: Deed[];
  marks: Marks;
}

/** How to draw a move that Knook has not yet confirmed. A battle, or a move that is in doubt, is only an arrow. */
export function foretell({ view, version }: State, sending: Sending | null): Foretold | null {
  if (sending?.route !== 'POST act' || sending.body.version !== version) return null;
  const { action } = sending.body;
  if (action.type === 'setup' && view.viewer !== 'spectator') {
    const army = armyOf(variantOf(view.variant), view.viewer, action.formation);
    return { view: { ...view, pieces: [...view.pieces, ...army] }, deeds: [], marks: {} };
  }
  const move = action.type === 'move' ? writtenMove(view, action.move) : null;
  if (!move?.ok) return null;
  const { from, to, battle } = move.value;
  const played = battle || sending.isInDoubt ? null : playLine({ view }, [{ color: view.turn, action }]);
  if (played?.ok) return { ...played.value, marks: {} };
  return { view, deeds: [], marks: { arrows: [{ from, to, kind: 'played' }] } };
}

export function toolsOf(scene: Scene, total: number): Tool[] {
  const { line, stops, view } = scene;
  const when = (isUseful: boolean, use: () => unknown) => (isUseful ? () => void use() : null);
  if (line) {
    const keep = (count: number) =>
      when(line.attempts.length > 0, () => scene.setAttempts(line.attempts.slice(0, count)));
    return [
      { label: say('page-try-again'), icon: 'first', use: keep(0) },
      { label: say('page-undo'), icon: 'back', use: keep(-1) },
      {
        label: say('page-try-stop'),
        use: () => void scene.show(line.isFromPresent ? null : line.deeds.length),
      },
    ];
  }
  const [start = 0] = stops;
  const at = scene.deeds.length;
  return [
    { label: say('page-first'), icon: 'first', use: when(at > start, () => scene.show(start)) },
    { label: say('page-previous'), icon: 'back', use: when(at > start, () => scene.step(-1)) },
    { label: say('page-next'), icon: 'on', use: when(at < total, () => scene.step(1)) },
    { label: say('page-latest'), icon: 'last', use: when(at < total, () => scene.show(null)) },
    { label: say('page-try'), use: when(view.phase === 'play', scene.beginLine) },
  ];
}
