import { randomBytes } from 'node:crypto';
import type { Settings } from '../config/settings.js';
import type { Database } from '../database/database.js';
import { OperatorError } from '../operator-error.js';
import { openDataKeys, type OpenedKeys, wrapDataKey, type WrappedKey } from './data-keys.js';
import type { Keyring } from './field-cipher.js';
import { findMasterKeys, installMasterKey, masterKeyFile } from './master-key.js';
import { randomToken } from './tokens.js';

const INDEX_KEY_ID = 'index';
const FIRST_FIELD_KEY_ID = 'k1';

/**
 * Opens the data keys, making them on the first start. The master key protects only these, so
 * changing it needs no other row rewritten and keeps blind indexes valid.
 */
export async function loadKeyring(database: Database, settings: Settings): Promise<Keyring> {
  const { dataKey } = database.prisma;
  if ((await dataKey.count()) === 0) {
    const masterKey = settings.masterKey ?? (await installMasterKey(settings, randomToken()));
    const ids = [INDEX_KEY_ID, FIRST_FIELD_KEY_ID];
    const data = ids.map((id) => wrapDataKey(masterKey, id, randomBytes(32)));
    await dataKey.createMany({ data, skipDuplicates: true });
  }
  const rows = await dataKey.findMany({ orderBy: { createdAt: 'asc' } });
  return toKeyring((await openWithOwnKey(rows, settings)).dataKeys);
}

export async function openWithOwnKey(rows: WrappedKey[], settings: Settings): Promise<OpenedKeys> {
  const masterKeys = await findMasterKeys(settings);
  if (masterKeys.length === 0) throw wrongKey('There is no master key', settings);
  const opened = openDataKeys(rows, masterKeys);
  if (!opened) throw wrongKey('The master key does not open this database', settings);
  return opened;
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
    `${problem}. Set MASTER_KEY to the key that the database was first started with or last rotated to, ` +
      `or put that key in ${masterKeyFile(settings)}.`,
  );
}
