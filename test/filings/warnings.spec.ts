import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { caseAbout, put } from '../support/filings.js';
import { holdingTenant } from '../support/held.js';
import { inboxOf } from '../support/notifications.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

test('a near deadline is warned of once, to those who work on filings', async () => {
  const tenant = await holdingTenant(product);
  const [analyst, viewer] = [await addMember(tenant, 'ANALYST'), await addMember(tenant, 'VIEWER')];
  const confirm = async (hoursAgo) => {
    const suspicionConfirmedAt = new Date(Date.now() - hoursAgo * 3_600_000).toISOString();
    await put(tenant, `${await caseAbout(tenant)}/context`, { suspicionConfirmedAt });
  };
  const warningsTo = async (member) =>
    (await inboxOf(product, member)).filter(({ type }) => type === 'FILING_DUE');
  // An instance looks at the deadlines as it starts.
  const warned = async (count) => {
    await product.startInstance();
    return eventually(async () => {
      const warnings = await warningsTo(analyst);
      expect(warnings).toHaveLength(count);
      return warnings.map(({ message }) => message);
    });
  };

  await confirm(1);
  await confirm(20);
  expect((await warned(1))[0]).toContain('Generate the STR of CASE-000002: it is due at');
  await confirm(25);
  expect((await warned(2))[0]).toContain('CASE-000003: it was due at');
  expect(await warningsTo(viewer)).toEqual([]);
});
