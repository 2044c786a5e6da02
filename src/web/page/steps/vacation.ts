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
    prompt: `**${asking.subject}** was not ${asking.verb} yet, as you are on vacation. End your vacation and go on?`,
    notes: ['All your clocks then run again, and you keep the days that you have not used.'],
    options: [
      { label: 'End my vacation', next: answer(true), look: 'main' },
      { label: 'Stay on vacation', next: answer(false) },
    ],
    isQuestion: true,
  };
}
