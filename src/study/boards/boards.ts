import type { Actor, Backend } from '../../games/backend.js';
import { type Change, change } from '../../games/change.js';
import { Refusal, RuleRefusal } from '../../games/refusal.js';
import { readStudies, writeStudies } from '../../store/boards/studies.js';
import type { Study } from '../../store/boards/study-schema.js';
import { type Played, playLine } from './pretend.js';

export type { Study };

/** For each person. Opening another lets the oldest expire. */
const MAX_BOARDS = 3;
/** Every tap plays the line again, on the thread that answers. */
const MAX_ATTEMPTS = 60;

/** A private board as it stands. */
export interface Board extends Study, Played {}

export function boardOf(study: Study): Board {
  if (study.line.length > MAX_ATTEMPTS) throw new Refusal('study-too-long', { most: MAX_ATTEMPTS });
  const played = playLine(study.start, study.line);
  if (!played.ok) throw new RuleRefusal(played.reason);
  return { ...study, ...played.value };
}

const studyOf = ({ kind, subject, start, line, side, done, notes }: Study): Study => ({
  kind,
  subject,
  start,
  line,
  side,
  done,
  notes,
});

type Name = Pick<Study, 'kind' | 'subject'>;
const isNamed = (study: Study, { kind, subject }: Name): boolean =>
  study.kind === kind && study.subject === subject;

/** Null if it has expired. */
export const findStudy = (backend: Backend, userId: string, name: Name): Promise<Study | null> =>
  change(
    backend,
    null,
    async ({ tx }) => (await readStudies(tx, userId)).boards.find((study) => isNamed(study, name)) ?? null,
  );

const progressOf = (study: Study | undefined): string =>
  JSON.stringify([study?.line, study?.done, study?.notes]);

/** Saves a board, in one write with whatever `also` changes. With `was`, only if it is still as that, which stops a repeat. */
export const saveStudy = (
  backend: Backend,
  actor: Actor,
  study: Study,
  was?: Study,
  also?: (change: Change) => unknown,
): Promise<void> =>
  change(backend, null, async (current) => {
    const { boards, ...rest } = await readStudies(current.tx, actor.id);
    if (was && progressOf(boards.find((each) => isNamed(each, study))) !== progressOf(was))
      throw new Refusal('study-double-tap');
    const others = boards.filter((each) => !isNamed(each, study));
    writeStudies(current.tx, actor.id, { ...rest, boards: [studyOf(study), ...others].slice(0, MAX_BOARDS) });
    await also?.(current);
  });
