import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, test } from '@jest/globals';
import { eventually } from './eventually.js';

/** Debian puts daemons in /usr/sbin, which is only on root's PATH. */
function findProgram(program) {
  return [...process.env.PATH.split(path.delimiter), '/usr/sbin']
    .map((folder) => path.join(folder, program))
    .find((file) => fs.existsSync(file));
}

/** A `describe` for tests that need a program. Without it they skip, or fail if it is required. */
export function describeWith(program) {
  return (name, body) => {
    const isSkipped = process.env.SKIP_SERVICES === '1';
    if (!isSkipped && findProgram(program)) return describe(name, body);
    const reason = isSkipped ? 'SKIP_SERVICES is set' : `${program} is not on PATH`;
    if (process.env.REQUIRE_SERVICES === '1') {
      return test(name, () => {
        throw new Error(`REQUIRE_SERVICES is set, but ${reason}.`);
      });
    }
    process.stderr.write(`Skipping "${name}": ${reason}.\n`);
    return describe.skip(name, body);
  };
}

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a program until `checkReady` stops throwing, and gives the function that stops it. */
export async function startProgram(program, { args, env = {}, checkReady }) {
  const child = spawn(findProgram(program), args, { env: { PATH: process.env.PATH, ...env } });
  let output = '';
  let hasExited = false;
  const exited = once(child, 'close').then(() => (hasExited = true));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  try {
    await eventually(() => hasExited || checkReady());
  } catch (error) {
    await stop();
    throw error;
  }
  if (hasExited) throw new Error(`${program} did not start:\n${output}`);
  return stop;
}
