import { say } from '../../../words/say.js';
import { sentWords } from '../link/sending.js';
import type { Session } from '../link/session.js';
import type { Step } from './step.js';

/** Asks whether an action that Knook has held back is to end the player's vacation. */
export function vacationStep(session: Session): Step | null {
  const { asking } = session;
  if (asking?.route !== 'POST act') return null;
  const answer = (isYes: boolean) => () => {
    if (isYes) void session.send({ ...asking, body: { ...asking.body, endsVacation: true } });
    else session.set({ asking: null });
    return null;
  };
  return {
    prompt: `${sentWords(asking, 'refused')} ${say('page-vacation')}`,
    notes: [say('page-vacation-note')],
    options: [
      { label: say('page-vacation-end'), next: answer(true), look: 'main' },
      { label: say('page-vacation-stay'), next: answer(false) },
    ],
    isQuestion: true,
  };
}
