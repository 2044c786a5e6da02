import type { Marks } from '../../engine/marks.js';
import type { Deed } from '../../engine/record/deeds.js';
import { armyOf } from '../../engine/rules/formation.js';
import { writtenMove } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { playLine } from '../../study/boards/pretend.js';
import type { State } from '../protocol.js';
import { isSettingUp } from './link/losses.js';
import { doneWords, type Sending } from './link/sending.js';
import type { Session } from './link/session.js';
import type { Tool } from './parts/toolbar.js';
import type { Scene } from './scene.js';
import { presentWords, waitingWords } from './status.js';
import type { Turn } from './steps/step.js';

// What can be done, given what the board shows and what is on its way to the server.

const sendingWords = (sending: Sending): string =>
  sending.isApplied ? `${doneWords(sending)} Updating the board…` : `Sending **${sending.subject}**…`;

export function turnOf(state: State, { mode, view, played }: Scene, session: Session): Turn {
  const { sending, armies, formation } = session;
  const own = { settings: state.settings, armies, formation };

  if (played) {
    const ending = view.outcome && `In this line: ${waitingWords(view)}`;
    return { view: played.mover, waiting: ending, isTried: true, ...own };
  }
  const waiting =
    mode === 'past'
      ? 'Step through the game, or try a line from here.'
      : sending
        ? sendingWords(sending)
        : presentWords(view);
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
      { label: 'Start the line again', icon: 'first', use: keep(0) },
      { label: 'Undo', icon: 'back', use: keep(-1) },
      { label: 'Stop trying', use: () => void scene.show(line.isFromPresent ? null : line.deeds.length) },
    ];
  }
  const [start = 0] = stops;
  const at = scene.deeds.length;
  return [
    { label: 'First position', icon: 'first', use: when(at > start, () => scene.show(start)) },
    { label: 'Previous move', icon: 'back', use: when(at > start, () => scene.step(-1)) },
    { label: 'Next move', icon: 'on', use: when(at < total, () => scene.step(1)) },
    { label: 'Latest position', icon: 'last', use: when(at < total, () => scene.show(null)) },
    { label: 'Try a line', use: when(view.phase === 'play', scene.beginLine) },
  ];
}
