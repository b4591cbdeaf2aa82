import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../bin/maigadi.js', import.meta.url));
// A test's process ends before optimizing Prisma's WebAssembly has paid for its seconds of CPU.
const SHORT_LIVED = ['--liftoff-only', COMMAND];
const LISTENING = /(?:listening on|working for) (\S+)\n/;
const MAX_KEPT_OUTPUT = 2_000_000;

/** The product gets only the settings that a test gives it, and none of the developer's own. */
function environment(settings) {
  return { PATH: process.env.PATH, PORT: '0', ...settings };
}

/** Runs `maigadi serve`, or another program that prints where it listens, until it does. */
export async function startServer(settings, args = [COMMAND, 'serve']) {
  const child = spawn(process.execPath, args, { env: environment(settings) });
  const exited = once(child, 'close').then(([code]) => code);
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        if (output.length > MAX_KEPT_OUTPUT) return;
        output += text;
        if (LISTENING.test(text)) resolve(LISTENING.exec(text)[1]);
      });
    }
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });
  return {
    url,
    pid: child.pid,
    exited,
    output: () => output,
    stopReading: () => child.stdout.destroy(),
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    },
  };
}

/** Runs `maigadi` with other arguments, such as `work`. */
export function startCommand(args, settings) {
  return startServer(settings, [...SHORT_LIVED, ...args]);
}

export function runCommand(args, settings = {}) {
  return new Promise((resolve) => {
    const options = { env: environment(settings) };
    execFile(process.execPath, [...SHORT_LIVED, ...args], options, (error, stdout, stderr) => {
      // A command that a signal ended has no exit code, and must not pass for a success.
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
    });
  });
}
