/** In milliseconds. Work that is timed by this takes longer on a busy machine, but is no worse. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
