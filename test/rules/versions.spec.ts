import { fired, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const over = (value) => ({ field: 'amount', operator: 'gt', value });
const velocityCheck = { field: 'sender.account', windowSeconds: 60, maxCount: 0 };

async function withRule(details = {}) {
  const tenant = await product.register();
  const id = await tenant.activateRule({ conditions: [over(500)], ...details });
  return { tenant, id, path: `/rules/${id}` };
}

test('an edit is a new version, which decides from the next payment', async () => {
  const { tenant, id, path } = await withRule({ velocityCheck });
  const before = await tenant.decide(payment());

  const { body } = await tenant.patch(path, { conditions: [over(2000)] }).expect(200);
  const kept = { name: 'A rule', severity: 90, status: 'ACTIVE', velocityCheck };
  expect(body.data).toMatchObject({ ...kept, version: 2, conditions: [over(2000)] });
  expect((await tenant.read(path)).data).toEqual(body.data);
  expect(fired(id)(await tenant.decide(payment()))).toBe(false);

  const after = await tenant.decide(payment({ amount: 3000 }));
  for (const [index, { transactionId }] of [before, after].entries()) {
    const { ruleVersions } = await tenant.detail(transactionId);
    expect(ruleVersions).toContainEqual({ ruleId: id, version: index + 1 });
  }
});

test('versions name their author, can be compared, and are restored as a new one', async () => {
  const { tenant, id, path } = await withRule({ conditions: [over(500), over(1)], velocityCheck });
  const edit = { severity: 40, conditions: [over(1), over(2000)], velocityCheck: null };
  await tenant.patch(path, edit).expect(200);

  expect((await tenant.read(`${path}/versions/2/diff?from=1`)).data.changes).toMatchObject([
    { field: 'severity', from: 90, to: 40 },
    { field: 'velocityCheck', from: velocityCheck, to: null },
    { field: 'conditions', from: over(500), to: null, fromText: expect.stringMatching(/500$/) },
    { field: 'conditions', from: null, to: over(2000) },
  ]);

  await tenant.post(`${path}/versions/1/restore`).expect(200);
  const createdBy = { email: tenant.email };
  expect((await tenant.read(`${path}/versions`)).data).toMatchObject([
    { version: 3, inForce: true, restoredFrom: 1, severity: 90, createdBy },
    { version: 2, inForce: false, restoredFrom: null, severity: 40, createdBy },
    { version: 1, inForce: false, severity: 90 },
  ]);
  expect((await tenant.read(`${path}/versions/1/diff`)).data).toEqual({
    from: 3,
    to: 1,
    changes: [],
  });
  expect(fired(id)(await tenant.decide(payment()))).toBe(true);
  await expect(product.sql('UPDATE rule_versions SET severity = 1')).rejects.toThrow('append-only');
});

test('an edit that is invalid, stale or changes nothing makes no version', async () => {
  const { tenant, path } = await withRule({ conditions: [], velocityCheck });
  const unknownField = { conditions: [{ ...over(1), field: 'nonsense' }] };
  for (const edit of [unknownField, { velocityCheck: null }, { name: ' ' }, { status: 'DRAFT' }]) {
    await tenant.patch(path, edit).expect(400);
  }
  await tenant.patch(path, { severity: 1, expectedVersion: 2 }).expect(409);
  await tenant.patch(path, { severity: 90, velocityCheck }).expect(200);
  for (const version of ['2', '0', 'x', '99999999999999']) {
    await tenant.get(`${path}/versions/${version}/diff`).expect(404);
    await tenant.post(`${path}/versions/${version}/restore`).expect(404);
  }
  expect((await tenant.read(`${path}/versions`)).total).toBe(1);
});

test('a condition on a BVN outlives edits, and shows only its mask', async () => {
  const [bvn, sameMask] = ['22233344455', '22200004455'];
  const onBvn = (value) => ({ field: 'sender.bvn', operator: 'eq', value });
  const { tenant, id, path } = await withRule({ conditions: [onBvn(bvn)] });
  const fires = async (number) =>
    fired(id)(await tenant.decide(payment({ sender: party(undefined, { bvn: number }) })));

  const { body } = await tenant.patch(path, { name: 'Renamed' }).expect(200);
  expect(await fires(bvn)).toBe(true);
  await tenant.patch(path, { conditions: [...body.data.conditions, over(1)] }).expect(200);
  expect(await fires(bvn)).toBe(true);

  await tenant.patch(path, { conditions: [onBvn(sameMask), over(1)] }).expect(200);
  expect([await fires(bvn), await fires(sameMask)]).toEqual([false, true]);
  const diff = await tenant.read(`${path}/versions/4/diff?from=3`);
  expect(diff.data.changes).toHaveLength(2);
  const shown = JSON.stringify([diff, await tenant.read(`${path}/versions`)]);
  expect(shown).not.toMatch(new RegExp(`${bvn}|${sameMask}|blind`));
});

test('a deleted rule has no versions to read or add', async () => {
  const { tenant, path } = await withRule();
  await tenant.delete(path).expect(200);
  await tenant.get(path).expect(404);
  await tenant.get(`${path}/versions`).expect(404);
  await tenant.patch(path, { severity: 1 }).expect(404);
});
