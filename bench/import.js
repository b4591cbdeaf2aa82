// Rows imported a second, beside the API deciding the same rows. See docs/performance.md.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { readFile } from './detection/read-file.js';
import { untilStored, uploadAndRun } from './importing.js';
import { megabytesOf, setUpOrganization, withInstallation } from './installation.js';
import { applyLoad, summarize } from './load.js';

const HEADER = 'id,timestamp,amount,currency,channel,sender_account,receiver_account\n';
const DEFAULTS = { 'sender.name': 'Sender', 'receiver.name': 'Receiver' };
const API_SECONDS = 15;
const WARM_UP_SECONDS = 5;

const { values: options, positionals } = parseArgs({
  options: { tenfold: { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error('Usage: npm run bench:import -- FILE [--tenfold]');
const { bodies } = await readFile(positionals[0]);

/** Each further copy is the same accounts' life, one length of the file earlier. */
function writeCsv(file, rows, copies) {
  const lengthMs = Date.parse(rows.at(-1).timestamp) - Date.parse(rows[0].timestamp) + 1000;
  fs.writeFileSync(file, HEADER);
  for (let copy = 0; copy < copies; copy++) {
    const lines = rows.map(({ id, timestamp, amount, currency, channel, sender, receiver }) => {
      const time = new Date(Date.parse(timestamp) - copy * lengthMs).toISOString();
      const accounts = [sender.accountNumber, receiver.accountNumber];
      return `${[`${id}-${copy}`, time, amount, currency, channel, ...accounts].join()}\n`;
    });
    fs.appendFileSync(file, lines.join(''));
  }
}

async function newOrganization(url, name) {
  const organization = await setUpOrganization(url, name);
  const settings = { baseCurrency: bodies[0].currency, timezone: 'UTC' };
  await organization.call('PATCH', '/orgs/settings', settings);
  return organization;
}

/** From the first byte uploaded to the end of the run. */
async function timeImport({ server, settings }, rows, copies = 1) {
  const count = rows.length * copies;
  const file = path.join(settings.DATA_DIR, 'bench.csv');
  writeCsv(file, rows, copies);
  const { call } = await newOrganization(server.url, `import-${count}`);
  const content = await fs.openAsBlob(file);

  const startMs = performance.now();
  await untilStored(call, await uploadAndRun(call, content, { defaults: DEFAULTS }), count);
  const seconds = (performance.now() - startMs) / 1000;
  return {
    rows: count,
    seconds,
    perSecond: count / seconds,
    peakMegabytes: megabytesOf(server, 'VmHWM'),
  };
}

await withInstallation(async (installation) => {
  const { url } = installation.server;
  const { apiKey } = await newOrganization(url, 'api');
  let posted = 0;
  const post = (seconds) =>
    applyLoad({ url, apiKey, seconds, nextPayment: () => bodies[posted++] });
  // An import takes small steps for a while after live traffic.
  const postAndPause = (seconds) => post(seconds).finally(() => sleep(10_000));

  await post(WARM_UP_SECONDS);
  const before = await postAndPause(API_SECONDS);
  const tenth = await timeImport(installation, bodies.slice(0, Math.round(bodies.length / 10)));
  const whole = await timeImport(installation, bodies);
  const api = summarize([before, await postAndPause(API_SECONDS)]);
  const imports = [tenth, whole];
  if (options.tenfold) imports.push(await timeImport(installation, bodies, 10));

  console.table(
    imports.map(({ rows, seconds, perSecond, peakMegabytes }, index) => ({
      rows,
      seconds: Number(seconds.toFixed(1)),
      'a second': Math.round(perSecond),
      'x the time above':
        index > 0 ? Number((seconds / imports[index - 1].seconds).toFixed(1)) : '',
      'peak MB so far': peakMegabytes,
    })),
  );
  const ratio = (whole.perSecond / api.perSecond).toFixed(2);
  console.log(
    `The API decides ${Math.round(api.perSecond)} a second. The file imports at ${ratio} x that.`,
  );
});
