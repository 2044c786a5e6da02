import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { VARIANTS } from '../engine/variants/index.js';
import { PACKAGE_ROOT } from '../service/files.js';

// Each subcommand loads its code when it runs, so the offline ones load neither discord.js nor Redis.
const positions = () => import('./offline/positions.js');
const records = () => import('./offline/records.js');
const service = () => import('./run.js');
const backups = () => import('./operator/backups.js');

const between = (low: number, high: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
};

/** An id, a mention like <#123>, or a link to the channel. */
function channelId(text: string): string {
  const [, id] = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{15,20})>?$/.exec(text.trim()) ?? [];
  if (id) return id;
  throw new InvalidArgumentError("Give the channel's id or link: in Discord, use Copy Link on its name.");
}

const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

export const program = new Command('knook')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.');

const command = (usage: string, description: string) => program.command(usage).description(description);
const VARIANT = ['--variant <id>', VARIANTS.map(({ id }) => id).join(', ')] as const;
const FEN = ['--fen <fen>', "the position (default: the variant's start)"] as const;
const PORT = [
  '--port <port>',
  "the sandbox's port (default: 4000, or any free one)",
  between(0, 65_535),
] as const;
const onPosition = (name: string, description: string) =>
  command(name, description)
    .requiredOption(...VARIANT)
    .option(...FEN);

command('start', 'run the bot and a worker in one process')
  .option('--or-sandbox', 'with no token, open the sandbox instead')
  .option(...PORT)
  .action(async (options) => (await service()).start(options));
command('bot', 'answer commands, and leave the posting to workers').action(async () =>
  (await service()).serve(['bot']),
);
command('worker', 'draw pictures, post them and keep time').action(async () =>
  (await service()).serve(['worker']),
);
command('sandbox', 'play on a local page, with no Discord')
  .option(...PORT)
  .action(async (options) => (await service()).sandbox(options));

onPosition('moves', 'list the legal moves').action(async (options) => (await positions()).moves(options));
onPosition('perft', 'count the move sequences of a length')
  .requiredOption('--depth <n>', 'the length', between(0, 20))
  .action(async (options) => (await positions()).countMoves(options));
onPosition('render', 'draw the picture that a thread would get')
  .requiredOption('--out <file>', 'the PNG to write')
  .action(async (options) => (await positions()).render(options));
onPosition('bestmove', "print the computer's move")
  .option('--level <n>', 'from 1 to 5', between(1, 5), 5)
  .action(async (options) => (await positions()).bestMove(options));
command('uci', 'play as level 5 over UCI, for chess programs').action(async () =>
  (await import('./uci/uci.js')).uci(manifest.version),
);
command(
  'replay [file]',
  'print the final FEN of each game in a PGN file (- for standard input), or of --moves',
)
  .option(...VARIANT)
  .option(...FEN)
  .option('--moves <moves>', 'like "e4 e5"')
  .action(async (file, options) => (await records()).replay(file, options));
command('review <file>', 'judge the moves of each game in a PGN file (- for standard input)')
  .option(...VARIANT)
  .option('--json', 'print one line of JSON for each game')
  .action(async (file, options) => (await import('./offline/review.js')).review(file, options));
command('verify <file>', "check an exported game's rolls and draws against its seed").action(async (file) =>
  (await records()).verify(file),
);
command('puzzles', 'list the puzzles, with their solutions')
  .requiredOption(...VARIANT)
  .option('--json', 'print one line of JSON for each')
  .action(async (options) => (await import('./offline/puzzles.js')).listPuzzles(options));
command('odds <attack> <defence>', 'print the chance that an attack wins, for dice like 1d12+1d8').action(
  async (attack, defence) => (await import('./offline/odds.js')).odds(attack, defence),
);

command('doctor', 'check the settings, the token, Redis and the pictures')
  .option('--channel <id>', 'also make a thread in this channel, post a board, and tidy up', channelId)
  .action(async (options) => (await import('./operator/doctor.js')).doctor(options));
command('service', 'keep Knook running in this folder, through logouts and reboots, with systemd')
  .option('--print', 'only show the unit')
  .action(async (options) => (await import('./operator/service.js')).installService(options));
command('stats', 'show players, games and moves by week')
  .option('--json', 'print one line of JSON')
  .action(async (options) => (await import('./operator/stats.js')).stats(options));
command('backup <file>', 'save everything to a file, while games go on')
  .option('--force', 'replace the file if it exists')
  .action(async (file, options) => (await backups()).backup(file, options));
command('restore <file>', 'load a backup (- for standard input)')
  .option('--force', 'replace what Redis holds, after saving it beside the file')
  .action(async (file, options) => (await backups()).restore(file, options));
