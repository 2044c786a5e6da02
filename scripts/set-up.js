// Makes a clone ready to run: packages, the build and Redis. It runs before any package is installed.
// Usage: node scripts/set-up.js [start | test]. With neither, it only installs packages and builds.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const purpose = process.argv[2];
const BUILT = 'dist/.built';

function fail(message) {
  console.error(message);
  process.exit(1);
}

const succeeds = (command, stdio = 'inherit') => spawnSync(command, { shell: true, stdio }).status === 0;
const isThere = (program) => succeeds(`${program} --version`, 'ignore');
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null);
const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major * 100 + minor < 2019) fail(`Knook needs Node 20.19 or later, and this is ${process.version}.`);
}

function installPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages ?? {};
  const isMissing = (name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return !installed || installed !== (locked[`node_modules/${name}`]?.version ?? installed);
  };
  if (!Object.keys({ ...dependencies, ...devDependencies }).some(isMissing)) return;
  console.error('Installing packages…');
  // When npm installs Knook globally from git, it hands its own flags down to this install.
  const flags =
    '--include=dev --ignore-scripts --global=false --location=project --dry-run=false --loglevel=error';
  if (!succeeds(`npm ci ${flags} --prefix . 1>&2`))
    fail('The packages could not be installed. See the lines above.');
}

function build() {
  const sources = ['src', 'locales', 'scripts/words'].flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  ]);
  if (
    [
      ...sources,
      'scripts/build-words.js',
      'scripts/bind-imports.js',
      'scripts/bundle-page.js',
      'tsconfig.json',
      'package-lock.json',
    ].every((file) => changedAt(file) < changedAt(BUILT))
  )
    return;
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  if (!succeeds('npm run --silent build 1>&2')) fail('The build failed. See the lines above.');
  writeFileSync(BUILT, '');
}

function redisInstaller() {
  if (isThere('brew')) return 'brew install redis';
  if (!isThere('apt-get')) return null;
  const sudo = process.getuid?.() === 0 ? '' : process.stdin.isTTY ? 'sudo ' : 'sudo -n ';
  return `${sudo}apt-get update && ${sudo}apt-get install -y redis-server`;
}

async function agrees(question) {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => 'n');
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

async function installRedis() {
  if (['redis-server', 'valkey-server'].some(isThere)) return;
  if (purpose === 'start') {
    const { loadSettings } = await import('../dist/service/settings.js');
    if ((await loadSettings().catch((error) => fail(error.message))).redisUrl) return;
  }
  const installer = redisInstaller();
  if (!installer) fail('Knook needs Redis. Install redis-server or valkey-server, or set REDIS_URL.');
  if (!(await agrees(`Knook needs Redis. Run \`${installer}\` now?`)) || !succeeds(installer))
    fail(`Knook needs Redis. Run this, and then try again:\n${installer.replaceAll('sudo -n', 'sudo')}`);
}

checkNode();
installPackages();
build();
if (purpose) await installRedis();
