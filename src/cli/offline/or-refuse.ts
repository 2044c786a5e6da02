import type { RecordRefusal } from '../../engine/record/record-refusal.js';
import type { Result } from '../../engine/vocabulary.js';
import { orFail } from '../../service/host-error.js';
import { inWords } from './coded.js';
import { recordRefusalWords } from './record-faults.js';

/** What was read from a variant's name, a FEN or a PGN. A refusal ends the command. */
export const orRefuse = <T>(result: Result<T, RecordRefusal>, place?: string): T =>
  orFail(inWords(result, recordRefusalWords), place);
