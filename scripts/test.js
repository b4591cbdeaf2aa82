import { spawnSync } from 'node:child_process';
import { ensureBuilt, root } from './ensure-built.js';

ensureBuilt();

const nodeFlags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)];
const result = spawnSync(process.execPath, [...nodeFlags, ...jest], {
  cwd: root,
  stdio: 'inherit',
});
process.exit(result.status ?? 1);
