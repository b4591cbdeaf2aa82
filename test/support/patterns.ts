import { at, DAY, fired, party, payment, times } from './payments.js';

/** Seconds from the tests' noon UTC to 02:00 in Lagos. */
export const NIGHT = 13 * 3600;

export function pay(sender, receiver, amount, second = 0, details = {}) {
  return payment({ sender, receiver, amount, timestamp: at(second), ...details });
}

/** About NGN 1,000 a day to one payee, for the 25 days up to the tests' noon. */
export function habit(sender, details = {}, shift = 0) {
  const payee = party();
  return times(25, (day) => pay(sender, payee, 900 + day * 10, (day - 26) * DAY + shift, details));
}

/**
 * Declares a test for each control. A story is given four new accounts and returns payments. The
 * control must fire on the last of `fires`, and on none of each other story.
 */
export function testPatterns(product, controls) {
  let tenant;
  beforeAll(async () => (tenant = await product.register()));
  const tell = (story) => tenant.decideInTurn(story(...times(4, () => party())));

  describe.each(Object.entries(controls))('%s', (id, { fires, says, involves, ...innocent }) => {
    test('fires on its pattern, and says what it saw', async () => {
      const evaluations = await tell(fires);
      const hit = evaluations.at(-1).triggeredRules.find(({ ruleId }) => ruleId === id);
      expect(hit?.explanation).toMatch(says);
      expect(hit.transactionIds?.length).toBe(involves);
      const ids = evaluations.map(({ transactionId }) => transactionId);
      expect(ids).toEqual(expect.arrayContaining(hit.transactionIds ?? []));
    });

    test.each(Object.entries(innocent))('does not fire on %s', async (_, story) => {
      expect((await tell(story)).filter(fired(id))).toEqual([]);
    });
  });
}
