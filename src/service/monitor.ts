import { once } from 'node:events';
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { type Backend, momentOf } from '../games/backend.js';
import { countOwed } from '../store/owed.js';
import { HostError, messageOf } from './host-error.js';

export class Metrics {
  readonly registry = new Registry();
  private readonly shared = { registers: [this.registry] };
  readonly faults = new Counter({
    name: 'knook_faults_total',
    help: 'Faults that were reported',
    ...this.shared,
  });
  readonly interactions = new Histogram({
    name: 'knook_interaction_seconds',
    help: 'Time taken to answer an interaction',
    ...this.shared,
  });
  readonly jobs = new Histogram({
    name: 'knook_job_seconds',
    help: 'Time taken by a job',
    labelNames: ['queue'],
    ...this.shared,
  });
  private readonly owed = new Gauge({
    name: 'knook_owed_games',
    help: 'Games that wait for a post or for the computer',
    labelNames: ['debt'],
    ...this.shared,
  });
  private readonly downtime = new Gauge({
    name: 'knook_downtime_seconds',
    help: 'All the time that has been given back to the clocks',
    ...this.shared,
  });

  async text(backend: Backend): Promise<string> {
    try {
      for (const debt of ['posts', 'computer'] as const)
        this.owed.set({ debt }, await countOwed(backend.store, debt));
      const { now, wall } = await momentOf(backend);
      this.downtime.set((wall - now) / 1000);
    } catch {
      // With Redis down, the rest is still worth having.
    }
    return this.registry.metrics();
  }
}

/** Each part, and whether it works. A list gives the details of one that does not. */
export type Health = Record<string, boolean | number[]>;

export const isWell = (parts: Health): boolean => Object.values(parts).every(Boolean);

interface Monitored {
  host: string;
  port: number;
  backend: Backend;
  metrics: Metrics;
  health(): Promise<Health>;
}

/** Serves `/health` and `/metrics`. Returns what stops it. */
export async function startMonitor({ host, port, backend, metrics, health }: Monitored): Promise<() => void> {
  collectDefaultMetrics({ register: metrics.registry });
  const server = createServer(async ({ url = '' }, response) => {
    const [path] = url.split('?');
    if (path === '/metrics') {
      response
        .writeHead(200, { 'content-type': metrics.registry.contentType })
        .end(await metrics.text(backend));
    } else if (path === '/health') {
      const parts = await health();
      const status = isWell(parts) ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(parts));
    } else response.writeHead(404).end('Try /health or /metrics.\n');
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new HostError(
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Change KNOOK_MONITOR_PORT or KNOOK_MONITOR_HOST.`,
    );
  });
  return () => server.close().closeAllConnections();
}
