import { expect } from '@jest/globals';
import { eventually } from './eventually.js';

const ALL_TIME = { startDate: '1970-01-01', endDate: '9999-12-31' };

/** Gives the new backtest's path. `owner` is that of a rule or a control. */
export async function startBacktest(client, owner, details = {}) {
  const { body } = await client.post(`${owner}/backtests`, { ...ALL_TIME, ...details }).expect(202);
  return `${owner}/backtests/${body.data.id}`;
}

export async function completed(client, path) {
  const data = await eventually(async () => {
    const { data } = await client.read(path);
    expect(data.finishedAt).not.toBeNull();
    return data;
  });
  expect(data.status).toBe('COMPLETED');
  return data;
}

export async function backtest(client, owner, details = {}) {
  return completed(client, await startBacktest(client, owner, details));
}

export async function draftRule(client, details) {
  const rule = { name: 'A draft', description: 'For a test', severity: 90, conditions: [] };
  return (await client.post('/rules', { ...rule, ...details }).expect(201)).body.data.id;
}

export async function closeAlertOf(client, { transactionId }, status) {
  const [alert] = await client.read(`/alerts?transactionId=${transactionId}`);
  await client.patch(`/alerts/${alert.id}`, { status }).expect(200);
}
