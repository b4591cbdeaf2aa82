import { randomBytes } from 'node:crypto';
import type { Settings } from '../config/settings.js';
import type { Database } from '../database/database.js';
import { OperatorError } from '../operator-error.js';
import { seal, unseal } from './aes-gcm.js';
import type { Keyring } from './field-cipher.js';
import { findMasterKey, generateMasterKey, masterKeyFile } from './master-key.js';

const INDEX_KEY_ID = 'index';
const FIRST_FIELD_KEY_ID = 'k1';

/**
 * Opens the data keys, making them on the first start. The master key protects only these, so
 * changing it needs no other row rewritten and keeps blind indexes valid.
 */
export async function loadKeyring(database: Database, settings: Settings): Promise<Keyring> {
  const { dataKey } = database.prisma;
  const isFirstStart = (await dataKey.count()) === 0;
  const masterKey = findMasterKey(settings) ?? (isFirstStart && generateMasterKey(settings));
  if (!masterKey) throw wrongKey('There is no master key', settings);
  if (isFirstStart) {
    const ids = [INDEX_KEY_ID, FIRST_FIELD_KEY_ID];
    const data = ids.map((id) => ({
      id,
      wrapped: seal(masterKey, randomBytes(32), id).toString('base64url'),
    }));
    await dataKey.createMany({ data, skipDuplicates: true });
  }
  const rows = await dataKey.findMany({ orderBy: { createdAt: 'asc' } });
  try {
    return toKeyring(
      new Map(
        rows.map((row) => [
          row.id,
          unseal(masterKey, Buffer.from(row.wrapped, 'base64url'), row.id),
        ]),
      ),
    );
  } catch {
    throw wrongKey('The master key does not open this database', settings);
  }
}

function toKeyring(keys: Map<string, Buffer>): Keyring {
  const indexKey = keys.get(INDEX_KEY_ID);
  keys.delete(INDEX_KEY_ID);
  const currentKeyId = [...keys.keys()].at(-1);
  if (!indexKey || !currentKeyId) throw new Error('A data key is missing.');
  return { fieldKeys: keys, currentKeyId, indexKey };
}

function wrongKey(problem: string, settings: Settings): OperatorError {
  return new OperatorError(
    `${problem}. Set MASTER_KEY to the key that the database was first started with, ` +
      `or put that key in ${masterKeyFile(settings)}.`,
  );
}
