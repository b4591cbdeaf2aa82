import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { Random } from '../../src/cli/demo/random.js';
import { at, HOUR, ruleIds, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const HEADER = 'id,timestamp,amount,currency,channel,sender_account,receiver_account';

// With so small a cache, the API reads most history from the database.
const product = useProduct({ settings: { HISTORY_CACHE_EVENTS: '1000' } });
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'maigadi-replay-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function replay(content) {
  const [file, out] = ['in', 'out.csv'].map((name) => path.join(folder, name));
  fs.writeFileSync(file, content);
  const args = ['bench/detection/evaluate.js', file, '--scores', out];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return { stdout, scores: parse(fs.readFileSync(out), { columns: true }) };
}

function seededRows() {
  const random = new Random(8);
  const account = () => `A${Math.floor(random.next() ** 2 * 25)}`;
  let second = -200 * 24 * HOUR;
  return times(500, (index) => {
    second += Math.floor(random.next() ** 3 * 6 * HOUR) + (index === 150 ? 120 * 24 * HOUR : 0);
    const amount = random.amountAround(random.chance(0.1) ? 3_000_000 : 40_000);
    const channel = random.pick(['TRANSFER', 'TRANSFER', 'CARD', 'USSD']);
    return [`row-${index}`, at(second), amount, 'NGN', channel, account(), account()];
  });
}

test('the replay gives the scores that the API gives', async () => {
  const rows = seededRows();
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { timezone: 'UTC' }).expect(200);
  const party = (accountNumber) => ({ name: 'Amina Bello', accountNumber });
  const evaluations = await tenant.decideInTurn(
    rows.map(([id, timestamp, amount, currency, channel, from, to]) => {
      return { id, timestamp, amount, currency, channel, sender: party(from), receiver: party(to) };
    }),
  );

  const { scores } = await replay(gzipSync([HEADER, ...rows].join('\n')));
  expect(scores).toEqual(
    rows.map(([id], index) => ({ id, riskScore: String(evaluations[index].riskScore) })),
  );
  expect(new Set(evaluations.flatMap(ruleIds)).size).toBeGreaterThan(12);
  expect(evaluations.some(({ decision }) => decision === 'REVIEW')).toBe(true);
});

test('labels give figures in which tied scores share a rank, and do not change a score', async () => {
  const row = (index, amount) => [
    index,
    at(index),
    amount,
    'NGN',
    'CARD',
    `s${index}`,
    `r${index}`,
  ];
  const rows = times(40, (index) => row(index, index < 4 ? 6_000_000 : 1000));
  const labelled = rows.map((cells, index) => [...cells, [0, 39].includes(index) ? 1 : 0, 'any']);
  const { stdout, scores } = await replay([`${HEADER},label,typology`, ...labelled].join('\n'));

  // The top 5% is two of four tied rows with one positive. Precision is 1/4 there and 2/40 below.
  expect(stdout).toContain('Recall in the top 5%: 0.250');
  expect(stdout).toContain('Average precision: 0.150');
  expect(stdout).toContain('Share that alert: 10.00%\nPositives caught: 50.00%');
  expect((await replay([HEADER, ...rows].join('\n'))).scores).toEqual(scores);
});

test('a row that cannot be read is named', async () => {
  await expect(replay(`${HEADER}\n1,01/02/2026,5,NGN,CARD,a,b`)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Line 2 has the timestamp 01/02/2026'),
  });
});
