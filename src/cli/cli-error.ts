/** A failure whose message names the cause and the way out. It is printed without a stack trace. */
export class CliError extends Error {}
