// npm runs this when it installs from git. In a checkout, `.npmrc` turns such scripts off.
import fs from 'node:fs';
import path from 'node:path';
import { acceptInstall, ensureBuilt, root } from './ensure-built.js';

const followsInstall = ['install', 'ci'].includes(process.env.npm_command);
const hasBuildTools = fs.existsSync(path.join(root, 'node_modules/typescript'));

// The build's own install comes through here too, and must not start a second build.
if (!process.env.MAIGADI_BUILDING) {
  if (followsInstall && hasBuildTools) acceptInstall();
  ensureBuilt();
}
