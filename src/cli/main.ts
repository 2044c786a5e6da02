#!/usr/bin/env node
import { HostError } from '../service/host-error.js';
import { FormatError } from '../store/format.js';
import { program } from './program.js';

// A reader that leaves early (`knook moves | head -1`) is no failure, and must not stop a running bot.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  const expected = error instanceof HostError || error instanceof FormatError;
  // Only the stack: printing the error itself would add its fields, which can hold a request or a password.
  const cause = error instanceof Error ? (expected ? error.message : error.stack) : String(error);
  process.stderr.write(`${cause}\n`, () => process.exit(1));
}
