import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { temporaryFolder } from './product.js';
import { describeWith, freePort, startProgram } from './services.js';

/** Harmless text, and the only signature that this clamd knows. It may be anywhere in a file. */
const MARKER = 'maigadi-harmless-test-marker';

export const describeWithClamd = describeWith('clamd');

/** A real clamd on loopback. After `stop`, `start` brings it back at the same address. */
export async function startClamd({ streamMaxLength = '30M' } = {}) {
  const port = await freePort();
  const args = ['--config-file', configure(port, streamMaxLength)];
  let stopRunning;
  const start = async () => {
    stopRunning ??= await startProgram('clamd', { args, checkReady: () => ping(port) });
  };
  const stop = async () => {
    await stopRunning?.();
    stopRunning = undefined;
  };
  await start();
  return { settings: { CLAMD_URL: `tcp://127.0.0.1:${port}` }, MARKER, stop, start };
}

function configure(port, streamMaxLength) {
  const folder = temporaryFolder();
  const signature = `Maigadi.Test.Marker:0:*:${Buffer.from(MARKER).toString('hex')}\n`;
  fs.writeFileSync(path.join(folder, 'test.ndb'), signature);
  const lines = [
    'Foreground yes',
    'TCPAddr 127.0.0.1',
    `TCPSocket ${port}`,
    `DatabaseDirectory ${folder}`,
    `TemporaryDirectory ${folder}`,
    `StreamMaxLength ${streamMaxLength}`,
  ];
  const file = path.join(folder, 'clamd.conf');
  fs.writeFileSync(file, `${lines.join('\n')}\n`);
  return file;
}

async function ping(port) {
  const socket = net.connect(port, '127.0.0.1');
  socket.write('zPING\0');
  await once(socket, 'data').finally(() => socket.destroy());
}
