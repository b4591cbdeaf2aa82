// Imports the SDN list with the real command, while a server answers payments at a fixed pace.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { megabytesOf, withInstallation } from '../installation.js';
import { millisecondsOf, percentile, post } from '../load.js';
import { paymentSource } from '../workload.js';
import { SDN_FILE } from './reference-data.js';

const COMMAND = fileURLToPath(new URL('../../bin/maigadi.js', import.meta.url));
const PAUSE_MS = 20;
const WARM_UP_PAYMENTS = 200;

/** Only Linux says. Undefined once the process has ended. */
function peakMemory(child) {
  try {
    return `${megabytesOf(child, 'VmHWM')} MB`;
  } catch {
    return undefined;
  }
}

export function measureLiveLoad() {
  return withInstallation(async ({ settings, server, apiKey }) => {
    const nextPayment = paymentSource();
    const target = { url: server.url, apiKey };
    const pay = () => millisecondsOf(() => post(target, nextPayment()));
    for (let count = 0; count < WARM_UP_PAYMENTS; count++) await pay();

    const started = performance.now();
    const args = [COMMAND, 'lists', 'import', path.resolve(SDN_FILE)];
    const command = spawn(process.execPath, args, {
      env: { PATH: process.env.PATH, ...settings },
      stdio: 'ignore',
    });
    const answers = [];
    let commandMegabytes = 'unmeasured';
    while (command.exitCode === null && command.signalCode === null) {
      answers.push(pay());
      commandMegabytes = peakMemory(command) ?? commandMegabytes;
      await sleep(PAUSE_MS);
    }
    const seconds = (performance.now() - started) / 1000;
    const latenciesMs = await Promise.all(answers);
    if (command.exitCode !== 0) throw new Error('The import failed.');
    return {
      seconds,
      commandMegabytes,
      serverMegabytes: peakMemory(server) ?? 'unmeasured',
      answered: latenciesMs.length,
      p99Ms: percentile(latenciesMs, 0.99),
      slowestMs: Math.max(...latenciesMs),
    };
  });
}
