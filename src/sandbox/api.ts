import type { IncomingMessage } from 'node:http';
import { MAX_UPLOAD, type Upload } from './compose.js';
import { rateLimited } from './faults.js';
import type { ApiReply } from './refusal.js';
import { Refusal } from './refusal.js';
import { RouteLimiter } from './route-limits.js';
import { answerRoutes } from './routes/answers.js';
import { applicationRoutes } from './routes/application.js';
import { emojiRoutes } from './routes/emojis.js';
import { messageRoutes } from './routes/messages.js';
import type { ApiRequest, Backstage } from './routes/route.js';
import { serverRoutes } from './routes/servers.js';
import { threadRoutes } from './routes/threads.js';
import { tidyingRoutes } from './routes/tidying.js';

export const ROUTES = Object.entries({
  ...applicationRoutes,
  ...emojiRoutes,
  ...messageRoutes,
  ...serverRoutes,
  ...threadRoutes,
  ...tidyingRoutes,
  ...answerRoutes,
}).map(([name, handle]) => ({
  name,
  pattern: new RegExp(`^${name.replaceAll('*', '([^/]+)')}$`),
  exempt: name in answerRoutes,
  handle,
}));

export async function readBody(request: IncomingMessage): Promise<{ body: unknown; uploads: Upload[] }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > 3 * MAX_UPLOAD) throw new Refusal(413, 40005, 'Request entity too large');
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  try {
    if (!type.startsWith('multipart/'))
      return { body: length > 0 ? JSON.parse(String(bytes)) : undefined, uploads: [] };
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    const uploads: Upload[] = [];
    for (const [name, file] of form) {
      if (typeof file === 'string') continue;
      uploads.push({
        slot: name.replace(/\D/g, ''),
        filename: file.name,
        bytes: Buffer.from(await file.arrayBuffer()),
      });
    }
    return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
  } catch {
    throw new Refusal(400, 50109, 'The request body contains invalid JSON.');
  }
}

export function replyTo(error: unknown): ApiReply {
  if (error instanceof Refusal)
    return { status: error.status, body: { code: error.code, message: error.message } };
  return { status: 500, body: { code: 0, message: String(error) } };
}

/** Discord's REST side. */
export class Api {
  /** When each request of the last second came. */
  private recent: number[] = [];
  private readonly limiter = new RouteLimiter();

  constructor(
    private readonly backstage: Backstage,
    private readonly token: string,
  ) {}

  handle(request: ApiRequest, authorization: string | undefined): ApiReply {
    try {
      for (const { name, pattern, exempt, handle } of ROUTES) {
        const match = pattern.exec(`${request.method} ${request.path}`);
        if (!match) continue;
        if (!exempt && authorization !== `Bot ${this.token}`) throw new Refusal(401, 0, '401: Unauthorized');
        if (!exempt && this.isOverLimit()) return rateLimited(1);
        const answer = (): ApiReply => {
          const body = handle(this.backstage, request, ...match.slice(1));
          return body === undefined ? { status: 204 } : { status: 200, body };
        };
        const limit = this.backstage.settings.routeLimits[name];
        return limit ? this.limiter.pass(name, match[1] ?? '', limit, answer) : answer();
      }
      throw new Refusal(404, 0, '404: Not Found');
    } catch (error) {
      return replyTo(error);
    }
  }

  private isOverLimit(): boolean {
    const limit = this.backstage.settings.requestsPerSecond;
    if (limit === null) return false;
    const now = performance.now();
    this.recent = this.recent.filter((time) => now - time < 1000);
    if (this.recent.length >= limit) return true;
    this.recent.push(now);
    return false;
  }
}
