#!/usr/bin/env node
import { diskRemedy } from '../service/disk.js';
import { HostError } from '../service/host-error.js';
import { FormatError } from '../store/format.js';
import { program } from './program.js';

function fail(error: unknown): void {
  const expected = error instanceof HostError || error instanceof FormatError;
  // Only the stack: printing the error itself would add its fields, which can hold a request or a password.
  const stack = error instanceof Error ? error.stack : String(error);
  const cause = expected ? error.message : (diskRemedy(error) ?? stack);
  process.stderr.write(`${cause}\n`, () => process.exit(1));
}

// A reader that leaves early (`knook moves | head -1`) is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
process.stderr.on('error', () => {});

await program.parseAsync().catch(fail);
