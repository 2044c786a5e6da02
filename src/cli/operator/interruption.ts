import { HostError } from '../../service/host-error.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Turns Ctrl+C and its kin into a failure of this work, so that whatever surrounds it still tidies up. */
export async function unlessInterrupted<T>(work: () => Promise<T>): Promise<T> {
  let interrupt = () => {};
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = () => reject(new HostError('It was interrupted'));
  });
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await Promise.race([work(), interrupted]);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
