import type { Backend } from '../games/backend.js';
import type { Gate } from './gate.js';

export interface WebAddress {
  host: string;
  port: number;
  /** With no slash at its end. */
  publicUrl: string;
  /** The sandbox's own page, where that stands in for Discord. */
  sandboxUrl?: string;
}

export type Report = (error: unknown, what: string) => void;

/** What every answer needs. */
export interface Site {
  backend: Backend;
  gate: Gate;
  url: URL;
  sandboxUrl: string | undefined;
  report: Report;
}
