import type { Backend } from '../games/backend.js';
import type { Gate } from './gate.js';
import type { Report } from './refusals.js';

export interface WebAddress {
  host: string;
  port: number;
  /** With no slash at its end. */
  publicUrl: string;
  /** The sandbox's own page, where that stands in for Discord. */
  sandboxUrl?: string;
}

/** What every answer needs. */
export interface Site {
  backend: Backend;
  gate: Gate;
  url: URL;
  sandboxUrl: string | undefined;
  report: Report;
}
