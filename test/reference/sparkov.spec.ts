import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { useProduct } from '../support/product.js';

const ROWS = 50_000;
const CONNECTIONS = 32;

const product = useProduct({ settings: { LOG_LEVEL: 'warn' } });

function readPayments() {
  const file = path.join(process.env.REFERENCE_DATA, 'detection/sparkov-dev.csv.gz');
  return parse(gunzipSync(fs.readFileSync(file)), { columns: true, to: ROWS }).map((row) => ({
    ...{ id: row.id, timestamp: row.timestamp, channel: row.channel },
    ...{ amount: Number(row.amount), currency: row.currency },
    sender: { name: row.sender_account, accountNumber: row.sender_account },
    receiver: { name: row.receiver_account, accountNumber: row.receiver_account },
  }));
}

async function sendAll(tenant, payments, keyOf) {
  const answers = [];
  let next = 0;
  const connection = async () => {
    while (next < payments.length) {
      const index = next++;
      const response = await fetch(`${product.url}/api/v1/transactions`, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'x-api-key': tenant.apiKey,
          'idempotency-key': keyOf(index),
        },
        body: JSON.stringify(payments[index]),
      });
      answers[index] = `${response.status} ${await response.text()}`;
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return answers;
}

async function stored() {
  const [totals] = await product.sql(`
    SELECT count(*)::int AS transactions, sum(amount_minor)::text AS cents,
           (SELECT count(*)::int FROM alerts) AS alerts,
           (SELECT count(*)::int FROM history_entries) AS entries,
           (SELECT last_sequence::int FROM tenant_sequences) AS sequence
    FROM transactions`);
  return totals;
}

test('50,000 Sparkov rows are all decided and stored, and sent again add nothing', async () => {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { baseCurrency: 'USD', timezone: 'UTC' }).expect(200);
  const payments = readPayments();
  const cents = payments.reduce((total, { amount }) => total + Math.round(amount * 100), 0);

  const first = await sendAll(tenant, payments, (index) => `key-${index}`);
  expect(first.filter((answer) => !answer.startsWith('200 {"transactionId"')).slice(0, 3)).toEqual(
    [],
  );
  const afterFirst = await stored();
  expect(afterFirst).toMatchObject({ transactions: ROWS, sequence: ROWS, cents: String(cents) });

  // Half come back under their first key, and half under a new one.
  const again = await sendAll(tenant, payments, (index) => `${index % 2 ? 'key' : 'new'}-${index}`);
  expect(again.filter((answer, index) => answer !== first[index]).slice(0, 3)).toEqual([]);
  expect(await stored()).toEqual(afterFirst);
});
