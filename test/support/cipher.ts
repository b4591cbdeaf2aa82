import { FieldCipher } from '../../src/platform/crypto/field-cipher.js';
import { loadKeyring } from '../../src/platform/crypto/load-keyring.js';

/** The running product's own cipher, to make values that it will accept. */
export async function cipherOf(product, settings) {
  const rows = await product.sql('SELECT id, wrapped FROM data_keys');
  const dataKey = { count: async () => rows.length, findMany: async () => rows };
  return new FieldCipher(await loadKeyring({ prisma: { dataKey } }, settings));
}
