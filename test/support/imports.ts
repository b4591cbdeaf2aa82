import { stringify } from 'csv-stringify/sync';
import { eventually } from './eventually.js';

export const IMPORTS = '/transactions/imports';

const COLUMNS = [
  ...['id', 'timestamp', 'amount', 'currency', 'channel', 'lifecycleStatus', 'sender.bvn'],
  ...['sender', 'receiver'].flatMap((side) =>
    ['name', 'accountNumber', 'bankCode'].map((part) => `${side}.${part}`),
  ),
];

/** Canonical bodies as a file whose headers are the fields' own names. */
export function csvOf(payments) {
  return stringify(payments, { header: true, columns: COLUMNS });
}

/** The request, so that a test can expect a refusal. */
export function upload(client, content, { fileName = 'payments.csv', ...fields } = {}) {
  return client
    .post(`${IMPORTS}/inspect`)
    .field(fields)
    .attach('file', Buffer.from(content), fileName);
}

export async function inspect(client, content, fields = {}) {
  return (await upload(client, content, fields).expect(200)).body;
}

export async function validate(client, { uploadToken }, settings = {}) {
  return (await client.post(`${IMPORTS}/validate`, { uploadToken, ...settings }).expect(200)).body
    .data;
}

export async function startRun(client, { uploadToken }, settings = {}) {
  return (await client.post(`${IMPORTS}/runs`, { uploadToken, ...settings }).expect(201)).body.data;
}

export function runWhen(client, { id }, holds) {
  return eventually(async () => {
    const { data } = await client.read(`${IMPORTS}/${id}`);
    if (!holds(data)) throw new Error(`The run is not there yet: ${JSON.stringify(data)}`);
    return data;
  });
}

export function endOf(client, run) {
  return runWhen(client, run, ({ completedAt }) => completedAt !== null);
}

/** Uploads and runs a file, and gives the run once it has ended. */
export async function importFile(client, content, settings = {}, fields = {}) {
  return endOf(client, await startRun(client, await inspect(client, content, fields), settings));
}

/** A run's transactions, oldest first. */
export async function importedBy(client, { id }) {
  const all = [];
  for (let page = 1; ; page++) {
    const { data, total } = await client.read(
      `/transactions?importId=${id}&pageSize=200&page=${page}`,
    );
    all.push(...data);
    if (all.length >= total) return all.reverse();
  }
}
