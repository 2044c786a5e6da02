import type { Command } from 'commander';

/** In the order of `knook --help`. */
export const SUBCOMMANDS: ((program: Command) => void)[] = [];
