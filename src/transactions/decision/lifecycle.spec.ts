import fc from 'fast-check';
import { LIFECYCLE_STATUSES } from '../../rules/engine/payment-body.js';
import { currentStatus, isNews } from './lifecycle.js';

const message = fc.record({
  status: fc.option(fc.constantFrom(...LIFECYCLE_STATUSES), { nil: undefined }),
  eventSequence: fc.option(fc.nat(4), { nil: undefined }),
});

function statusAfter(arrivals) {
  const kept = [];
  for (const arrival of arrivals) if (isNews(arrival, kept)) kept.push(arrival);
  return currentStatus(kept);
}

test('the status does not depend on the order in which messages arrive', () => {
  const twoOrders = fc
    .array(message, { minLength: 1, maxLength: 6 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  const property = fc.property(twoOrders, ([one, other]) => {
    expect(statusAfter(one)).toBe(statusAfter(other));
  });
  fc.assert(property, { seed: 3, numRuns: 5000 });
});

test("the caller's numbering outranks the usual order of statuses", () => {
  const retried = [
    { status: 'FAILED', eventSequence: 1 },
    { status: 'COMPLETED', eventSequence: 2 },
  ];
  expect(statusAfter(retried)).toBe('COMPLETED');
  expect(statusAfter([...retried, { status: 'REVERSED' }])).toBe('REVERSED');
});
