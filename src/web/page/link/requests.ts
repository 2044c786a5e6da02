import type { Result } from '../../../engine/vocabulary.js';
import { say } from '../../../words/say.js';
import type { Refused, Routes } from '../../protocol.js';

const PATIENCE = 10_000;

const unreached = (): Refused => ({ code: 'trouble', message: say('page-no-connection') });

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `${location.pathname}/${path}?${new URLSearchParams(query)}`.replace(/\?$/, '');

/** Asking again may bring another answer. */
export const isPassing = ({ code }: Refused): boolean => ['trouble', 'busy', 'unchecked'].includes(code);

/** It never throws. No answer, or one that is not Knook's own, is `trouble`. */
export async function request<Route extends keyof Routes>(
  route: Route,
  given: Routes[Route] extends { body: infer Body } ? Body : Record<string, string>,
): Promise<Result<Routes[Route]['answer'], Refused>> {
  const [method, path = ''] = route.split(' ');
  const signal = AbortSignal.timeout(PATIENCE);
  try {
    const response = await (method === 'GET'
      ? fetch(addressOf(path, given as Record<string, string>), { signal })
      : fetch(addressOf(path), {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(given),
          keepalive: true,
          signal,
        }));
    const answer = await response.json();
    if (response.ok) return { ok: true, value: answer };
    return { ok: false, reason: typeof answer.code === 'string' ? answer : unreached() };
  } catch {
    return { ok: false, reason: unreached() };
  }
}
