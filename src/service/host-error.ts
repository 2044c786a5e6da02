import { capitalize, type Result } from '../engine/vocabulary.js';

/** A failure whose message names the cause and the way out. It is printed without a stack trace. */
export class HostError extends Error {}

/** The result's value. A refusal ends the command, after `place` if that says where it was. */
export function orFail<T>(result: Result<T>, place?: string): T {
  if (result.ok) return result.value;
  throw new HostError(place ? `${place}: ${result.reason}.` : `${capitalize(result.reason)}.`);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || String(codeOf(error) ?? error.name) : String(error);

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code;
