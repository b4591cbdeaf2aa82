// Runs before anything is installed, so it may import Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_INPUTS = ['package-lock.json'];
const BUILD_INPUTS = [...INSTALL_INPUTS, 'tsconfig.json', 'prisma/schema', 'src'];
const CONSOLE_INSTALL_INPUTS = ['console/package-lock.json'];
const API_TYPES_INPUTS = [...BUILD_INPUTS, ...CONSOLE_INSTALL_INPUTS, 'scripts/api-types.js'];
const CONSOLE_INPUTS = [
  ...CONSOLE_INSTALL_INPUTS,
  ...['index.html', 'vite.config.js', 'public', 'src', 'hosted'].map((name) => `console/${name}`),
  // All that the bundle takes from the server, so most changes there need no new bundle.
  'console/generated/roles.ts',
];
const NOT_A_BUILD_INPUT = /^src[\\/].*[\\/]generated[\\/]|\.spec\.ts$/;
// An outer npm passes its own flags down, such as those of `npm install --global`.
const NPM_CI = ['ci', '--include=dev', '--global=false', '--dry-run=false', '--loglevel=error'];

/** Installs and builds whatever is missing or older than its inputs. */
export function ensureBuilt() {
  refresh('node_modules/.maigadi-stamp', INSTALL_INPUTS, install);
  refresh('dist/.maigadi-stamp', BUILD_INPUTS, build);
  refresh('console/node_modules/.maigadi-stamp', CONSOLE_INSTALL_INPUTS, installConsole);
  refresh('console/generated/.maigadi-stamp', API_TYPES_INPUTS, generateApiTypes);
  refresh('console/dist/.maigadi-stamp', CONSOLE_INPUTS, buildConsole);
}

/** For when npm has just installed the dependencies itself. */
export function acceptInstall() {
  refresh('node_modules/.maigadi-stamp', INSTALL_INPUTS, () => undefined);
}

function refresh(stampFile, inputs, step) {
  const stampPath = path.join(root, stampFile);
  const stamp = digest(inputs);
  if (fs.existsSync(stampPath) && fs.readFileSync(stampPath, 'utf8') === stamp) return;
  step();
  fs.writeFileSync(stampPath, stamp);
}

function digest(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(listFiles)) {
    if (NOT_A_BUILD_INPUT.test(file)) continue;
    hash.update(file).update(fs.readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

function listFiles(input) {
  const location = path.join(root, input);
  if (fs.statSync(location).isFile()) return [input];
  return fs
    .readdirSync(location)
    .sort()
    .flatMap((name) => listFiles(path.join(input, name)));
}

function install() {
  console.error('Installing dependencies...');
  run('npm', NPM_CI, { MAIGADI_BUILDING: '1' });
}

function build() {
  console.error('Building...');
  fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });
  generatePrismaClient();
  run(process.execPath, ['node_modules/typescript/bin/tsc']);
}

function installConsole() {
  console.error("Installing the console's dependencies...");
  run('npm', [...NPM_CI, '--prefix=console']);
}

function generateApiTypes() {
  run(process.execPath, ['scripts/api-types.js']);
}

function buildConsole() {
  console.error('Building the console...');
  const vite = 'console/node_modules/vite/bin/vite.js';
  run(process.execPath, [vite, 'build', 'console'], { NODE_ENV: 'production' });
}

function generatePrismaClient() {
  // `generate` never runs the native schema engine, but downloads it unless this names a file.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  const args = ['generate', '--schema', 'prisma/schema', '--no-hints'];
  run(process.execPath, ['node_modules/prisma/build/index.js', ...args], env);
}

/** Shows a step's output only when it fails, and keeps standard output for the command itself. */
function run(command, args, env = {}) {
  const options = { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8' };
  const result = spawnSync(command, args, options);
  if (result.status === 0) return;
  console.error(result.error?.message ?? result.stdout + result.stderr);
  console.error(`Failed: ${path.basename(command)} ${args.join(' ')}`);
  process.exit(1);
}
