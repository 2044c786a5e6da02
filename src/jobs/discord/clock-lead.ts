import { type REST, RequestMethod, Routes } from 'discord.js';
import { GRACE } from '../../store/clocks/clock.js';

/** How far the system's clock is ahead of Discord's, if that is enough to matter. Every answer is dated. */
export async function clockLeadOver(rest: REST): Promise<number> {
  const askedAt = Date.now();
  const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.user() });
  await response.text();
  const lead = askedAt - Date.parse(response.headers.get('date') ?? '');
  return lead > GRACE ? lead : 0;
}
