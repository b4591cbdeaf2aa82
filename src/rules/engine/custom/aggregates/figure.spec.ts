import { jest } from '@jest/globals';
import fc from 'fast-check';
import * as model from '../../../../../test/support/aggregate-model.js';
import { at, party, payment, times } from '../../../../../test/support/payments.js';
import { engineWith } from '../../../../../test/support/rule-engine.js';
import { Sampled } from './sampler.js';

const events = fc.array(model.anyEvent, { minLength: 1, maxLength: 200, size: 'max' });
const sender = party();

function engineFor(aggregate, operator = 'gte', value: unknown = 0) {
  const whole = { groupBy: 'sender.account', windowSeconds: 60, ...aggregate };
  const { decide } = engineWith({ conditions: [{ aggregate: whole, operator, value }] });
  return (details) => decide(payment({ sender, ...details }));
}

test.each(model.MEASURES)('%j equals the brute-force model, in order and out of it', (measure) => {
  const property = fc.property(events, model.anyScope, fc.boolean(), (given, scope, inOrder) => {
    const all = inOrder ? given.toSorted((a, b) => a.time - b.time) : given;
    const aggregate = { ...measure, ...scope };
    const { decide } = engineWith({ conditions: [model.conditionOf(aggregate)] });
    expect(all.map((event) => model.figureIn(decide(model.bodyOf(event)).hit))).toEqual(
      all.map((_, index) => model.modelFigure(all.slice(0, index + 1), aggregate)),
    );
  });
  fc.assert(property, { seed: 20_260_801, numRuns: 25 });
});

test('a sum is exact where floats are not', () => {
  const decide = engineFor({ function: 'sum', field: 'amount' }, 'eq', 0.3);
  decide({ amount: 0.1 });
  expect(decide({ amount: 0.2 }).hit.explanation).toBe(
    "the total amount of payments with the same sender's account and currency within 1 minute " +
      'is NGN 0.3, which is 0.3.',
  );
});

test('an average is compared before it is rounded', () => {
  const decide = engineFor({ function: 'average', field: 'amount' }, 'gt', '1.333333333333');
  expect([1, 1, 2].map((amount) => decide({ amount }).hit !== undefined)).toEqual([
    false,
    false,
    true,
  ]);
});

test('a free-form value that is no number is left out, and a huge one loses no digit', () => {
  const decide = engineFor({ function: 'sum', field: 'metadata.x', windowSeconds: 10 });
  for (const x of [1e300, 'many', { a: 1 }, [2], true]) decide({ metadata: { x } });
  decide({ metadata: { x: '0.25' }, timestamp: at(5) });
  const { facts } = decide({ metadata: { x: 1 }, timestamp: at(10) });
  expect(facts['sum(metadata.x).same(sender.account).10s']).toBe('1.25');
});

test('a sum that lacks a payment with no rate says so', () => {
  const decide = engineFor({ function: 'sum', field: 'baseAmount' });
  decide({ currency: 'EUR' });
  expect(decide({ currency: 'USD', amount: 2 }).facts).toMatchObject({
    'sum(baseAmount).same(sender.account).1m': '3000',
    'sum(baseAmount).same(sender.account).1m.partial': true,
  });
});

test('a hit names the payments of the fullest window that pass the filter, newest first', () => {
  const filter = [{ field: 'baseAmount', operator: 'gt', value: 10 }];
  const decide = engineFor({ function: 'count', filter }, 'gte', 3);
  const sent = { late: 50, middle: 30, small: 20, outside: 70, early: 0 };
  const hits = Object.entries(sent).map(
    ([id, time]) => decide({ id, timestamp: at(time), amount: id === 'small' ? 5 : 50 }).hit,
  );
  expect(hits.at(-1).transactionIds).toEqual(['late', 'middle', 'early']);
});

test.each(['sum', 'maximum', 'distinct'])(
  '%s reads a few payments a decision in a busy group',
  (name) => {
    const decide = engineFor({ function: name, field: 'amount', windowSeconds: 1000 }, 'lt', 0);
    const send = (index) => decide({ timestamp: at(index), amount: 10_000 - index });
    times(1500, send);
    const change = jest.spyOn(Sampled.prototype, 'change');
    times(100, (index) => send(1500 + index));
    expect(change.mock.calls.length).toBeLessThanOrEqual(400);
    change.mockRestore();
  },
);
