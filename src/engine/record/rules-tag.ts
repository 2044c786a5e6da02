import { RULES_VERSION } from '../cards/index.js';
import { accept, type Result, refuse } from '../vocabulary.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

/** The version of the rules that a record was played by. One that does not say is of the first. */
export function parseRulesTag(tags: Map<string, string>): Result<number, DiceRecordRefusal> {
  const text = tags.get('KnookRules') ?? '1';
  if (!/^[1-9]\d{0,8}$/.test(text)) return refuse({ code: 'bad-rules-tag', text });
  const version = Number(text);
  return version > RULES_VERSION ? refuse({ code: 'newer-rules', version }) : accept(version);
}
