import type { Command } from 'commander';

/** The subcommands of a host who leaves Knook running. Each loads its code when it runs. */
export function addHostingCommands(program: Command): void {
  program
    .command('service')
    .description('keep Knook running in this folder, through logouts and reboots, with systemd')
    .option('--print', 'only show the unit')
    .action(async (options) => (await import('./operator/service.js')).installService(options));
  program
    .command('stats')
    .description('show players, games and moves by week')
    .option('--json', 'print one line of JSON')
    .action(async (options) => (await import('./operator/stats.js')).stats(options));
}
