import type { Settings } from '../config/settings.js';
import type { Database } from '../database/database.js';
import { OperatorError } from '../operator-error.js';
import { wrapDataKey, type WrappedKey } from './data-keys.js';
import { openWithOwnKey } from './load-keyring.js';
import { keepMasterKey, replaceMasterKey } from './master-key.js';
import { randomToken } from './tokens.js';

/**
 * Wraps the data keys under a new master key. They stay the same, so running instances carry on.
 * A key that lives in a file is on disk before the commit, where a start finds it after a crash.
 */
export async function rotateMasterKey(database: Database, settings: Settings): Promise<void> {
  const isInFile = !settings.masterKey;
  const newKey = settings.newMasterKey ?? (isInFile ? randomToken() : undefined);
  if (!newKey) {
    throw new OperatorError('Set NEW_MASTER_KEY to the new key (try: openssl rand -base64 32).');
  }
  await database.transaction(async (tx) => {
    const rows = await tx.$queryRaw<WrappedKey[]>`SELECT id, wrapped FROM data_keys FOR UPDATE`;
    const { masterKey, dataKeys } = await openWithOwnKey(rows, settings);
    if (masterKey === newKey) throw new OperatorError('NEW_MASTER_KEY is the key in use already.');
    if (isInFile) await keepBoth(settings, masterKey, newKey);
    for (const [id, key] of dataKeys) {
      await tx.dataKey.update({ where: { id }, data: wrapDataKey(newKey, id, key) });
    }
  });
  if (isInFile) await replaceMasterKey(settings, newKey);
}

async function keepBoth(settings: Settings, oldKey: string, newKey: string): Promise<void> {
  const time = new Date().toISOString().replaceAll(':', '');
  await keepMasterKey(settings, `until-${time}`, oldKey);
  await keepMasterKey(settings, `from-${time}`, newKey);
}
