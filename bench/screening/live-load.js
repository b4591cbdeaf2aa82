// Imports the SDN list with the real command, while a server answers payments at a fixed pace.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { withInstallation } from '../installation.js';
import { summarize } from '../load.js';
import { paymentSource } from '../workload.js';
import { SDN_FILE } from './reference-data.js';

const COMMAND = fileURLToPath(new URL('../../bin/maigadi.js', import.meta.url));
const PAUSE_MS = 20;
const WARM_UP_PAYMENTS = 200;

/** Only Linux says. Undefined once the process has ended. */
function peakMemory(pid) {
  try {
    const kilobytes = /VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
    return `${Math.round(kilobytes / 1024)} MB`;
  } catch {
    return undefined;
  }
}

async function timePayment(url, apiKey, payment) {
  const started = performance.now();
  const headers = {
    'content-type': 'application/json',
    'x-api-key': apiKey,
    'idempotency-key': payment.id,
  };
  const response = await fetch(`${url}/api/v1/transactions`, {
    method: 'POST',
    headers,
    body: JSON.stringify(payment),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return performance.now() - started;
}

export function measureLiveLoad() {
  return withInstallation(async ({ settings, server, apiKey }) => {
    const nextPayment = paymentSource();
    const pay = () => timePayment(server.url, apiKey, nextPayment());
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
      commandMegabytes = peakMemory(command.pid) ?? commandMegabytes;
      await sleep(PAUSE_MS);
    }
    const seconds = (performance.now() - started) / 1000;
    const latenciesMs = await Promise.all(answers);
    if (command.exitCode !== 0) throw new Error('The import failed.');
    return {
      seconds,
      commandMegabytes,
      serverMegabytes: peakMemory(server.pid) ?? 'unmeasured',
      answered: latenciesMs.length,
      p99Ms: summarize([{ latenciesMs, seconds }]).p99Ms,
      slowestMs: Math.max(...latenciesMs),
    };
  });
}
