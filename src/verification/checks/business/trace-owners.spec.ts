import fc from 'fast-check';
import { traceOwners } from './trace-owners.js';

const holding = fc.record({ holder: fc.nat(11), shares: fc.integer({ min: 1, max: 1000 }) });
const web = fc.array(fc.array(holding, { maxLength: 4 }), { minLength: 1, maxLength: 7 });

/** Holders below 8 are companies, of which some have no record. */
function toRecord(holdings, number) {
  const affiliates = holdings.map(({ holder, shares }) => ({
    ...{ name: `Holder ${holder}`, role: 'shareholder', isActive: true, shares: String(shares) },
    ...{ isCorporate: holder < 8, registration: { kind: 'RC', number: String(holder) } },
  }));
  return { name: `Holder ${number}`, affiliates };
}

test('in any web of companies, tracing ends, asks for each once, and accounts for 100%', async () => {
  const property = fc.asyncProperty(web, async (companies) => {
    const records = companies.map(toRecord);
    const asked = [];
    const { people, untraced } = await traceOwners(
      { kind: 'RC', number: '0' },
      records[0],
      async ({ number }) => {
        asked.push(number);
        return records[number];
      },
    );
    expect(
      [...people, ...untraced].reduce((sum, { percent }) => sum + percent.toNumber(), 0),
    ).toBeCloseTo(100, 6);
    expect(new Set(asked).size).toBe(asked.length);
  });
  await fc.assert(property, { seed: 1 });
});

test("a person's direct and indirect stakes add up", async () => {
  const records = [
    [
      { holder: 9, shares: 3 },
      { holder: 1, shares: 97 },
    ],
    [
      { holder: 9, shares: 1 },
      { holder: 10, shares: 1 },
    ],
  ].map(toRecord);
  const { people } = await traceOwners(
    { kind: 'RC', number: '0' },
    records[0],
    async ({ number }) => records[number],
  );
  expect(people.map(({ holder, percent }) => [holder.name, percent.toNumber()])).toEqual([
    ['Holder 9', 51.5],
    ['Holder 10', 48.5],
  ]);
});

test('where a holding is not stated, corporate holders are named like people', async () => {
  const record = toRecord(
    [
      { holder: 9, shares: 3 },
      { holder: 1, shares: 1 },
    ],
    0,
  );
  delete record.affiliates[1].shares;
  const traced = await traceOwners({ kind: 'RC', number: '0' }, record, async () => undefined);
  expect(traced).toMatchObject({
    people: [{ holder: { name: 'Holder 9' } }],
    companies: [{ name: 'Holder 1' }],
    untraced: [{ reason: 'no_shareholdings' }],
  });
});
