/** An error as Discord sends it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const invalid = (what: string): Refusal => new Refusal(400, 50035, `Invalid Form Body: ${what}`);

export interface ApiReply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}
