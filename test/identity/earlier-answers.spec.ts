import { SealedInput } from '../../src/verification/sealed-input.js';
import { cipherOf } from '../support/cipher.js';
import { kyc, verify } from '../support/identity.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const PHONE = '08000000001';

test('an answer stored with a whole phone number is repeated with it masked', async () => {
  const tenant = await product.register();
  const sandbox = await tenant.identity();
  const body = kyc(['bvn'], { phone_number: PHONE });
  const first = await verify(sandbox, body, { key: 'k' });

  const stored = structuredClone(first);
  const { fields } = stored.result.checks[0].match;
  fields.find(({ field }) => field === 'phone_number').submitted = PHONE;
  const owner = { organizationId: tenant.organizationId, id: first.verification_id };
  const sealer = new SealedInput(await cipherOf(product, { dataDir: product.settings.DATA_DIR }));
  const changed = await product.sql(
    'UPDATE verifications SET first_answer = $1 WHERE id = $2 RETURNING id',
    [sealer.sealAnswer(owner, stored), owner.id],
  );
  expect(changed).toHaveLength(1);

  const repeat = await verify(sandbox, body, { key: 'k' });
  expect(repeat).toEqual(first);
  expect(JSON.stringify(repeat)).not.toContain(PHONE);
});
